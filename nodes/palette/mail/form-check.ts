import { checkMailServer } from '../../connectors/mail.ts';
import { t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readMailServer } from './runtime.ts';

export const checkForm: FormCheck = async (draft) => {
  const server = readMailServer(draft);
  await checkMailServer(server, draft.signal);
  const at = `${server.host}:${server.port}`;
  return { summary: t('formChecks.mailConnected', { at }) };
};
