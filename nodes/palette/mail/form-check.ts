import { checkMailServer } from '../../connectors/mail.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readMailServer } from './runtime.ts';

export const checkForm: FormCheck = async (unsaved) => {
  const server = readMailServer(unsaved);
  await checkMailServer(server, unsaved.signal);
  const at = `${server.host}:${server.port}`;
  return { summary: t('formChecks.mailConnected', { at }) };
};
