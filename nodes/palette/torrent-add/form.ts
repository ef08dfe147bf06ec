import { t } from '../../locales/text.ts';
import { ACT_AS, DOWNLOADER, NAME, QUOTA, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'torrent-add',
  ports: { input: true, outputs: [t('forms.outputAdded'), t('torrentForms.addOutputNotAdded')] },
  fields: [
    NAME,
    DOWNLOADER,
    {
      ...QUOTA,
      hint: t('torrentForms.addQuotaHint'),
    },
    {
      key: 'folder',
      kind: 'text',
      label: t('forms.folder'),
      hint: t('torrentForms.addFolderHint'),
    },
    { key: 'labels', kind: 'list', label: t('torrentForms.addLabels'), placeholder: 'films, family' },
    { key: 'category', kind: 'text', label: t('controls.categoryField'), hint: t('controls.categoryHint') },
    { key: 'paused', kind: 'flag', label: t('torrentForms.addPaused') },
    ACT_AS,
  ],
};
