import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Test, Truth } from '../../core/features/condition.ts';
import type { Needs } from '../../core/features/feature.ts';
import type { Rule } from '../../core/features/rules.ts';
import type { Text } from '../../locales/text.ts';
import type { Torrents } from './parts.ts';
import { toTorrent } from './view.ts';

export type MatchingParts = Pick<Torrents, 'holdings'> & Needs<'conditions'>;

export interface Match<T> {
  listed: T;
  /** The conditions that it met, in words. */
  reasons(): Text[];
}

const NOTHING_LOOKED_UP = {};

/**
 * The torrents that meet their rule, in their order. A lookup is costly, so it is asked only about those that the list
 * leaves undecided.
 */
export async function findMatches<T extends ListedTorrent>(
  parts: MatchingParts,
  torrents: Iterable<T>,
  ruleOf: (listed: T) => Rule,
): Promise<Match<T>[]> {
  const now = parts.clock.now();
  const open: { listed: T; rule: Rule; facts: Parameters<Test>; truth: Truth }[] = [];
  for (const listed of torrents) {
    const rule = ruleOf(listed);
    // Most of a large library is ruled out by its entries, which need no copy.
    const truth = rule.test(listed.entry, now, NOTHING_LOOKED_UP);
    if (truth === false) continue;
    const facts: Parameters<Test> = [truth ? listed.entry : toTorrent(parts, listed, false), now, NOTHING_LOOKED_UP];
    open.push({ listed, rule, facts, truth: truth ?? rule.test(...facts) });
  }
  for (const [key, lookup] of parts.conditions.lookups) {
    const asked = open.filter(({ truth, rule }) => truth === null && rule.lookups.includes(key));
    const answers = asked.length > 0 ? await lookup(asked.map(({ listed }) => listed)) : [];
    asked.forEach((each, index) => {
      each.facts[2] = { ...each.facts[2], [key]: answers[index] };
      each.truth = each.rule.test(...each.facts);
    });
  }
  return open
    .filter(({ truth }) => truth)
    .map(({ listed, rule, facts }) => ({ listed, reasons: () => rule.describe(facts) }));
}
