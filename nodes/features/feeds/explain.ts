import * as Type from '@sinclair/typebox';
import type { Verdict } from '../../connectors/feeds/filter.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { count, words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import { foldName } from '../torrents/conditions.ts';
import { titleOf } from './follow-up.ts';
import type { Fate } from './ledger.ts';
import type { FeedToolParts } from './parts.ts';
import { FEED_NAME, offerOf } from './tools.ts';

export interface Explanation extends ShownRelease {
  feed: string;
  verdict: 'taken' | 'dropped' | 'seen' | 'waiting';
  /** The setting that took or dropped it; for one that was seen, `baseline` or `repeat`. */
  rule: string;
  /** What became of one that was taken. */
  outcome: Fate['state'] | null;
  reason: string;
}

type Finding = Pick<Explanation, 'verdict' | 'rule' | 'outcome'> & { why: Text };

const OUTCOMES: Record<Fate['state'], (code: string) => Text> = {
  baseline: () => words('It was already seen: it was there at the first poll.', '已经见过：首次读取时它就在订阅里。'),
  sent: () => words('It was taken, and now counts as seen.', '已选中，此后视为已见过。'),
  adding: () => words('It was taken, and is being added.', '已选中，正在添加。'),
  added: () => words('It was taken and added, and now counts as seen.', '已选中并添加，此后视为已见过。'),
  refused: (code) => words(`It was taken, but its add was refused (${code}).`, `已选中，但添加被拒绝（${code}）。`),
  retry: (code) =>
    words(`It was taken but not added (${code}), and will be tried again.`, `已选中但未添加（${code}），稍后重试。`),
  gave_up: (code) =>
    words(`It was taken, but every try to add it failed (${code}).`, `已选中，但多次添加均失败（${code}）。`),
};

function findingOf(fate: Fate | undefined, { take, rule, why }: Verdict, isRepeat: () => boolean): Finding {
  if (fate && fate.state !== 'baseline') {
    const outcome = OUTCOMES[fate.state](fate.code ?? '');
    const since = !take && words('A rule would drop it now.', '按现在的规则会被排除。');
    return { verdict: 'taken', rule, outcome: fate.state, why: sentences(outcome, since, why) };
  }
  // The filters' word on a baseline item is what lets an owner try out a new filter.
  const seen = fate && OUTCOMES.baseline('');
  if (!take) return { verdict: 'dropped', rule, outcome: null, why: sentences(why, seen) };
  if (seen) return { verdict: 'seen', rule: 'baseline', outcome: null, why: sentences(seen, why) };
  if (!isRepeat()) return { verdict: 'waiting', rule, outcome: null, why };
  const repeat = words(
    'It was already seen, in another feed or as another item.',
    '已经见过：它曾出现在其他订阅或条目中。',
  );
  return { verdict: 'seen', rule: 'repeat', outcome: null, why: repeat };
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
    const part = foldName(title).trim();
    const data: Explanation[] = [];
    let total = 0;
    let only: Text | undefined;
    for (const feed of feeds.select(name)) {
      const filter = await feed.settings.filter.catch(() => undefined);
      if (!filter) continue;
      const isRepeat = feed.ledger.repeatTest();
      const sent = feeds.followUp.sentBy(feed.ledger).map(({ item }) => item);
      const keys = new Set<string>();
      for (const item of [...feed.items, ...sent.toReversed(), ...feed.former]) {
        const { key, release } = item;
        if (keys.has(key) || (part !== '' && !foldName(release.title).includes(part))) continue;
        keys.add(key);
        const ruling = filter(release, parts.clock.now());
        const { why, ...finding } = findingOf(feed.ledger.fates.get(key), ruling, () => isRepeat(item));
        if ((verdict ?? finding.verdict) !== finding.verdict || (total += 1) > limit) continue;
        const { en, zh } = titleOf(release);
        only = words(`${en}: ${why.en}`, `${zh}：${why.zh}`);
        const reason = redaction.text(why[context.principal.language]);
        data.push({ ...offerOf(parts, release, context), feed: feed.settings.name, ...finding, reason });
      }
    }
    const found = words(`Found ${count(total, 'recent item')}.`, `找到 ${total} 个近期条目。`);
    return { status: 'done', summary: total === 1 && only ? only : found, data, total };
  },
});
