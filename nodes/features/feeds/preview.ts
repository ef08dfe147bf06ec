import type { Filter } from '../../connectors/feeds/filter.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { decide, verdictOn, type DecisionContext } from './decide.ts';
import type { Feed, FeedSettings } from './feed.ts';
import { findingOf } from './findings.ts';
import type { FeedRules } from './rules.ts';
import type { TakenParts } from './series/taken.ts';

interface PreviewRequest extends Pick<FeedSettings, 'url' | 'firstRun'> {
  listed: readonly FeedItem[];
  filter: Filter;
  rules: FeedRules;
  now: number;
  /** The node's feed and its hub's episodes, if they are deployed. */
  feed: Feed | undefined;
  taken: TakenParts | undefined;
  /** Why the quota that the node is wired to would refuse something of this size. */
  refusalOf(bytes: number): Text | undefined;
}

export interface PreviewRow {
  title: string;
  /** It passes the filters. */
  passes: boolean;
  /** The next poll sends it, and nothing is known to stand in its way. */
  comes: boolean;
  why: Text;
}

const NOT_DEPLOYED: Omit<DecisionContext, 'filter' | 'rules' | 'now' | 'isFirst'> = {
  history: { records: new Map(), repeatTest: () => () => false, idOf: String },
  taken: { rows: new Map(), mayFail: () => false },
  everyMs: 0,
  isManual: false,
  isBeingAdded: () => false,
  fits: () => false,
};

/** What the next poll would do with each listed item, under settings that are not yet deployed. */
export async function preview(request: PreviewRequest): Promise<PreviewRow[]> {
  const { listed, filter, rules, now, feed } = request;
  const { items, isFirstPoll } = feed?.recognize(request.url, listed) ?? { items: listed, isFirstPoll: true };
  const deployed = feed?.sender.contextFor(filter) ?? NOT_DEPLOYED;
  const context: DecisionContext = {
    ...deployed,
    filter,
    rules,
    now,
    isFirst: true,
    taken: request.taken ?? deployed.taken,
  };
  const isSkipped = ({ key }: FeedItem): boolean =>
    isFirstPoll && request.firstRun === 'skip' && !context.history.records.has(key);
  const open = items.filter((item) => !isSkipped(item));
  const decisions = await decide(feed?.sender.withOwed(open).values() ?? open, context);
  return items.map((item) => {
    const { title, sizeBytes } = item.release;
    const { take: passes, why } = verdictOn(item.release, context);
    if (isSkipped(item))
      return { title, passes, comes: false, why: passes ? sentences(t('feedItems.firstPollSkips'), why) : why };
    const decision = decisions.get(item.key);
    const isSent = decision?.action === 'send';
    const refusal = isSent && sizeBytes !== null ? request.refusalOf(sizeBytes) : undefined;
    return { title, passes, comes: isSent && !refusal, why: refusal ?? findingOf(item, decision, context).why };
  });
}
