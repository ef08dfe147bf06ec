import { readAccount } from '../../connectors/sites/account.ts';
import { formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readSite } from './runtime.ts';

export const checkForm: FormCheck = async (unsaved) => {
  const account = await readAccount(readSite(unsaved), unsaved.signal);
  const [up, down] = [formatSize(account.uploadedBytes), formatSize(account.downloadedBytes)];
  return {
    summary: t('formChecks.siteAnswers', { uploaded: up, downloaded: down }),
  };
};
