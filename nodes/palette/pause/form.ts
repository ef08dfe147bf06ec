import { words } from '../../lib/words.ts';
import { ACT_AS, DOWNLOADER, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'pause',
  labelledBy: 'action',
  ports: { input: true, outputs: [words('changed', '已更改'), words('not done', '未执行')] },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'action',
      kind: 'choice',
      label: words('Action', '操作'),
      default: 'pause',
      choices: { pause: words('pause', '暂停'), resume: words('resume', '继续') },
    },
    ACT_AS,
  ],
};
