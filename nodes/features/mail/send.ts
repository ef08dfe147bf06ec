import * as Type from '@sinclair/typebox';
import { isMailAddress, sendMail, type Mail } from '../../connectors/mail.ts';
import type { Needs } from '../../core/features/feature.ts';
import { refused } from '../../core/gate/answers.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { detailsOf } from '../../core/plans/details.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';

const NO_SERVER = refused('no_mail_server', t('approvals.noMailServer'));

export const mailSend = defineWriteTool({
  name: 'mail_send',
  description: 'Sends one plain-text email to one address.',
  effect: 'irreversible',
  schema: Arguments({
    to: Type.String({ minLength: 3, maxLength: 254, description: 'One email address.' }),
    subject: Type.String({ minLength: 1, maxLength: 200 }),
    text: Type.String({ minLength: 1, description: 'Up to about 2,500 characters.' }),
  }),
  async plan({ to, subject, text }, _context, parts: Needs<'mail' | 'redaction'>) {
    if (!parts.mail) return NO_SERVER;
    if (!isMailAddress(to) || /\p{C}/u.test(to)) return refused('bad_arguments', t('approvals.badMailAddress'));
    const work = { to, subject, text };
    return {
      action: t('approvals.sendMail', { to: plain(to) }),
      details: detailsOf(Object.entries(work), parts.redaction),
      work,
    };
  },
  async run(work: Mail, _context, parts: Needs<'mail' | 'redaction'>) {
    if (!parts.mail) return NO_SERVER;
    await sendMail(parts.mail, work, parts.closing);
    const to = plain(work.to);
    return { status: 'done', summary: t('approvals.mailSent', { to }) };
  },
});
