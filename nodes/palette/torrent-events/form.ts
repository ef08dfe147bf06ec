import { t } from '../../locales/text.ts';
import { DOWNLOADER, NAME, WHERE, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'torrent-events',
  ports: {
    input: false,
    outputs: [
      t('forms.outputAdded'),
      t('torrentForms.eventsOutputCompleted'),
      t('torrentForms.eventsOutputErrored'),
      t('torrentForms.eventsOutputRemoved'),
    ],
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'events',
      kind: 'list',
      label: t('torrentForms.eventsEvents'),
      placeholder: 'added, completed, errored, removed',
      hint: t('torrentForms.eventsEventsHint'),
    },
    WHERE,
  ],
};
