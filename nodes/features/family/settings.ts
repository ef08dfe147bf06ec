import type * as Type from '@sinclair/typebox';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { TypedCall } from '../../core/gate/gate.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Callable } from '../../core/gate/tool.ts';
import type { Person, Sender } from '../../core/people.ts';
import type { Text } from '../../locales/text.ts';
import type { Title } from '../../media/titles.ts';
import type { Holding } from '../torrents/holdings.ts';
import type { Preferences } from './choosing.ts';
import type { NamedFile } from './file-list.ts';
import type { Phrase, Phrases } from './phrases.ts';

/** What one family-request node is set to. */
export interface AssistantConfig {
  node: string;
  downloader: Downloader;
  /** Without one, all of the hub's. */
  indexer: string | undefined;
  quality: Preferences['quality'];
  /** Inside a person's quota folder. */
  subfolders: Record<Title['kind'], string>;
  /** Normalised paths, as the downloader sees them. Without one, what is finished stays where it is. */
  libraries: Record<Title['kind'], string | undefined>;
  /** How many finished entries a day it removes from the downloader. */
  dailyCap: number;
  stallAfterMs: number;
  answerWithinMs: number;
  phrases: Phrases;
}

/** A family member, with the sender and door of their last message. */
export interface Asker {
  person: Person;
  sender: Sender;
  /** The node that their message came in by. */
  door: string | undefined;
}

/** A phrase for a family member, with what fills its blanks. */
export interface FamilyMessage {
  phrase: Phrase;
  /** The film, album or series. It is called `work` throughout this feature, since stored rows have it under that key. */
  work?: Title | undefined;
  choices?: readonly Title[];
  /** Fills `{choices}` in place of titles. */
  seasons?: readonly number[];
  /** Said before it. */
  preface?: FamilyMessage | undefined;
}

/** How a dialogue acts on the household. A rehearsal supplies versions that change nothing. */
export interface Effects {
  call: <Schema extends Type.TObject, Data>(
    tool: Callable<Schema, Data>,
    call: Omit<TypedCall<Schema>, 'door'>,
  ) => Promise<Outcome<Data>>;
  tellOwner(what: Text): void;
  /** The files of a release, as the person. */
  filesOf(release: string, caller: Sender): Promise<Outcome<NamedFile[] | null>>;
  changeHolding(holding: Holding, changes: Partial<Holding>): void;
  /** Ends a plan of the node's own, if it still waits. */
  withdrawPlan(id: string): void;
}

const READY = { film: 'ready', music: 'readyMusic', series: 'readySeries' } as const;
const HAVE = { film: 'have', music: 'haveMusic', series: 'haveSeries' } as const;

export const readyMessage = (work: Title): FamilyMessage => ({ phrase: READY[work.kind], work });

export const haveMessage = (work: Title): FamilyMessage => ({ phrase: HAVE[work.kind], work });
