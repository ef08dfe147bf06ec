import type { FeedItem } from '../../connectors/feeds/read.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { verdictOn, type Decision, type DecisionContext } from './decide.ts';
import { lacksRoom, type ItemRecord } from './record.ts';

type Outcome = Exclude<ItemRecord['state'], 'held'>;

/** What has become of an item, or will at the next poll. */
export interface Finding {
  verdict: 'taken' | 'dropped' | 'seen' | 'waiting';
  /** The setting that took, dropped or holds it; for one that was seen, `baseline`, `repeat` or `once`. */
  rule: string;
  /** What became of one that was taken. */
  outcome: Outcome | null;
  /** Why its add did not happen, or `dead` for a download that failed. */
  code: string | null;
  why: Text;
}

const OUTCOMES: Record<Outcome, (code: string) => Text> = {
  baseline: () => t('feeds.itemInBaseline'),
  sent: () => t('feeds.itemSent'),
  adding: () => t('feeds.itemAdding'),
  added: (code) => (code === 'dead' ? t('feedItems.itemDied') : t('feeds.itemAdded')),
  refused: (code) => t('feeds.itemRefused', { code }),
  retry: (code) => (lacksRoom(code) ? t('feedItems.itemWaitsForRoom', { code }) : t('feeds.itemToRetry', { code })),
  gave_up: (code) => (code === 'link_lost' ? t('feedItems.linkLost') : t('feeds.itemGivenUp', { code })),
};

export function findingOf(
  { key, release }: FeedItem,
  decision: Decision | undefined,
  context: DecisionContext,
): Finding {
  const record = context.history.records.get(key);
  const unsent = { outcome: null, code: null };
  if (decision && (!record || record.state === 'held' || decision.rule === 'once')) {
    const { action, rule, why } = decision;
    const verdict = action === 'drop' ? 'dropped' : action === 'send' || rule === 'waitFor' ? 'waiting' : 'seen';
    return { verdict, rule, ...unsent, why };
  }
  const { take, rule, why } = verdictOn(release, context, record?.since);
  if (record && record.state !== 'baseline' && record.state !== 'held') {
    const { state, code = null } = record;
    const since = !take && t('feeds.itemDroppedNow');
    return { verdict: 'taken', rule, outcome: state, code, why: sentences(OUTCOMES[state](code ?? ''), since, why) };
  }
  // A baseline item gets the filter's verdict too, so that an owner can try out a new filter.
  const seen = record?.state === 'baseline' && OUTCOMES.baseline('');
  if (!take) return { verdict: 'dropped', rule, ...unsent, why: sentences(why, seen) };
  if (seen) return { verdict: 'seen', rule: 'baseline', ...unsent, why: sentences(seen, why) };
  return { verdict: 'waiting', rule, ...unsent, why };
}
