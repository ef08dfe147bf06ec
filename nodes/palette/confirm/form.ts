import { words } from '../../lib/words.ts';
import { ACT_AS, HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'confirm',
  ports: {
    input: true,
    outputs: [words('approved', '已批准'), words('not approved', '未批准'), words('pending', '等待批准')],
  },
  fields: [
    NAME,
    HUB,
    {
      key: 'question',
      kind: 'text',
      label: words('Question', '问题'),
      required: true,
      hint: words(
        '{{payload}} or {{topic}} puts that part of the message in.',
        '用 {{payload}} 或 {{topic}} 插入消息里的内容。',
      ),
    },
    ACT_AS,
  ],
};
