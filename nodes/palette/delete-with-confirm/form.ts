import { t } from '../../locales/text.ts';
import { ACT_AS, DOWNLOADER, NAME, PLAN_FIELDS, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'delete-with-confirm',
  ports: {
    input: true,
    outputs: [
      t('torrentForms.deleteOutputDeleted'),
      t('torrentForms.deleteOutputNotDeleted'),
      t('forms.outputPending'),
    ],
  },
  fields: [
    NAME,
    DOWNLOADER,
    { key: 'deleteFiles', kind: 'flag', label: t('torrentForms.deleteDeleteFiles') },
    {
      key: 'dailyCap',
      kind: 'count',
      label: t('torrentForms.deleteDailyCap'),
      hint: t('torrentForms.deleteDailyCapHint'),
    },
    ...PLAN_FIELDS,
    ACT_AS,
  ],
};
