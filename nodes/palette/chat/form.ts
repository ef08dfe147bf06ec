import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'chat',
  ports: {
    input: true,
    outputs: [
      words('to send to a person', '要发给某人的消息'),
      words('free text from a known sender', '已知发送者的其他文字'),
    ],
  },
  fields: [
    NAME,
    HUB,
    {
      key: 'channel',
      kind: 'text',
      label: words('Channel', '渠道'),
      placeholder: 'chat',
      hint: words(
        'With channel wechat, sender 42 has the identity wechat:42.',
        '渠道为 wechat 时，发送者 42 的身份就是 wechat:42。',
      ),
    },
    {
      key: 'format',
      kind: 'choice',
      label: words('Format', '格式'),
      default: 'plain',
      choices: {
        plain: words('plain', '纯文本'),
        telegram: verbatim('Telegram'),
        'home-assistant': verbatim('Home Assistant'),
      },
    },
    {
      key: 'sentences',
      kind: 'flag',
      default: true,
      label: words('Answer fixed sentences, such as "pause Dune"', '回答固定句式，例如“暂停流浪地球”'),
      hint: words('Turn off to leave all but commands to an agent.', '关闭后，命令以外的文字都交给 AI 助手。'),
    },
    {
      key: 'senders',
      kind: 'choice',
      label: words('Senders are', '发送者是'),
      default: 'people',
      choices: {
        people: words('people, in their own chat', '个人（用自己的聊天账号）'),
        devices: words('devices, such as room speakers', '设备（如房间里的音箱）'),
      },
      hint: words('A device never approves, and never gets a code.', '设备不能批准，也不会收到确认码。'),
    },
    {
      key: 'role',
      kind: 'text',
      label: words('Unlisted devices', '未列出的设备'),
      suggestions: ['assistant', 'operator'],
      hint: words(
        'The role of a device that the hub does not list. Blank refuses it.',
        '中枢里没有列出的设备所用的角色。留空则拒绝。',
      ),
    },
    {
      key: 'phones',
      kind: 'table',
      label: words('Phones', '手机'),
      hint: words("For Home Assistant: each user's own phone.", '用于 Home Assistant：每个用户自己的手机。'),
      columns: [
        { key: 'user', kind: 'text', label: words('User id', '用户 ID') },
        {
          key: 'action',
          kind: 'text',
          label: words('Notify action', '通知动作'),
          placeholder: 'notify.mobile_app_pixel',
        },
      ],
    },
  ],
};
