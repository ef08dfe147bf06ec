import { t } from '../../locales/text.ts';
import { ACT_AS, HUB, NAME, PLAN_FIELDS, type Form } from '../kit/form.ts';

const SUGGESTED_TOOLS = [
  'downloader_stats',
  'quota_status',
  'disk_forecast',
  'torrent_list',
  'torrent_label',
  'bin_list',
  'torrent_restore',
  'orphan_list',
  'orphan_delete',
  'release_replace',
  'feed_list',
  'feed_explain',
  'audit_list',
  'plan_status',
];

export const form: Form = {
  name: 'action',
  labelledBy: 'tool',
  ports: { input: true, outputs: [t('doorForms.actionOutputDone'), t('doorForms.actionOutputNotDone')] },
  fields: [
    NAME,
    HUB,
    { key: 'tool', kind: 'text', label: t('doorForms.actionTool'), required: true, suggestions: SUGGESTED_TOOLS },
    {
      key: 'args',
      kind: 'json',
      label: t('doorForms.actionArgs'),
      hint: t('doorForms.actionArgsHint'),
    },
    ...PLAN_FIELDS,
    ACT_AS,
  ],
};
