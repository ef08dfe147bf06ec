import { words } from '../../lib/words.ts';
import { ACT_AS, HUB, NAME, type Form } from '../kit/form.ts';

const SOME_TOOLS = [
  'downloader_stats',
  'quota_status',
  'disk_forecast',
  'torrent_list',
  'feed_list',
  'feed_explain',
  'audit_list',
  'plan_status',
];

export const form: Form = {
  name: 'action',
  labelledBy: 'tool',
  ports: { input: true, outputs: [words('done', '已完成'), words('not done', '未完成')] },
  fields: [
    NAME,
    HUB,
    { key: 'tool', kind: 'text', label: words('Tool', '工具'), required: true, suggestions: SOME_TOOLS },
    {
      key: 'args',
      kind: 'json',
      label: words('Arguments', '参数'),
      hint: words('A JSON object. Left blank, they come from the message.', 'JSON 对象。留空则从消息中读取。'),
    },
    ACT_AS,
  ],
};
