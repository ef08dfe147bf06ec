import { sendMail, type MailServer } from '../../connectors/mail.ts';
import type { Person } from '../../core/people.ts';
import type { Approvals } from '../../core/plans/approvals.ts';
import { Plan } from '../../core/plans/plan.ts';
import type { Plans } from '../../core/plans/plans.ts';
import { previewOf, renderPrompt } from '../../core/plans/prompt.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';
import type { Roles } from '../../core/roles.ts';
import type { Report } from '../../lib/broadcast.ts';
import { sleep, type Cancel, type Clock } from '../../lib/clock.ts';
import { causeOf, Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { Queues } from '../../lib/queues.ts';
import { SECOND } from '../../lib/units.ts';
import { render, t } from '../../locales/text.ts';

export interface ApprovalLinkParts {
  approvals: Approvals;
  plans: Plans;
  roles: Roles;
  redaction: Redaction;
  clock: Clock;
  report: Report;
}

const RETRY_AFTER_MS = [5, 20, 60, 300].map((seconds) => seconds * SECOND);

const notSent = (name: string, error: unknown): Fault =>
  new Fault('undelivered', t('web.mailNotSent', { name, cause: causeOf(error) }));

/**
 * Mails each approver who has an email the plan and their own link, which is `pageUrl` and a token. These mails stay
 * out of the outbox, which would put the token on disk, so a restart loses one that has not gone yet.
 */
export function mailApprovalLinks(parts: ApprovalLinkParts, server: MailServer, pageUrl: string): Cancel {
  const { approvals, plans, roles, redaction, clock, report } = parts;
  const closed = new AbortController();

  // One mail at a time for each person: servers limit connections, but nobody waits for another's address.
  const queues = new Queues();

  async function deliver(plan: Plan, { name, email = '', language }: Person, token: string): Promise<void> {
    const preview = previewOf(plan, roles, redaction);
    const link = `${pageUrl}/${token}`;
    const how = [t('web.openLink')];
    const question = plain(render(preview.question, language));
    const subject = render(t('web.mailSubject', { question }), language);
    const send = async (): Promise<void> => {
      if (closed.signal.aborted || plans.find(plan.id)?.state !== 'pending') return;
      const text = render(renderPrompt(preview, plan.expiresAt - clock.now(), how), language);
      await sendMail(server, { to: email, subject, text, link }, closed.signal);
    };
    for (let tries = 0; !closed.signal.aborted; tries += 1) {
      try {
        return await queues.add(name, send);
      } catch (error) {
        if (tries === 0 && !closed.signal.aborted) report(notSent(name, error));
        const waitMs = RETRY_AFTER_MS[tries];
        if (waitMs === undefined) return;
        await sleep(clock, waitMs, closed.signal);
      }
    }
  }

  const unlisten = approvals.tokenIssued.listen(({ plan, person, token }) => {
    deliver(plan, person, token).catch(report);
  });
  return () => {
    unlisten();
    closed.abort();
  };
}
