import type { ListValue } from '../../locales/grammar.ts';
import type { Where } from './condition.ts';
import type { Phrase } from '../dialogue/phrase.ts';
import type { Outcome } from '../gate/outcome.ts';
import type { CallTool } from '../gate/tool.ts';
import type { Language } from '../../locales/languages.ts';

/** Who said or typed a sentence. */
export interface Speaker {
  /** Calls a tool through the gate, as the sender. */
  call: CallTool;
  may(tool: { name: string }): boolean;
  /** The one that the hub lists for them. They may speak any other. */
  language: Language;
  /** They have the family role, and hear no size, duration or cause of a fault. */
  isFamily: boolean;
  /** The sender is a device, and so cannot be the one who approves. */
  isDevice: boolean;
  /** Whether a prompt or an alert would get to an owner now. */
  reachesAnOwner(): boolean;
  /** The answer will be read aloud. */
  isHeardAloud: boolean;
  /** If no torrent has the name in a sentence, the sentence is passed on as free text, and not answered "not found". */
  passesOn: boolean;
  now: number;
  /** What their last sentences were about, and did. */
  recent: Recent;
  /** Denies a plan that they asked for. */
  withdraw(planId: string): Outcome;
}

/** What is said back. It has no `data`, since a tool's data holds release names. */
export interface SpokenReply extends Pick<Outcome, 'status' | 'summary' | 'code' | 'planId'> {
  /**
   * Set if the reply is a question. Handles the speaker's next message, or gives `undefined` if that is not an answer.
   */
  followUp?: (speaker: Speaker, text: string) => Promise<SpokenReply | undefined>;
  /** The ids of the torrents that it names, for a later "this one". */
  about?: readonly string[];
  /** Takes back what was done. */
  undo?: (speaker: Speaker) => Promise<SpokenReply>;
}

export type Recent = Partial<Pick<SpokenReply, 'about' | 'undo' | 'planId'>>;

/** What a sentence said in its slots. Amounts are text, as tools take them. */
export interface Heard {
  /** The whole sentence. */
  text: string;
  /** The language that it was read in. */
  language: Language;
  /** The wording is also everyday talk ("stop X"), so it counts as this intent only if X clearly is a torrent. */
  everyday: boolean;
  torrents?: Phrase;
  except?: Phrase;
  title?: Phrase;
  duration?: string;
  /** Narrows "everything" or a description, as the verb "stop seeding" does. */
  only?: Where;
  /** With a title, the verb would mean something else. */
  needsDescription?: boolean;
  /** The slots that only one intent knows. */
  [slot: string]: unknown;
}

/** The sentences of an intent are under its name in each language's `sentences` folder. */
export interface Intent<Parts = void> {
  name: string;
  /** An order is never taken from a question. */
  isOrder?: boolean;
  /** Without it, a family member's sentence is left to the family assistant. */
  forFamily?: boolean;
  /** `undefined` tries the sentence's next reading, and in the end leaves it as free text. */
  answer(speaker: Speaker, heard: Heard, parts: Parts): Promise<SpokenReply | undefined>;
}

/** Fills a slot such as `{site}` with names that the hub knows: each name, and what the slot then holds. */
export type SpokenList<Parts = void> = (parts: Parts) => Iterable<readonly [name: string, value: ListValue]>;
