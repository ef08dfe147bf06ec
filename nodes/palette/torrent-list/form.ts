import { words } from '../../lib/words.ts';
import { ACT_AS, DOWNLOADER, NAME, WHERE, type Form } from '../kit/form.ts';

const SORTS = ['addedAt', '-addedAt', 'name', '-sizeBytes', '-ratio', '-progress', 'lastActiveAt', '-seededSeconds'];

export const form: Form = {
  name: 'torrent-list',
  ports: { input: true, outputs: [words('torrents', '种子')] },
  fields: [
    NAME,
    DOWNLOADER,
    WHERE,
    {
      key: 'sortBy',
      kind: 'text',
      label: words('Sort by', '排序'),
      placeholder: 'addedAt',
      suggestions: SORTS,
      hint: words('A leading minus puts the largest first.', '前面加减号表示从大到小。'),
    },
    { key: 'limit', kind: 'count', label: words('Limit', '数量上限') },
    ACT_AS,
  ],
};
