import type { MailServer } from '../../connectors/mail.ts';
import type { Broadcast, Report } from '../../lib/broadcast.ts';
import type { Clock } from '../../lib/clock.ts';
import type { NamedTable, Renames } from '../../lib/row-ids.ts';
import type { Text } from '../../locales/text.ts';
import type { Audit } from '../audit/audit.ts';
import type { Catalogue } from '../gate/catalogue.ts';
import type { Outcome } from '../gate/outcome.ts';
import type { Sender } from '../people.ts';
import type { Gate } from '../gate/gate.ts';
import type { ToolDefinition } from '../gate/tool.ts';
import type { Flows } from '../hub/flows.ts';
import type { HubSettings } from '../hub/settings.ts';
import type { Change } from '../journal/journal-format.ts';
import type { JournalWriter } from '../journal/journal.ts';
import type { TableDefinitions, Tables } from '../journal/table.ts';
import type { Channels } from '../notices/channels.ts';
import type { News } from '../notices/news.ts';
import type { Notifier } from '../notices/notifier.ts';
import type { Plans } from '../plans/plans.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Roles } from '../roles.ts';
import type { Command } from './command.ts';
import type { Condition, Lookup } from './condition.ts';
import type { Device, Entity } from './entity.ts';
import type { Intent, SpokenList } from './intent.ts';
import type { Conditions } from './rules.ts';

/** What every feature gets. */
export interface Basics {
  journal: JournalWriter;
  clock: Clock;
  /** Aborts when the hub closes. A feature's timers and requests end then. */
  closing: AbortSignal;
  report: Report;
}

/** What a feature gets if it names it in `needs`. */
export interface CoreServices {
  settings: HubSettings;
  /** The hub's state folder. */
  folder: string;
  flows: Flows;
  gate: Gate;
  catalogue: Catalogue;
  conditions: Conditions;
  plans: Plans;
  roles: Roles;
  audit: Audit;
  redaction: Redaction;
  channels: Channels;
  notifier: Pick<Notifier, 'reaches' | 'reachesAnOwner'>;
  mail: MailServer | undefined;
  news: Broadcast<News>;
  alerts: Broadcast<News>;
}

export type Needs<Name extends keyof CoreServices = never> = Basics & Pick<CoreServices, Name>;

/** What a feature has stored under the name of a person or a quota, such as "3 torrents". */
export interface NamedRecords {
  kind: NamedTable;
  name: string;
  what: Text;
}

/** What a feature brings. `Parts` is what it needs together with what its `start` returns. */
export interface Declarations<Parts> {
  tools?: readonly ToolDefinition<Parts>[];
  /** What `where` can ask of a torrent, by key. */
  conditions?: Readonly<Record<string, Condition>>;
  /** For the conditions that no list answers, by the same keys. */
  lookups?: Readonly<Record<string, Lookup<Parts>>>;
  commands?: readonly Command[];
  intents?: readonly Intent<Parts>[];
  /** By the name of the slot that they fill. */
  spokenLists?: Readonly<Record<string, SpokenList<Parts>>>;
  /** Answers a person's text before any intent sees it, from what only this feature knows. `undefined` leaves it to them. */
  answerFirst?: (message: { sender: Sender; text: string }, parts: Parts) => Promise<Outcome | undefined>;
  devices?: readonly Device<Parts>[];
  entities?: readonly Entity<Parts>[];
  /** The kinds of its news that are published as events. */
  events?: readonly string[];
  /** For the report on records that match no name in the settings. */
  recordsByName?: (parts: Parts) => NamedRecords[];
}

/** A feature as the hub sees it. */
export interface Feature<Services = object> extends Declarations<never> {
  needs?: readonly Need[];
  tables?: TableDefinitions;
  onRename?: (renames: Renames, parts: never) => Change[];
  start?: (parts: never) => Services;
}

type Need = keyof CoreServices | Feature;

type Given<Each extends readonly unknown[]> = Each extends readonly [infer First, ...infer Rest]
  ? (First extends keyof CoreServices
      ? Pick<CoreServices, First>
      : First extends Feature<infer Services>
        ? Services
        : never) &
      Given<Rest>
  : unknown;

type StartParts<Each extends readonly Need[], Definitions> = Basics & Given<Each> & { tables: Tables<Definitions> };

interface SetUp<Each extends readonly Need[], Definitions, Services> {
  /** Services of the core by name, and other features. What their `start` returned is among this one's parts. */
  needs?: Each;
  /** By stored name. */
  tables?: Definitions;
  /** Changes to commit together with a rename, beyond those that its tables declare. It runs before any `start`. */
  onRename?: (renames: Renames, parts: { tables: Tables<Definitions>; folder: string }) => Change[];
  /** Returns what its own tools, other features and nodes may use. */
  start?: (parts: StartParts<Each, Definitions>) => Services;
}

/** It takes two calls, so that the compiler knows the parts before it checks the declarations against them. */
export const defineFeature = <
  const Each extends readonly Need[] = [],
  Definitions extends TableDefinitions = Record<never, never>,
  Services extends object = object,
>(
  setUp: SetUp<Each, Definitions, Services>,
) => ({
  declare: (declarations: Declarations<StartParts<Each, Definitions> & Services>): Feature<Services> => ({
    ...setUp,
    ...declarations,
  }),
});
