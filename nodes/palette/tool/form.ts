import { t } from '../../locales/text.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'tool',
  ports: { input: false, outputs: [t('doorForms.toolOutputCall')] },
  fields: [
    { ...NAME, required: true, placeholder: 'note_add' },
    HUB,
    {
      key: 'description',
      kind: 'area',
      label: t('doorForms.toolDescription'),
      hint: t('doorForms.toolDescriptionHint'),
    },
    {
      key: 'schema',
      kind: 'json',
      label: t('doorForms.toolSchema'),
      hint: t('doorForms.toolSchemaHint'),
    },
    {
      key: 'effect',
      kind: 'choice',
      label: t('doorForms.toolEffect'),
      default: 'irreversible',
      choices: {
        irreversible: t('doorForms.toolEffectIrreversible'),
        write: t('doorForms.toolEffectWrite'),
        read: t('doorForms.toolEffectRead'),
      },
    },
    { key: 'timeout', kind: 'duration', label: t('forms.timeLimit'), default: '20s' },
    {
      key: 'program',
      kind: 'text',
      label: t('doorForms.toolProgram'),
      hint: t('doorForms.toolProgramHint'),
    },
    {
      key: 'arguments',
      kind: 'area',
      label: t('doorForms.toolArguments'),
      hint: t('doorForms.toolArgumentsHint', { title: '{title}' }),
    },
  ],
};
