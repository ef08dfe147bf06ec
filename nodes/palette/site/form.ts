import { t, verbatim } from '../../locales/text.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'site',
  standsAlone: true,
  labelledBy: 'kind',
  fields: [
    HUB,
    NAME,
    {
      key: 'kind',
      kind: 'choice',
      label: t('connectionForms.siteKind'),
      default: 'nexusphp',
      choices: {
        nexusphp: verbatim('NexusPHP'),
        mteam: verbatim('M-Team'),
        gazelle: verbatim('Gazelle'),
        unit3d: verbatim('UNIT3D'),
      },
    },
    {
      key: 'url',
      kind: 'text',
      label: t('forms.url'),
      required: true,
      placeholder: 'https://site.example',
      hint: t('connectionForms.siteUrlHint'),
    },
    {
      key: 'apiKey',
      kind: 'secret',
      label: t('forms.apiKey'),
      hint: t('connectionForms.siteApiKeyHint'),
    },
    {
      key: 'trackers',
      kind: 'list',
      label: t('connectionForms.siteTrackers'),
      placeholder: 'tracker.example',
      hint: t('connectionForms.siteTrackersHint'),
    },
  ],
};
