import type { Answer } from '../../core/gate/outcome.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';

export interface Reply extends Answer {
  /** `data` or `skipped` is only the start of the list, or was left out. */
  truncated?: true;
}

/** JSON for a topic, with known secrets and links taken out of every text in it. */
export const publicJson = (value: unknown, redaction: Redaction): string =>
  JSON.stringify(value, (_key, item: unknown) => (typeof item === 'string' ? redaction.text(item) : item));

const half = <T>(list: readonly T[]): T[] => list.slice(0, list.length >> 1);

/** A redacted copy of an answer, with its lists cut until it fits. */
export function fit(answer: Answer, mostBytes: number, redaction: Redaction): Reply {
  let reply: Reply = answer;
  let json = publicJson(reply, redaction);
  while (Buffer.byteLength(json) > mostBytes) {
    const { data, skipped = [], summary } = reply;
    reply = { ...reply, truncated: true };
    const listed: unknown[] = Array.isArray(data) ? data : [];
    if (skipped.length > listed.length) reply.skipped = half(skipped);
    else if (listed.length > 0) Object.assign(reply, { data: half(listed), total: reply.total ?? listed.length });
    else if (data !== undefined) reply.data = undefined;
    else if (summary.length > 1) reply.summary = half(Array.from(summary)).join('');
    else break;
    json = publicJson(reply, redaction);
  }
  return JSON.parse(json) as Reply;
}
