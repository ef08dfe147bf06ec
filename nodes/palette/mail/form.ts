import { t } from '../../locales/text.ts';
import { NAME, PASSWORD, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'mail',
  labelledBy: 'host',
  fields: [
    NAME,
    { key: 'host', kind: 'text', label: t('connectionForms.mailHost'), required: true, placeholder: 'smtp.qq.com' },
    { key: 'port', kind: 'count', label: t('connectionForms.mailPort'), ifBlank: '465 / 587' },
    {
      key: 'secure',
      kind: 'flag',
      label: t('connectionForms.mailSecure'),
      hint: t('connectionForms.mailSecureHint'),
    },
    {
      key: 'from',
      kind: 'text',
      label: t('connectionForms.mailFrom'),
      hint: t('connectionForms.mailFromHint'),
    },
    USERNAME,
    { ...PASSWORD, hint: t('connectionForms.mailPasswordHint') },
    {
      key: 'clientName',
      kind: 'text',
      label: t('connectionForms.mailClientName'),
      placeholder: 'nas.example.org',
      hint: t('connectionForms.mailClientNameHint'),
    },
  ],
};
