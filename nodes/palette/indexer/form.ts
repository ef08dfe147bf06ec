import { t } from '../../locales/text.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'indexer',
  fields: [
    HUB,
    { ...NAME, placeholder: 'prowlarr' },
    {
      key: 'url',
      kind: 'text',
      label: t('connectionForms.indexerUrl'),
      required: true,
      placeholder: 'http://nas.local:9696/1/api',
    },
    { key: 'apiKey', kind: 'secret', label: t('forms.apiKey') },
    { key: 'timeout', kind: 'duration', label: t('forms.timeout'), default: '20s' },
    {
      key: 'grace',
      kind: 'duration',
      label: t('connectionForms.indexerGrace'),
      default: '3s',
      hint: t('connectionForms.indexerGraceHint'),
    },
  ],
};
