import type { Filter, Verdict } from '../../connectors/feeds/filter.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { inSlices } from '../../lib/slices.ts';
import { formatDuration } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { FeedHistory } from './history.ts';
import { isOwed, isTooBig, type ItemRecord } from './record.ts';
import { nextTry, type RetryContext } from './retry.ts';
import type { FeedRules } from './rules.ts';
import { choose } from './series/choose.ts';
import type { Part } from './series/part.ts';
import type { TakenSoFar } from './series/taken.ts';

/** What a poll does with an item that is not settled. */
export interface Decision {
  item: FeedItem;
  /** As it was when the decision was made. */
  record: ItemRecord | undefined;
  /** A filter says `drop`. One that is skipped has come before, in this or another form. */
  action: 'send' | 'hold' | 'skip' | 'drop';
  rule: string;
  why: Text;
  part?: Part;
  isFree?: boolean;
}

export interface DecisionContext extends RetryContext {
  filter: Filter;
  rules: FeedRules;
  history: Pick<FeedHistory, 'records' | 'repeatTest' | 'idOf'>;
  taken: TakenSoFar;
  isBeingAdded(item: FeedItem): boolean;
}

/** The filters and `minFreeTime`. An item's age counts as it was at `since`, so it does not grow too old by waiting. */
export function verdictOn(
  release: Release,
  { filter, rules: { minFreeMs }, now }: Pick<DecisionContext, 'filter' | 'rules' | 'now'>,
  since = now,
): Verdict {
  const verdict = filter(release, Math.min(since, now));
  if (!verdict.take || minFreeMs === undefined || !release.freeleechUntil) return verdict;
  const leftMs = Date.parse(release.freeleechUntil) - now;
  if (leftMs > 0 && leftMs >= minFreeMs) return verdict;
  const why =
    leftMs > 0
      ? t('feedItems.freeEndsSoon', { left: formatDuration(leftMs), min: formatDuration(minFreeMs) })
      : t('feedItems.freeHasEnded');
  return { take: false, rule: 'minFreeTime', why };
}

function turnOf(item: FeedItem, record: ItemRecord | undefined, context: DecisionContext): ReturnType<typeof nextTry> {
  if (!record || record.state === 'held') return 'due';
  if (record.state === 'adding') return context.isBeingAdded(item) ? undefined : 'due';
  return isOwed(record) || isTooBig(record) ? nextTry(record, context) : undefined;
}

/** Changes nothing, so that a poll, `feed_explain` and the preview all say the same. The order is that of `items`. */
export async function decide(items: Iterable<FeedItem>, context: DecisionContext): Promise<Map<string, Decision>> {
  const { history, rules, taken, now } = context;
  const decisions = new Map<string, Decision>();
  let isRepeat: ((item: FeedItem) => boolean) | undefined;
  await inSlices(items, (item) => {
    const record = history.records.get(item.key);
    const turn = turnOf(item, record, context);
    if (!turn) return;
    const { take, rule, why } = verdictOn(item.release, context, record?.since);
    const action = take || record?.isAskedFor ? 'send' : 'drop';
    const decision: Decision = { item, record, action, rule, why, isFree: turn === 'early' };
    if (action === 'send' && (record?.tries ?? 0) === 0 && (isRepeat ??= history.repeatTest())(item))
      decisions.set(item.key, { ...decision, action: 'skip', rule: 'repeat', why: t('feeds.itemIsRepeat') });
    else decisions.set(item.key, decision);
  });
  if (!rules.following) return decisions;
  const candidates = [...decisions.values()]
    .filter(({ action }) => action === 'send')
    .map(({ item, record }) => ({ id: history.idOf(item.key), item, record }));
  for (const [key, choice] of await choose(candidates, taken, rules.following, now))
    Object.assign(decisions.get(key) ?? {}, choice);
  return decisions;
}
