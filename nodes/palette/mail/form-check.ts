import { checkMailServer, isMailAddress, sendMail } from '../../connectors/mail.ts';
import { Fault } from '../../lib/fault.ts';
import { render, t } from '../../locales/text.ts';
import type { FormCheck } from '../kit/form-checks.ts';
import { readMailServer } from './runtime.ts';

export const checkForm: FormCheck = async (unsaved) => {
  const { testMailTo: to, language, signal } = unsaved;
  const server = readMailServer(unsaved);
  const at = `${server.host}:${server.port}`;
  if (to === undefined) {
    await checkMailServer(server, signal);
    return { summary: t('formChecks.mailConnected', { at }) };
  }
  if (!isMailAddress(to)) throw new Fault('bad_arguments', t('mail.testNeedsAddress'));
  const [subject, text] = [render(t('mail.testSubject'), language), render(t('mail.testText'), language)];
  await sendMail(server, { to, subject, text }, signal);
  return { summary: t('mail.testSent', { at, to }) };
};
