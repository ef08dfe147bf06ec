import { t } from '../../locales/text.ts';
import { ACT_AS, DOWNLOADER, NAME, QUOTA, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'quota-guard',
  ports: {
    input: true,
    outputs: [t('torrentForms.quotaGuardOutputFits'), t('torrentForms.quotaGuardOutputDoesNotFit')],
  },
  fields: [
    NAME,
    DOWNLOADER,
    {
      ...QUOTA,
      hint: t('torrentForms.quotaGuardQuotaHint'),
    },
    ACT_AS,
  ],
};
