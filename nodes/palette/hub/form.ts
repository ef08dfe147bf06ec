import { verbatim } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { NAME, QUOTA, type Form } from '../kit/form.ts';

const LANGUAGES = { en: verbatim('English'), zh: verbatim('简体中文') };

export const form: Form = {
  name: 'hub',
  fields: [
    {
      ...NAME,
      placeholder: 'default',
      hint: words(
        'Names the state folder. Another name starts with empty state.',
        '用作状态文件夹的名称。改名后状态从空白开始。',
      ),
    },
    { key: 'language', kind: 'choice', label: words('Language', '语言'), default: 'en', choices: LANGUAGES },
    {
      key: 'people',
      kind: 'table',
      rowIds: true,
      label: words('People', '人员'),
      columns: [
        { ...NAME, required: true },
        {
          key: 'role',
          kind: 'text',
          label: words('Role', '角色'),
          default: 'assistant',
          suggestions: ['owner', 'operator', 'assistant', 'family'],
        },
        {
          key: 'language',
          kind: 'choice',
          label: words('Language', '语言'),
          default: '',
          choices: { '': words('as the hub', '同中枢'), ...LANGUAGES },
        },
        QUOTA,
        {
          key: 'identities',
          width: 'half',
          kind: 'list',
          label: words('Identities', '身份'),
          placeholder: 'telegram:42',
        },
        { key: 'email', width: 'half', kind: 'text', label: words('Email', '邮箱') },
      ],
    },
    {
      key: 'quotas',
      kind: 'table',
      rowIds: true,
      label: words('Quotas', '配额'),
      columns: [
        { ...NAME, required: true },
        { key: 'maxItem', kind: 'size', label: words('Largest item', '单个上限'), placeholder: '20 GB' },
        { key: 'maxTotal', kind: 'size', label: words('Total', '总量上限'), placeholder: '30 GB' },
        {
          key: 'folder',
          kind: 'text',
          label: words('Folder', '文件夹'),
          placeholder: '/downloads/family',
          width: 'half',
        },
      ],
    },
    {
      key: 'roles',
      kind: 'table',
      label: words('More roles', '自定义角色'),
      columns: [
        { ...NAME, required: true },
        {
          key: 'tools',
          kind: 'list',
          label: words('Roles and tools', '角色和工具'),
          placeholder: 'operator, torrent_delete',
          width: 'half',
        },
      ],
    },
    { key: 'approvalTtl', kind: 'duration', label: words('Approval lasts', '批准时限'), default: '5m' },
    {
      key: 'protectLabels',
      kind: 'list',
      label: words('Protect labels', '保护标签'),
      placeholder: 'keep, archive',
      hint: words(
        'Torrents with one of these, or in a subcategory such as keep/films, are never deleted.',
        '带有这些标签或属于其子分类（如 keep/films）的种子不会被删除。',
      ),
    },
    {
      key: 'privateSeedTime',
      kind: 'duration',
      label: words('Seed private for', '私有种子做种'),
      default: '3d',
      hint: words(
        'A private torrent is not deleted before it has seeded this long.',
        '私有种子做种不满这么久就不会被删除。',
      ),
    },
    { key: 'mail', kind: 'config', node: 'mail', label: words('Mail server', '邮件服务器') },
    {
      key: 'publicUrl',
      kind: 'text',
      label: words('Public URL', '公开地址'),
      placeholder: 'https://nas.example/',
      hint: words(
        "Where a phone reaches Node-RED's HTTP nodes, for the link in approval mails.",
        '手机访问 Node-RED HTTP 节点所用的地址，用于批准邮件里的链接。',
      ),
    },
    {
      key: 'webhook',
      kind: 'secret',
      label: words('Webhook URL', 'Webhook 地址'),
      hint: words("Gets the owner's notices as JSON.", '以 JSON 接收发给主人的通知。'),
    },
  ],
};
