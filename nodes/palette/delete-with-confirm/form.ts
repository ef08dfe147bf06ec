import { words } from '../../lib/words.ts';
import { ACT_AS, DOWNLOADER, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'delete-with-confirm',
  ports: {
    input: true,
    outputs: [words('deleted', '已删除'), words('not deleted', '未删除'), words('pending', '等待批准')],
  },
  fields: [
    NAME,
    DOWNLOADER,
    { key: 'deleteFiles', kind: 'flag', label: words('Delete the files too', '同时删除文件') },
    {
      key: 'dailyCap',
      kind: 'count',
      label: words('Standing rule', '常设规则'),
      hint: words(
        'How many entries a day this flow may remove without asking, keeping their files. Blank: always ask.',
        '此流程每天可以不经询问移除多少个条目（保留文件）。留空表示总是询问。',
      ),
    },
    ACT_AS,
  ],
};
