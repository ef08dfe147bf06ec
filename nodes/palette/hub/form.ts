import { t } from '../../locales/text.ts';
import { LANGUAGE_NAMES, NAME, QUOTA, ROLE, UNCHOSEN, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'hub',
  fields: [
    {
      ...NAME,
      ifBlank: 'default',
      hint: t('hubForm.nameHint'),
    },
    { key: 'language', kind: 'choice', label: t('hubForm.language'), default: 'en', choices: LANGUAGE_NAMES },
    {
      key: 'people',
      kind: 'table',
      rowIds: true,
      label: t('hubForm.people'),
      columns: [
        { ...NAME, required: true },
        { ...ROLE, initial: UNCHOSEN },
        {
          key: 'language',
          kind: 'choice',
          label: t('hubForm.language'),
          default: '',
          choices: { '': t('hubForm.languageDefault'), ...LANGUAGE_NAMES },
        },
        QUOTA,
        {
          key: 'identities',
          width: 'half',
          kind: 'list',
          label: t('hubForm.identities'),
          placeholder: 'telegram:42',
        },
        { key: 'email', width: 'half', kind: 'text', label: t('hubForm.email') },
      ],
    },
    {
      key: 'quotas',
      kind: 'table',
      rowIds: true,
      label: t('hubForm.quotas'),
      columns: [
        { ...NAME, required: true },
        { key: 'maxItem', kind: 'size', label: t('hubForm.maxItem'), ifBlank: '20 GB' },
        { key: 'maxTotal', kind: 'size', label: t('hubForm.maxTotal'), ifBlank: '30 GB' },
        {
          key: 'folder',
          kind: 'text',
          label: t('forms.folder'),
          placeholder: '/downloads/family',
          width: 'half',
        },
      ],
    },
    {
      key: 'roles',
      kind: 'table',
      label: t('hubForm.roles'),
      columns: [
        { ...NAME, required: true },
        {
          key: 'tools',
          kind: 'picks',
          from: 'rights',
          label: t('hubForm.tools'),
          placeholder: 'operator, torrent_delete',
          width: 'full',
        },
      ],
    },
    { key: 'approvalTtl', kind: 'duration', label: t('hubForm.approvalTtl'), default: '5m' },
    {
      key: 'protectLabels',
      kind: 'list',
      label: t('hubForm.protectLabels'),
      placeholder: 'keep, archive',
      hint: t('hubForm.protectLabelsHint'),
    },
    {
      key: 'privateSeedTime',
      kind: 'duration',
      label: t('hubForm.privateSeedTime'),
      default: '3d',
      hint: t('hubForm.privateSeedTimeHint'),
    },
    {
      key: 'seedRules',
      kind: 'table',
      label: t('bin.formSeedRules'),
      hint: t('bin.formSeedRulesHint'),
      columns: [
        {
          key: 'site',
          kind: 'text',
          label: t('bin.formSite'),
          placeholder: 'tracker.example',
          required: true,
          width: 'half',
        },
        { key: 'seedTime', kind: 'duration', label: t('bin.formSeedTime') },
        { key: 'ratio', kind: 'text', label: t('bin.formRatio') },
      ],
    },
    {
      key: 'keepDeleted',
      kind: 'duration',
      label: t('bin.formKeepDeleted'),
      initial: '7d',
      hint: t('bin.formKeepDeletedHint'),
    },
    { key: 'mail', kind: 'config', node: 'mail', label: t('hubForm.mail') },
    {
      key: 'publicUrl',
      kind: 'text',
      label: t('hubForm.publicUrl'),
      placeholder: 'https://nas.example/',
      hint: t('hubForm.publicUrlHint'),
    },
    {
      key: 'webhook',
      kind: 'secret',
      label: t('hubForm.webhook'),
      hint: t('hubForm.webhookHint'),
    },
  ],
};
