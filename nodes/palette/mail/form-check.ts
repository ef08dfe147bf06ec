import { words } from '../../lib/words.ts';
import { checkMailServer } from '../../connectors/mail.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readMailServer } from './runtime.ts';

export const checkForm: FormCheck = async (draft) => {
  const server = readMailServer(draft);
  await checkMailServer(server, draft.signal);
  const at = `${server.host}:${server.port}`;
  return { summary: words(`Connected to ${at}; no mail was sent.`, `已连接到 ${at}；没有发送邮件。`) };
};
