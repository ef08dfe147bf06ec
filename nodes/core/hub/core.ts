import type { MailServer } from '../../connectors/mail.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import type { Clock } from '../../lib/clock.ts';
import { causeOf, codeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import { Audit } from '../audit/audit.ts';
import type { Feature } from '../features/feature.ts';
import { Conditions } from '../features/rules.ts';
import { startFeatures } from '../features/start.ts';
import { Catalogue } from '../gate/catalogue.ts';
import { Gate } from '../gate/gate.ts';
import { Journal } from '../journal/journal.ts';
import { Markers } from '../journal/markers.ts';
import type { TableDefinitions } from '../journal/table.ts';
import { Channels } from '../notices/channels.ts';
import type { News } from '../notices/news.ts';
import { Notifier } from '../notices/notifier.ts';
import { OUTBOX_TABLES } from '../notices/outbox.ts';
import { UnsentAlerts } from '../notices/unsent-alerts.ts';
import { Approvals } from '../plans/approvals.ts';
import { Plans } from '../plans/plans.ts';
import { planTables } from '../plans/tables.ts';
import { Redaction } from '../redaction/redaction.ts';
import { BUILT_IN_ROLES, Roles } from '../roles.ts';
import { Flows } from './flows.ts';
import { followRenames } from './renames.ts';
import type { HubSettings } from './settings.ts';
import { SetupWarnings } from './setup-warnings.ts';
import { reportUnmatched } from './unmatched-names.ts';

export interface HubParts {
  settings: HubSettings;
  folder: string;
  mail?: MailServer | undefined;
  webhook?: string | undefined;
  /** The review page's address, if the hub has a public one. */
  reviewUrl?: string | undefined;
  clock: Clock;
  /** Gets redacted faults and alerts, for the log. */
  log: (text: string) => void;
}

export type Core = ReturnType<typeof openCore>;

/** Builds one household's journal, gate and outbox, and starts its features on them. Throws `state_in_use`. */
export function openCore(
  { settings, folder, mail, webhook, reviewUrl, clock, log }: HubParts,
  featureList: readonly Feature[],
) {
  const { name, people, quotas, approvalTtlMs } = settings;
  const redaction = new Redaction();
  redaction.learn(mail?.password, webhook);
  redaction.addPublicNames(
    name,
    ...BUILT_IN_ROLES,
    ...[...people, ...settings.roles, ...quotas].map((each) => each.name),
  );
  const closing = new AbortController();
  const report: Report = (error) => {
    if (codeOf(error) !== 'closed') log(redaction.render(causeOf(error), settings.language));
  };
  const flows = new Flows({ clock, report });
  const news = new Broadcast<News>(report);
  const alerts = new Broadcast<News>(report);
  alerts.listen((alert) => news.send(alert));
  const alertOwner = (trouble: unknown): void => {
    if (trouble) alerts.send({ event: 'state', summary: causeOf(trouble) });
  };

  const ownTables = { ...planTables(featureList.flatMap(({ tools = [] }) => tools)), ...OUTBOX_TABLES };
  const allTables = Object.assign({}, ...featureList.map(({ tables }) => tables), ownTables) as TableDefinitions;
  const markers = new Markers(folder);
  const journal = new Journal(folder, {
    tables: allTables,
    onTrouble: alertOwner,
    onBadRows: (table, n) =>
      flows.whenStarted(() => alerts.send({ event: 'state', summary: t('core.badRows', { table: plain(table), n }) })),
  });
  followRenames({ settings, folder, journal, clock, features: featureList, tables: allTables });

  const audit = new Audit({ folder, clock, redaction, onTrouble: alertOwner });
  const [roles, catalogue, channels] = [new Roles(settings), new Catalogue(), new Channels(report)];
  const conditions = new Conditions(featureList.map((feature) => feature.conditions));
  const shared = { journal, flows, clock, report, redaction, roles, channels };
  const tables = journal.tables(ownTables);
  const plans = new Plans({ ...shared, tables, markers });
  const gate: Gate = new Gate({
    ...shared,
    plans,
    catalogue,
    audit,
    approvalTtlMs,
    ask: (plan) => approvals.ask(plan),
  });
  const approvals = new Approvals({ ...shared, tables, plans, gate, reviewUrl });
  const notifier = new Notifier({
    ...shared,
    ...settings,
    tables,
    mail,
    webhook,
    redact: (text) => redaction.text(text),
  });
  const services = { ...shared, settings, folder, plans, catalogue, conditions, audit, news, alerts, gate };
  const features = startFeatures(featureList, { ...services, notifier, mail, closing: closing.signal });

  const logText = (text: Text): void => log(redaction.render(text, settings.language));
  const setupWarnings = new SetupWarnings({ journal, alerts, log: logText });
  const unsentAlerts = new UnsentAlerts({ journal, clock, roles, outbox: notifier.outbox });
  alerts.listen(({ event, summary }) => {
    logText(summary);
    try {
      notifier.tell('owner', { text: summary, event });
    } catch (error) {
      if (codeOf(error) !== 'nobody_to_tell') throw error;
      unsentAlerts.keep(redaction.render(summary, settings.language));
    }
  });

  settings.warnings.forEach(report);
  const [interrupted, waiting] = [plans.inState('running'), plans.inState('pending')];
  flows.whenStarted(() => {
    if (journal.trouble) alertOwner(journal.trouble);
    else reportUnmatched(services, features.recordsByName());
  });
  flows.whenStarted(() => setupWarnings.raise('people', settings.shutOutReasons));
  flows.whenStarted(() => void gate.recover(interrupted).catch(report));
  flows.whenStarted(() => approvals.askAboutRestored(waiting));

  return {
    ...services,
    approvals,
    notifier,
    setupWarnings,
    unsentAlerts,
    features,
    /** Lets work in progress end first. It erases nothing. */
    async close(): Promise<void> {
      flows.markStopping();
      try {
        await gate.close();
        closing.abort();
        plans.close();
        await notifier.outbox.close();
        audit.flush();
      } finally {
        // Frees the state folder for the next deploy.
        journal.close();
      }
    },
  };
}
