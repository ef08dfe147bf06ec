import { t } from '../../locales/text.ts';
import { NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'model',
  labelledBy: 'model',
  fields: [
    NAME,
    {
      key: 'url',
      kind: 'text',
      label: t('forms.url'),
      required: true,
      placeholder: 'http://localhost:11434/v1',
      hint: t('connectionForms.modelUrlHint'),
    },
    { key: 'model', kind: 'text', label: t('forms.model'), required: true },
    { key: 'apiKey', kind: 'secret', label: t('forms.apiKey') },
    {
      key: 'contextTokens',
      kind: 'count',
      label: t('connectionForms.modelContextTokens'),
      default: '32000',
      hint: t('connectionForms.modelContextTokensHint'),
    },
    {
      key: 'timeout',
      kind: 'duration',
      label: t('forms.timeout'),
      default: '2m',
      hint: t('connectionForms.modelTimeoutHint'),
    },
    { key: 'stream', kind: 'flag', label: t('connectionForms.modelStream'), default: true },
    {
      key: 'requestFields',
      kind: 'json',
      label: t('connectionForms.modelRequestFields'),
      hint: t('connectionForms.modelRequestFieldsHint', { example: '{"reasoning_effort": "none"}' }),
    },
  ],
};
