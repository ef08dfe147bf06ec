import { OWED_TABLE, secretsOfOwed } from '../../features/agent/agent.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { WIRING_MS, type Cancel, type Clock } from '../../lib/clock.ts';
import { causeOf, codeOf, type Fault } from '../../lib/fault.ts';
import { Fleet } from '../../connectors/downloaders/fleet.ts';
import { Approvals } from '../plans/approvals.ts';
import { Audit } from '../audit/audit.ts';
import { Catalogue } from '../gate/catalogue.ts';
import { Gate } from '../gate/gate.ts';
import { secretsOfPlan } from '../plans/secrets.ts';
import { Plans } from '../plans/plans.ts';
import { Redaction } from '../redaction/redaction.ts';
import { BUILT_IN_ROLES, Roles } from '../roles.ts';
import { Wording } from '../gate/wording.ts';
import { Channels } from '../notices/channels.ts';
import type { MailServer } from '../../connectors/mail.ts';
import { Notifier } from '../notices/notifier.ts';
import { Journal } from '../journal/journal.ts';
import { Markers } from '../journal/markers.ts';
import type { News } from '../../features/workshop.ts';
import { followRenames } from './renames/renames.ts';
import type { HubSettings } from './settings.ts';
import { stockCatalogue } from './stock.ts';

export interface HubParts {
  settings: HubSettings;
  folder: string;
  mail?: MailServer | undefined;
  webhook?: string | undefined;
  clock: Clock;
  /** Gets redacted faults and alerts, for the log. */
  log: (text: string) => void;
}

export type Hub = ReturnType<typeof openHub>;

function keepNamesPublic(redaction: Redaction, { name, people, roles, quotas }: HubSettings, fleet: Fleet): void {
  redaction.addPublicNames(name, ...BUILT_IN_ROLES, ...[...people, ...roles, ...quotas].map((each) => each.name));
  let withdraw: Cancel | undefined;
  fleet.changed.listen(() => {
    withdraw?.();
    withdraw = redaction.addPublicNames(...fleet.all().map((downloader) => downloader.name));
  });
}

/** Builds one household's store, gate and outbox, and closes them in order. Throws `state_in_use`. */
export function openHub({ settings, folder, mail, webhook, clock, log }: HubParts) {
  const redaction = new Redaction();
  redaction.learn(mail?.password, webhook);
  const closing = new AbortController();
  const report: Report = (error) => {
    if (codeOf(error) !== 'closed') log(redaction.text(causeOf(error)[settings.language]));
  };
  const news = new Broadcast<News>(report);
  const alerts = new Broadcast<News>(report);
  alerts.listen((alert) => news.send(alert));
  const alertTo = (trouble: unknown): void => {
    if (trouble) alerts.send({ event: 'state', summary: causeOf(trouble) });
  };

  const markers = new Markers(folder);
  const journal = new Journal(folder, alertTo, { plans: secretsOfPlan, [OWED_TABLE]: secretsOfOwed });
  followRenames({ settings, folder, journal, alerts, clock, closing: closing.signal, report });
  const audit = new Audit({ folder, clock, redaction, onTrouble: alertTo });
  const roles = new Roles(settings);
  const catalogue = new Catalogue();
  const channels = new Channels(report);
  const fleet = new Fleet(report);
  keepNamesPublic(redaction, settings, fleet);
  const plans = new Plans({ journal, markers, clock, report });
  const shared = { journal, clock, report, redaction, wording: new Wording(redaction), roles, plans, channels };
  const gate: Gate = new Gate({
    ...shared,
    catalogue,
    audit,
    approvalTtlMs: settings.approvalTtlMs,
    ask: (plan) => approvals.ask(plan),
  });
  const approvals = new Approvals({ ...shared, gate });
  const notifier = new Notifier({ ...shared, ...settings, mail, webhook, redact: (text) => redaction.text(text) });
  const core = { ...shared, settings, catalogue, audit, fleet, news, alerts, gate, approvals, notifier };
  const stock = stockCatalogue({ ...core, mail, closing: closing.signal });

  alerts.listen(({ event, summary }) => {
    log(redaction.text(summary[settings.language]));
    try {
      notifier.tell('owner', { text: summary, event });
    } catch (error) {
      // With no owner to reach, the log is where it goes.
      if ((error as Fault).code !== 'nobody_to_tell') throw error;
    }
  });

  settings.warnings.forEach(report);
  const interrupted = plans.inState('running');
  const waiting = plans.inState('pending');
  const cancelStart = clock.after(WIRING_MS, () => {
    alertTo(journal.trouble);
    gate.recover(interrupted).catch(report);
    try {
      approvals.askAboutRestored(waiting);
    } catch (error) {
      report(error);
    }
  });

  return {
    ...core,
    ...stock,
    folder,
    /** Lets work in progress end first. It erases nothing. */
    async close(): Promise<void> {
      cancelStart();
      try {
        await gate.close();
        closing.abort();
        plans.close();
        await notifier.outbox.close();
        audit.catchUp();
      } finally {
        // Frees the state folder for the next deploy.
        journal.close();
      }
    },
  };
}
