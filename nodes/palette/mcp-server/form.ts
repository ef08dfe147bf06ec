import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'mcp-server',
  ports: { input: false, outputs: [] },
  fields: [
    { ...NAME, hint: words('The client, as prompts and the audit name it.', '客户端在批准提示和审计记录中的名称。') },
    HUB,
    { key: 'path', kind: 'text', label: words('Path', '路径'), default: '/steward/mcp' },
    {
      key: 'token',
      kind: 'token',
      label: words('Token', '令牌'),
      hint: words('Copy it now: it cannot be shown again.', '请现在复制，之后无法再次查看。'),
    },
    {
      key: 'role',
      kind: 'text',
      label: words('Role', '角色'),
      default: 'assistant',
      suggestions: ['assistant', 'operator'],
    },
    {
      key: 'extraTools',
      kind: 'list',
      label: words('Extra tools', '额外工具'),
      placeholder: 'torrent_delete, mail_send',
      hint: words('Irreversible tools and your own are added by name.', '不可撤销的工具和自定义工具需按名称添加。'),
    },
    {
      key: 'tokenInUrl',
      kind: 'flag',
      label: words(
        'Also take ?token= in the URL (for Home Assistant)',
        '也接受网址中的 ?token=（供 Home Assistant 使用）',
      ),
    },
    {
      key: 'origins',
      kind: 'list',
      label: words('Origins', '允许的来源'),
      hint: words('Only for a client that runs in a web page.', '仅用于在网页中运行的客户端。'),
    },
    { key: 'rateLimit', kind: 'count', label: words('Requests a minute', '每分钟请求数'), default: '300' },
  ],
};
