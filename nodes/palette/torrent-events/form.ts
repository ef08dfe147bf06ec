import type { TorrentEvent } from '../../features/torrents/known-torrents.ts';
import { t, type Text } from '../../locales/text.ts';
import { DOWNLOADER, NAME, PER_TORRENT, WHERE, type Form } from '../kit/form.ts';

/** In the order of the outputs. */
const EVENTS: Record<TorrentEvent, Text> = {
  added: t('forms.outputAdded'),
  completed: t('torrentForms.eventsOutputCompleted'),
  errored: t('torrentForms.eventsOutputErrored'),
  removed: t('torrentForms.eventsOutputRemoved'),
};

export const form: Form = {
  name: 'torrent-events',
  ports: {
    input: false,
    outputs: Object.values(EVENTS),
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'events',
      kind: 'picks',
      from: EVENTS,
      label: t('torrentForms.eventsEvents'),
      hint: t('torrentForms.eventsEventsHint'),
    },
    WHERE,
    PER_TORRENT,
  ],
};
