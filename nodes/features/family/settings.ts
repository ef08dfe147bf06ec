import type { Broadcast, Report } from '../../lib/broadcast.ts';
import type { Clock } from '../../lib/clock.ts';
import type { Person, Sender } from '../../core/people.ts';
import type { Text } from '../../locales/text.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Call, Gate } from '../../core/gate/gate.ts';
import type { Plans } from '../../core/plans/plans.ts';
import type { Roles } from '../../core/roles.ts';
import type { Answer } from '../../core/gate/tool.ts';
import type { Wording } from '../../core/gate/wording.ts';
import type { Channels } from '../../core/notices/channels.ts';
import type { Journal } from '../../core/journal/journal.ts';
import type { News, Workshop } from '../workshop.ts';
import type { Stalls } from '../stalls/stalls.ts';
import type { Taste } from './choosing.ts';
import type { Phrase, Phrases } from './phrases.ts';
import type { Work } from '../../media/titles.ts';

/** What one family-request node is set to. */
export interface Desk {
  node: string;
  downloader: Downloader;
  /** Without one, all of the hub's. */
  indexer: string | undefined;
  quality: Taste['quality'];
  /** Inside a person's quota folder. */
  subfolders: Record<Work['kind'], string>;
  /** Tidy, as the downloader sees them. Without one, what is finished stays where it is. */
  libraries: Record<Work['kind'], string | undefined>;
  /** How many finished entries a day it removes from the downloader. */
  dailyCap: number;
  stallAfterMs: number;
  answerWithinMs: number;
  phrases: Phrases;
}

/** What a desk needs of its hub. */
export interface Household {
  gate: Gate;
  roles: Roles;
  plans: Plans;
  journal: Journal;
  workshop: Workshop;
  stalls: Stalls;
  channels: Channels;
  wording: Wording;
  alerts: Broadcast<News>;
  clock: Clock;
  report: Report;
}

/** A family member, as they last wrote. */
export interface Asker {
  person: Person;
  sender: Sender;
  /** The node that their message came in by. */
  door: string | undefined;
}

/** What is said to a family member. */
export interface Saying {
  phrase: Phrase;
  work?: Work | undefined;
  choices?: readonly Work[];
}

/** The ways out of a dialogue. A rehearsal has its own, which change nothing. */
export interface Reach {
  call(call: Omit<Call, 'door'>): Promise<Answer>;
  tellOwner(what: Text): void;
}
