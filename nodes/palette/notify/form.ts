import { t } from '../../locales/text.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'notify',
  ports: { input: true, outputs: [] },
  fields: [
    NAME,
    HUB,
    {
      key: 'to',
      kind: 'text',
      label: t('doorForms.notifyTo'),
      default: 'owner',
      suggestions: ['owner', 'sender'],
      hint: t('doorForms.notifyToHint'),
    },
    {
      key: 'text',
      kind: 'area',
      label: t('doorForms.notifyText'),
      hint: t('doorForms.notifyTextHint', { name: '{{name}}', size: '{{size}}', payload: '{{payload}}' }),
    },
    {
      key: 'by',
      kind: 'choice',
      label: t('doorForms.notifyBy'),
      default: 'all',
      choices: {
        all: t('doorForms.notifyByAll'),
        chat: t('doorForms.notifyByChat'),
        mail: t('doorForms.notifyByMail'),
        webhook: t('doorForms.notifyByWebhook'),
      },
    },
  ],
};
