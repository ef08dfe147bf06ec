import { segmentFor } from '../../core/journal/files.ts';

/** The event of a new plan. Features declare the others. */
export const APPROVAL_EVENT = 'approval';

/** Stands for the id in the topic of a reply to a request that has none. */
const NO_ID = 'none';

/**
 * Whether outside text can be one level of a topic. A broker drops a client that publishes a wildcard or a control
 * character, and a slash would reach into another client's topics or identities. The length is limited so that
 * `<client>/<speaker>` fits in a sender's id.
 */
export const isTopicLevel = (text: unknown): text is string =>
  typeof text === 'string' && text.length < 100 && /^[^/+#\p{C}]+$/u.test(text);

export type Topics = ReturnType<typeof topicsUnder>;

export function topicsUnder(base: string) {
  return {
    base,
    status: `${base}/status`,
    approvals: `${base}/approvals`,
    device: (kind: string, name: string) => `${base}/${kind}/${segmentFor(name)}`,
    allDevices: (kind: string) => `${base}/${kind}/+`,
    event: (event: string) => `${base}/event/${event}`,
    request: (client: string, tool: string) => `${base}/request/${client}/${tool}`,
    response: (client: string, id = NO_ID) => `${base}/response/${client}/${id}`,
  };
}

/** The levels of a topic that stand where a filter has `+`, or `undefined` if it does not match. */
export function match(filter: string, topic: string): string[] | undefined {
  const [expected, levels] = [filter.split('/'), topic.split('/')];
  const fits = expected.length === levels.length && expected.every((level, n) => level === '+' || level === levels[n]);
  return fits ? levels.filter((_, n) => expected[n] === '+') : undefined;
}
