import { words } from '../../lib/words.ts';
import { ACT_AS, DOWNLOADER, NAME, QUOTA, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'quota-guard',
  ports: { input: true, outputs: [words('fits', '放得下'), words('does not fit', '放不下')] },
  fields: [
    NAME,
    DOWNLOADER,
    {
      ...QUOTA,
      hint: words(
        "A quota of the hub. Left blank, the sender's quota, or only the free-space floor.",
        '中枢里的配额。留空则使用发送者的配额，或只检查最低剩余空间。',
      ),
    },
    ACT_AS,
  ],
};
