import { t } from '../../locales/text.ts';
import { ACT_AS, HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'confirm',
  ports: {
    input: true,
    outputs: [t('doorForms.confirmOutputApproved'), t('doorForms.confirmOutputNotApproved'), t('forms.outputPending')],
  },
  fields: [
    NAME,
    HUB,
    {
      key: 'question',
      kind: 'text',
      label: t('doorForms.confirmQuestion'),
      required: true,
      hint: t('doorForms.confirmQuestionHint', { payload: '{{payload}}', topic: '{{topic}}' }),
    },
    ACT_AS,
  ],
};
