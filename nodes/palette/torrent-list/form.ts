import { t } from '../../locales/text.ts';
import { ACT_AS, DOWNLOADER, NAME, WHERE, type Form } from '../kit/form.ts';

const SORTS = ['addedAt', '-addedAt', 'name', '-sizeBytes', '-ratio', '-progress', 'lastActiveAt', '-seededSeconds'];

export const form: Form = {
  name: 'torrent-list',
  ports: { input: true, outputs: [t('torrentForms.listOutputTorrents')] },
  fields: [
    NAME,
    DOWNLOADER,
    WHERE,
    {
      key: 'sortBy',
      kind: 'text',
      label: t('torrentForms.listSortBy'),
      placeholder: 'addedAt',
      suggestions: SORTS,
      hint: t('torrentForms.listSortByHint'),
    },
    { key: 'limit', kind: 'count', label: t('torrentForms.listLimit') },
    { key: 'untilFree', kind: 'size', label: t('bin.formUntilFree'), hint: t('bin.formUntilFreeHint') },
    ACT_AS,
  ],
};
