import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { HUB, NAME, PASSWORD, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'drive',
  labelledBy: 'kind',
  fields: [
    HUB,
    NAME,
    {
      key: 'kind',
      kind: 'choice',
      label: words('Server', '服务'),
      default: 'openlist',
      choices: { openlist: verbatim('OpenList / AList'), 'quark-auto-save': verbatim('quark-auto-save') },
    },
    { key: 'url', kind: 'text', label: words('URL', '地址'), required: true, placeholder: 'http://nas.local:5244' },
    USERNAME,
    PASSWORD,
    {
      key: 'apiKey',
      kind: 'secret',
      label: words('Token', '令牌'),
      hint: words(
        "quark-auto-save's API token. For OpenList, a login is safer.",
        'quark-auto-save 的 API 令牌。OpenList 用账号登录更安全。',
      ),
    },
    {
      key: 'searchIn',
      kind: 'text',
      label: words('Search in', '搜索范围'),
      default: '/',
      hint: words('For OpenList: nothing outside this folder is shown.', '用于 OpenList：此文件夹之外的内容不会显示。'),
    },
    {
      key: 'folders',
      kind: 'table',
      label: words('Folders', '文件夹'),
      hint: words('The one folder that each person saves into.', '每个人唯一可以存入的文件夹。'),
      columns: [
        { key: 'person', kind: 'text', label: words('Person', '人员') },
        { key: 'folder', kind: 'text', label: words('Folder', '文件夹'), placeholder: '/quark/Films' },
      ],
    },
  ],
};
