import { t } from '../../locales/text.ts';
import { EXTRA_TOOLS, HUB, NAME, ROLE, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'mcp-server',
  ports: { input: false, outputs: [] },
  fields: [
    { ...NAME, hint: t('doorForms.mcpNameHint') },
    HUB,
    { key: 'path', kind: 'text', label: t('doorForms.mcpPath'), default: '/steward/mcp' },
    {
      key: 'token',
      kind: 'token',
      label: t('forms.token'),
      hint: t('doorForms.mcpTokenHint'),
    },
    ROLE,
    { ...EXTRA_TOOLS, hint: t('doorForms.mcpExtraToolsHint') },
    {
      key: 'tokenInUrl',
      kind: 'flag',
      label: t('doorForms.mcpTokenInUrl'),
    },
    {
      key: 'origins',
      kind: 'list',
      label: t('doorForms.mcpOrigins'),
      hint: t('doorForms.mcpOriginsHint'),
    },
    { key: 'rateLimit', kind: 'count', label: t('doorForms.mcpRateLimit'), default: '300' },
  ],
};
