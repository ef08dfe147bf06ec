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
import { words } from '../../lib/words.ts';

export interface LinkParts {
  approvals: Approvals;
  plans: Plans;
  roles: Roles;
  redaction: Redaction;
  clock: Clock;
  report: Report;
}

const RETRY_AFTER_MS = [5, 20, 60, 300].map((seconds) => seconds * SECOND);

function notSent(name: string, error: unknown): Fault {
  const { en, zh } = causeOf(error);
  return new Fault(
    'undelivered',
    `The approval mail to ${name} waits to be tried again: ${en}`,
    `给 ${name} 的批准邮件等待重试：${zh}`,
  );
}

/**
 * Mails each approver who has an email the plan and their own link, which is `pageUrl` and a token. These mails stay
 * out of the outbox, which would put the token on disk, so a restart loses one that has not gone yet.
 */
export function mailApprovalLinks(parts: LinkParts, server: MailServer, pageUrl: string): Cancel {
  const { approvals, plans, roles, redaction, clock, report } = parts;
  const closed = new AbortController();

  // One mail at a time for each person: servers limit connections, but nobody waits for another's address.
  const queues = new Queues();

  async function deliver(plan: Plan, { name, email = '', language }: Person, token: string): Promise<void> {
    const preview = previewOf(plan, roles, redaction);
    const link = `${pageUrl}/${token}`;
    const how = [
      words(
        'Open this link to approve or deny. It is yours alone, so do not pass it on.',
        '打开下面的链接即可批准或拒绝。链接只属于你，请勿转发。',
      ),
    ];
    const subject = words(
      `Torrent Steward asks: ${plain(preview.question.en)}`,
      `种子管家请你批准：${plain(preview.question.zh)}`,
    )[language];
    const send = async (): Promise<void> => {
      if (closed.signal.aborted || plans.find(plan.id)?.state !== 'pending') return;
      const text = renderPrompt(preview, plan.expiresAt - clock.now(), how)[language];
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
