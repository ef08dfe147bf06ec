import { t } from '../../locales/text.ts';
import { ACT_AS, HUB, NAME, PLAN_FIELDS, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'action',
  labelledBy: 'tool',
  ports: { input: true, outputs: [t('doorForms.actionOutputDone'), t('doorForms.actionOutputNotDone')] },
  fields: [
    NAME,
    HUB,
    { key: 'tool', kind: 'pick', from: 'tools', label: t('doorForms.actionTool'), required: true },
    {
      key: 'args',
      kind: 'arguments',
      label: t('doorForms.actionArgs'),
      hint: t('doorForms.actionArgsHint'),
    },
    ...PLAN_FIELDS,
    ACT_AS,
  ],
};
