import * as Type from '@sinclair/typebox';
import type { Verdict } from '../../connectors/feeds/filter.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { render, sentences, t, type Text } from '../../locales/text.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import { foldForSearch } from '../torrents/conditions.ts';
import { titleOf } from './add-tracker.ts';
import type { ItemRecord } from './history.ts';
import type { FeedToolParts } from './parts.ts';
import { FEED_NAME, showRelease } from './tools.ts';

export interface Explanation extends ShownRelease {
  feed: string;
  verdict: 'taken' | 'dropped' | 'seen' | 'waiting';
  /** The setting that took or dropped it; for one that was seen, `baseline` or `repeat`. */
  rule: string;
  /** What became of one that was taken. */
  outcome: ItemRecord['state'] | null;
  reason: string;
}

type Finding = Pick<Explanation, 'verdict' | 'rule' | 'outcome'> & { why: Text };

const OUTCOMES: Record<ItemRecord['state'], (code: string) => Text> = {
  baseline: () => t('feeds.itemInBaseline'),
  sent: () => t('feeds.itemSent'),
  adding: () => t('feeds.itemAdding'),
  added: () => t('feeds.itemAdded'),
  refused: (code) => t('feeds.itemRefused', { code }),
  retry: (code) => t('feeds.itemToRetry', { code }),
  gave_up: (code) => t('feeds.itemGivenUp', { code }),
};

function findingOf(record: ItemRecord | undefined, { take, rule, why }: Verdict, isRepeat: () => boolean): Finding {
  if (record && record.state !== 'baseline') {
    const outcome = OUTCOMES[record.state](record.code ?? '');
    const since = !take && t('feeds.itemDroppedNow');
    return { verdict: 'taken', rule, outcome: record.state, why: sentences(outcome, since, why) };
  }
  // A baseline item gets the filter's verdict too, so that an owner can try out a new filter.
  const seen = record && OUTCOMES.baseline('');
  if (!take) return { verdict: 'dropped', rule, outcome: null, why: sentences(why, seen) };
  if (seen) return { verdict: 'seen', rule: 'baseline', outcome: null, why: sentences(seen, why) };
  if (!isRepeat()) return { verdict: 'waiting', rule, outcome: null, why };
  return { verdict: 'seen', rule: 'repeat', outcome: null, why: t('feeds.itemIsRepeat') };
}

export const feedExplain = defineReadTool({
  name: 'feed_explain',
  description: "Tells for a feed's recent items which rule took or dropped each, or that it was already seen.",
  effect: 'read',
  schema: Arguments({
    feed: Type.Optional(FEED_NAME),
    title: Type.Optional(Type.String({ minLength: 1, maxLength: 1000, description: 'Text that the title contains.' })),
    verdict: Type.Optional(Choice(['taken', 'dropped', 'seen', 'waiting'])),
    limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 500, description: '50 if left out.' })),
  }),
  async run({ feed: name, title = '', verdict, limit = 50 }, context, parts: FeedToolParts) {
    const { feeds, redaction } = parts;
    const part = foldForSearch(title).trim();
    const data: Explanation[] = [];
    let total = 0;
    let only: Text | undefined;
    for (const feed of feeds.select(name)) {
      const filter = await feed.settings.filter.catch(() => undefined);
      if (!filter) continue;
      const isRepeat = feed.history.repeatTest();
      const sent = feeds.addTracker.sentBy(feed.history).map(({ item }) => item);
      const keys = new Set<string>();
      for (const item of [...feed.items, ...sent.toReversed(), ...feed.unlisted]) {
        const { key, release } = item;
        if (keys.has(key) || (part !== '' && !foldForSearch(release.title).includes(part))) continue;
        keys.add(key);
        const filtered = filter(release, parts.clock.now());
        const { why, ...finding } = findingOf(feed.history.records.get(key), filtered, () => isRepeat(item));
        if ((verdict ?? finding.verdict) !== finding.verdict || (total += 1) > limit) continue;
        only = t('common.labelled', { label: titleOf(release), text: why });
        const reason = redaction.text(render(why, context.principal.language));
        data.push({ ...showRelease(parts, release, context), feed: feed.settings.name, ...finding, reason });
      }
    }
    const found = t('feeds.foundItems', { n: total });
    return { status: 'done', summary: total === 1 && only ? only : found, data, total };
  },
});
