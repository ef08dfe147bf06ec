import { t } from '../../locales/text.ts';
import { ACT_AS, DOWNLOADER, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'pause',
  labelledBy: 'action',
  ports: { input: true, outputs: [t('torrentForms.pauseOutputChanged'), t('torrentForms.pauseOutputNotDone')] },
  fields: [
    NAME,
    DOWNLOADER,
    {
      key: 'action',
      kind: 'choice',
      label: t('torrentForms.pauseAction'),
      default: 'pause',
      choices: { pause: t('torrentForms.pauseActionPause'), resume: t('torrentForms.pauseActionResume') },
    },
    { key: 'for', kind: 'duration', label: t('torrentForms.pauseFor'), hint: t('torrentForms.pauseForHint') },
    ACT_AS,
  ],
};
