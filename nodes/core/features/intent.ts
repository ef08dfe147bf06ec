import type { Outcome } from '../gate/outcome.ts';
import type { CallTool } from '../gate/tool.ts';

/** Who said or typed a sentence. */
export interface Speaker {
  /** Calls a tool through the gate, as the sender. */
  call: CallTool;
  may(tool: { name: string }): boolean;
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
}

/** What is said back. It has no `data`, since a tool's data holds release names. */
export interface SpokenReply extends Pick<Outcome, 'status' | 'summary' | 'code' | 'planId'> {
  /**
   * Set if the reply is a question. Handles the speaker's next message, or gives `undefined` if that is not an answer.
   */
  followUp?: (speaker: Speaker, text: string) => Promise<SpokenReply | undefined>;
}

/** The part of a sentence that names what it is about. */
export interface NameSlot {
  name: string;
  /** The whole sentence. */
  text: string;
  withFiles: boolean;
  /** The wording is also everyday talk ("stop X"), so it counts as this intent only if the name clearly matches. */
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
