import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { openDrive } from './runtime.ts';

export const checkForm: FormCheck = async (unsaved) => {
  await openDrive(unsaved, unsaved.signal).client.check();
  return { summary: t('formChecks.driveAnswers') };
};
