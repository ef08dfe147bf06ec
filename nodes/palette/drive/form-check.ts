import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { openDrive } from './runtime.ts';

export const checkForm: FormCheck = async (draft) => {
  await openDrive(draft, draft.signal).client.check();
  return { summary: t('formChecks.driveAnswers') };
};
