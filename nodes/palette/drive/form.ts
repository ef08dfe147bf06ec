import { t, verbatim } from '../../locales/text.ts';
import { HUB, NAME, PASSWORD, USERNAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'drive',
  standsAlone: true,
  labelledBy: 'kind',
  fields: [
    HUB,
    NAME,
    {
      key: 'kind',
      kind: 'choice',
      label: t('connectionForms.driveKind'),
      default: 'openlist',
      choices: { openlist: verbatim('OpenList / AList'), 'quark-auto-save': verbatim('quark-auto-save') },
    },
    { key: 'url', kind: 'text', label: t('forms.url'), required: true, placeholder: 'http://nas.local:5244' },
    USERNAME,
    PASSWORD,
    {
      key: 'apiKey',
      kind: 'secret',
      label: t('forms.token'),
      hint: t('connectionForms.driveApiKeyHint'),
    },
    {
      key: 'searchIn',
      kind: 'text',
      label: t('connectionForms.driveSearchIn'),
      default: '/',
      hint: t('connectionForms.driveSearchInHint'),
    },
    {
      key: 'folders',
      kind: 'table',
      label: t('connectionForms.driveFolders'),
      hint: t('connectionForms.driveFoldersHint'),
      columns: [
        { key: 'person', kind: 'text', label: t('connectionForms.drivePerson') },
        { key: 'folder', kind: 'text', label: t('forms.folder'), placeholder: '/quark/Films' },
      ],
    },
  ],
};
