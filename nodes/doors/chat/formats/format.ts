import type { Outcome } from '../../../core/gate/outcome.ts';
import type { Outgoing } from '../../../core/notices/channels.ts';
import type { Text } from '../../../locales/text.ts';

export type MessageProperties = Record<string, unknown>;

export type IncomingChat =
  /** `overheard`: others are in the chat, so a stranger is not told that they were refused. */
  | { id: string; text: string; overheard?: boolean }
  /** From a person, but not their own words as text. */
  | { id: string; refusal: Outcome }
  /** From nobody in particular, or not meant for us. */
  | { ignored: Text };

/** One platform's message shapes. */
export interface ChatFormat {
  /** Throws a `Fault` for a message that is not of this platform at all. */
  read(msg: MessageProperties): IncomingChat;
  /** The properties of each message to send, in order. Throws a `Fault` when there is no way to that id. */
  write(id: string, outgoing: Outgoing): MessageProperties[];
}
