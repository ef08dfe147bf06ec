import { expect, it } from 'vitest';
import { sendMail } from '../../nodes/connectors/mail.ts';
import { LOGIN, startMailServer } from '../core/notices/mail-server.js';
import { closing } from '../support/closing.js';

it.each([
  ['nas@example.org', ''],
  ['"nas@example.org"', ''],
  ['nas@example. org;', ''],
  ['Steward <nas@example.org>', 'Steward'],
  ['Steward <nas@example.org', 'Steward'],
  ['<nas@example.org> Steward', 'Steward'],
  ['nas@example.org Steward', 'Steward'],
  ['nas@example.org (Steward)', 'Steward'],
  ['"Home, NAS" <nas@example.org>', 'Home, NAS'],
  ['管家<nas@example.org>', '管家'],
  ['me@example.com <nas@example.org>', 'me@example.com'],
])('sends from %s', async (from, name) => {
  const { port, mails } = await closing(startMailServer());
  const mail = { to: 'owner@example.com', subject: 'Hello', text: 'Hello.' };
  await sendMail({ host: '127.0.0.1', port, secure: false, from, ...LOGIN }, mail, new AbortController().signal);
  expect(mails[0].from.value).toEqual([{ name, address: 'nas@example.org' }]);
});
