import type { Outcome } from '../gate/outcome.ts';
import type { CallTool } from '../gate/tool.ts';

/** Who said a sentence, and their way to the gate. */
export interface Speaker {
  /** Through the gate, as the sender. */
  call: CallTool;
  may(tool: { name: string }): boolean;
  /** They have the family role, and hear no size, duration or cause of a fault. */
  isFamily: boolean;
  /** The sender is a device, and so cannot be the one who approves. */
  isDevice: boolean;
  /** The answer will be read aloud. */
  isHeardAloud: boolean;
  /** A sentence that names no torrent is left as free text. */
  passesOn: boolean;
}

/** What is said back. It has no data, since a tool's holds release names. */
export interface SpokenReply extends Pick<Outcome, 'status' | 'summary' | 'code' | 'planId'> {
  /** If it is a question: answers the speaker's next message, or gives `undefined` if that is no answer to it. */
  followUp?: (speaker: Speaker, text: string) => Promise<SpokenReply | undefined>;
}

/** The part of a sentence that names what it is about. */
export interface NameSlot {
  name: string;
  /** The whole sentence. */
  text: string;
  withFiles: boolean;
  /** The wording is also everyday talk ("stop X"), so it is ours only if the name clearly fits something. */
  everyday: boolean;
}

/** The sentences of an intent are under its name in each language's `sentences.ts`. */
export type Intent = { name: string } & (
  | { answer(speaker: Speaker): Promise<SpokenReply> }
  | {
      /** An order is never taken from a question or a negation. */
      isOrder: boolean;
      /** The sentence may end in "with its files". */
      takesFiles?: boolean;
      /** `undefined` leaves the sentence as free text. */
      answerAbout(speaker: Speaker, slot: NameSlot): Promise<SpokenReply | undefined>;
      answerAboutAll(speaker: Speaker): Promise<SpokenReply>;
    }
);
