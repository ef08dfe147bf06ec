import { words } from '../../lib/words.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { openDrive } from './runtime.ts';

export const checkForm: FormCheck = async (draft) => {
  await openDrive(draft, draft.signal).client.check();
  return { summary: words('The drive answers, and takes the login.', '网盘有应答，登录信息正确。') };
};
