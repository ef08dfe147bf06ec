import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'notify',
  ports: { input: true, outputs: [] },
  fields: [
    NAME,
    HUB,
    {
      key: 'to',
      kind: 'text',
      label: words('To', '发给'),
      default: 'owner',
      suggestions: ['owner', 'sender'],
      hint: words("owner, sender, or a person's name.", 'owner（主人）、sender（发送者）或某人的名称。'),
    },
    {
      key: 'by',
      kind: 'choice',
      label: words('By', '方式'),
      default: 'all',
      choices: {
        all: words('every way that they have', '此人所有的联系方式'),
        chat: words('chat', '聊天'),
        mail: words('mail', '邮件'),
        webhook: words('webhook', 'Webhook'),
      },
    },
  ],
};
