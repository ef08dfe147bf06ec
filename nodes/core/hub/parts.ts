import type { Broadcast } from '../../lib/broadcast.ts';
import type { Approvals } from '../plans/approvals.ts';
import type { Audit } from '../audit/audit.ts';
import type { Catalogue } from '../gate/catalogue.ts';
import type { Gate } from '../gate/gate.ts';
import type { Plans } from '../plans/plans.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Roles } from '../roles.ts';
import type { MailServer } from '../../connectors/mail.ts';
import type { Notifier } from '../notices/notifier.ts';
import type { Journal } from '../journal/journal.ts';
import type { News, Workshop } from '../../features/workshop.ts';
import type { HubSettings } from './settings.ts';

/** What each group of tools is built from. Its timers and requests end when `closing` aborts. */
export interface StockParts extends Pick<Workshop, 'fleet' | 'alerts' | 'clock' | 'closing' | 'report'> {
  settings: HubSettings;
  journal: Journal;
  catalogue: Catalogue;
  gate: Gate;
  approvals: Approvals;
  plans: Plans;
  roles: Roles;
  audit: Audit;
  redaction: Redaction;
  notifier: Notifier;
  mail: MailServer | undefined;
  news: Broadcast<News>;
}
