import { t } from '../../locales/text.ts';
import { DOWNLOADER, NAME, PER_TORRENT, WHERE, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'stall-watch',
  ports: {
    input: false,
    outputs: [t('torrentForms.stallWatchOutputStalled'), t('torrentForms.stallWatchOutputRecovered')],
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'after',
      kind: 'duration',
      label: t('torrentForms.stallWatchAfter'),
      default: '30m',
      hint: t('torrentForms.stallWatchAfterHint'),
    },
    WHERE,
    { key: 'reannounce', kind: 'flag', label: t('torrentForms.stallWatchReannounce') },
    PER_TORRENT,
  ],
};
