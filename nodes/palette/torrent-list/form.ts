import { SORT_FIELDS } from '../../features/torrents/sort-fields.ts';
import { t } from '../../locales/text.ts';
import { ACT_AS, DOWNLOADER, NAME, WHERE, type Form } from '../kit/form.ts';

const SORTS = Object.fromEntries(
  SORT_FIELDS.flatMap((name) => {
    const field = t(`editing.sort_${name}`);
    return [
      [name, t('editing.ascending', { field })],
      [`-${name}`, t('editing.descending', { field })],
    ];
  }),
);

export const form: Form = {
  name: 'torrent-list',
  ports: { input: true, outputs: [t('torrentForms.listOutputTorrents')] },
  fields: [
    NAME,
    DOWNLOADER,
    WHERE,
    {
      key: 'sortBy',
      kind: 'pick',
      from: SORTS,
      label: t('torrentForms.listSortBy'),
      hint: t('torrentForms.listSortByHint'),
    },
    { key: 'limit', kind: 'count', label: t('torrentForms.listLimit') },
    { key: 'untilFree', kind: 'size', label: t('bin.formUntilFree'), hint: t('bin.formUntilFreeHint') },
    ACT_AS,
  ],
};
