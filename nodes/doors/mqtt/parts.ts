import type { Answer } from '../../core/gate/outcome.ts';
import type { Core } from '../../core/hub/core.ts';
import type { Sender } from '../../core/people.ts';
import type { ChatParts } from '../chat/conversation.ts';
import type { Topics } from './topics.ts';

export const CHANNEL = 'mqtt';

/** The flow behind the bridge's output, which gets the sentences that nothing here understands. */
export interface WiredFlow {
  answerWithinMs: number;
  isWired(): boolean;
  pass(sentence: { text: string; sender: Sender; requestId: string }): void;
  /** Reads from a message of the flow which request it answers, and with what outcome. */
  read(msg: object | undefined): { requestId?: unknown } & Partial<Pick<Answer, 'status' | 'code' | 'planId'>>;
}

export interface BridgeParts {
  hub: Core & ChatParts;
  /** The bridge's node, whose grant applies to unlisted clients. */
  node: string;
  topics: Topics;
  flow: WiredFlow;
  answered(identity: string, answer: Answer): void;
}

/**
 * A speaker that is not listed falls back to its client if that is. Otherwise a client with few rights could get the
 * bridge's role by naming any speaker.
 */
export function senderFor({ hub, node }: Pick<BridgeParts, 'hub' | 'node'>, client: string, speaker?: string): Sender {
  const device: Sender = { channel: CHANNEL, id: client, kind: 'device', via: node };
  if (speaker === undefined) return device;
  const room = { ...device, id: `${client}/${speaker}` };
  return !hub.roles.personOf(room) && hub.roles.personOf(device) ? device : room;
}
