import { words } from '../../lib/words.ts';
import { DOWNLOADER, NAME, WHERE, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'torrent-events',
  ports: {
    input: false,
    outputs: [
      words('added', '已添加'),
      words('completed', '已完成'),
      words('errored', '出错'),
      words('removed', '已移除'),
    ],
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'events',
      kind: 'list',
      label: words('Events', '事件'),
      placeholder: 'added, completed, errored, removed',
      hint: words('Left blank, all four.', '留空则为全部四种。'),
    },
    WHERE,
  ],
};
