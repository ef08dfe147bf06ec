import { words } from '../../lib/words.ts';
import { NAME, PASSWORD, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'mail',
  labelledBy: 'host',
  fields: [
    NAME,
    { key: 'host', kind: 'text', label: words('Host', '服务器'), required: true, placeholder: 'smtp.qq.com' },
    { key: 'port', kind: 'count', label: words('Port', '端口'), placeholder: '465 / 587' },
    {
      key: 'secure',
      kind: 'flag',
      label: words('TLS from the start', '直接使用 TLS'),
      hint: words('Always so on port 465. Otherwise STARTTLS is used.', '465 端口总是如此；不勾选则使用 STARTTLS。'),
    },
    {
      key: 'from',
      kind: 'text',
      label: words('From', '发件人'),
      hint: words('Left blank, the username.', '留空则使用用户名。'),
    },
    USERNAME,
    { ...PASSWORD, hint: words('For QQ Mail and 163, the authorisation code.', 'QQ 邮箱和 163 邮箱请填写授权码。') },
  ],
};
