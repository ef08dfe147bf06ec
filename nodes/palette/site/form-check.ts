import { formatSize } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import { readAccount } from '../../connectors/sites/account.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readSite } from './runtime.ts';

export const checkForm: FormCheck = async (draft) => {
  const account = await readAccount(readSite(draft), draft.signal);
  const [up, down] = [account.uploadedBytes, account.downloadedBytes].map(formatSize);
  return {
    summary: words(
      `The site answers: ${up} uploaded, ${down} downloaded.`,
      `站点有应答：已上传 ${up}，已下载 ${down}。`,
    ),
  };
};
