import { t, verbatim } from '../../locales/text.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'arr',
  standsAlone: true,
  labelledBy: 'kind',
  fields: [
    HUB,
    NAME,
    {
      key: 'kind',
      kind: 'choice',
      label: t('arr.kind'),
      default: 'sonarr',
      choices: { sonarr: verbatim('Sonarr'), radarr: verbatim('Radarr') },
    },
    {
      key: 'url',
      kind: 'text',
      label: t('forms.url'),
      required: true,
      placeholder: 'http://nas.local:8989',
      hint: t('arr.urlHint'),
    },
    { key: 'apiKey', kind: 'secret', label: t('forms.apiKey'), hint: t('arr.apiKeyHint') },
  ],
};
