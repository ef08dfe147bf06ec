import type { Answer } from '../gate/outcome.ts';
import type { Redaction } from './redaction.ts';
import { firstHalf } from '../../lib/truncate.ts';

export interface MqttReply extends Answer {
  /** `data` or `skipped` is only the start of the list, or was left out. */
  truncated?: true;
}

/** JSON for a topic, with known secrets and links taken out of every text in it. */
export const publicJson = (value: unknown, redaction: Redaction): string =>
  JSON.stringify(value, (_key, item: unknown) => (typeof item === 'string' ? redaction.text(item) : item));

/** A redacted copy of an answer, with its lists cut until it fits. */
export function truncateAnswer(answer: Answer, mostBytes: number, redaction: Redaction): MqttReply {
  let reply: MqttReply = answer;
  let json = publicJson(reply, redaction);
  while (Buffer.byteLength(json) > mostBytes) {
    const { data, skipped = [], summary } = reply;
    reply = { ...reply, truncated: true };
    const listed: unknown[] = Array.isArray(data) ? data : [];
    if (skipped.length > listed.length) reply.skipped = firstHalf(skipped);
    else if (listed.length > 0) Object.assign(reply, { data: firstHalf(listed), total: reply.total ?? listed.length });
    else if (data !== undefined) reply.data = undefined;
    else if (summary.length > 1) reply.summary = firstHalf(Array.from(summary)).join('');
    else break;
    json = publicJson(reply, redaction);
  }
  return JSON.parse(json) as MqttReply;
}
