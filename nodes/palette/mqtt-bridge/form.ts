import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { HUB, NAME, PASSWORD, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'mqtt-bridge',
  ports: { input: false, outputs: [words('free text from a known sender', '已知发送者的其他文字')] },
  fields: [
    NAME,
    HUB,
    {
      key: 'url',
      kind: 'text',
      label: words('Broker', '服务器'),
      required: true,
      placeholder: 'mqtt://core-mosquitto',
    },
    USERNAME,
    PASSWORD,
    {
      key: 'protocolVersion',
      kind: 'choice',
      label: words('MQTT version', 'MQTT 版本'),
      default: '3.1.1',
      choices: { '3.1.1': verbatim('3.1.1'), '5': verbatim('5') },
    },
    {
      key: 'ca',
      kind: 'area',
      label: words('CA certificate', 'CA 证书'),
      hint: words('As PEM, for an mqtts broker with its own authority.', 'PEM 文本，用于自建证书的 mqtts 服务器。'),
    },
    { key: 'base', kind: 'text', label: words('Base topic', '根主题'), default: 'steward' },
    {
      key: 'role',
      kind: 'text',
      label: words('Role', '角色'),
      default: 'assistant',
      suggestions: ['assistant', 'operator'],
      hint: words(
        'For clients that the hub does not list. assistant reads; operator also pauses, resumes and adds.',
        '用于中枢名单之外的客户端。assistant 只能查看；operator 还能暂停、继续和添加。',
      ),
    },
    {
      key: 'extraTools',
      kind: 'list',
      label: words('Extra tools', '额外工具'),
      placeholder: 'torrent_delete',
      hint: words('Added to that role. A deletion still waits for an owner.', '加在该角色之上。删除仍需主人批准。'),
    },
    {
      key: 'answerWithin',
      kind: 'duration',
      label: words('Answer within', '回答时限'),
      default: '10s',
      hint: words('How long the flow has to answer free text.', '留给流程回答其他文字的时间。'),
    },
    {
      key: 'discovery',
      kind: 'flag',
      label: words('Appear in Home Assistant', '在 Home Assistant 中显示'),
      default: true,
    },
    { key: 'discoveryPrefix', kind: 'text', label: words('Discovery prefix', '发现前缀'), default: 'homeassistant' },
    {
      key: 'homeAssistantClient',
      kind: 'text',
      label: words('Home Assistant client', 'HA 客户端名'),
      default: 'homeassistant',
      hint: words(
        "Its buttons act as this MQTT client. With an ACL, use Home Assistant's broker login.",
        '它的按钮以这个 MQTT 客户端的身份执行。使用 ACL 时，请填写 Home Assistant 登录 MQTT 服务器的用户名。',
      ),
    },
  ],
};
