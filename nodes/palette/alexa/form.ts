import { t } from '../../locales/text.ts';
import { HUB, NAME, UNLISTED_DEVICES, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'alexa',
  ports: { input: true, outputs: [t('alexa.formOutputResponse'), t('forms.outputFreeText')] },
  fields: [
    NAME,
    HUB,
    {
      key: 'skillId',
      kind: 'text',
      label: t('alexa.formSkillId'),
      required: true,
      placeholder: 'amzn1.ask.skill.…',
      hint: t('alexa.formSkillIdHint'),
    },
    UNLISTED_DEVICES,
  ],
};
