import * as Type from '@sinclair/typebox';
import type { AuditEntry } from '../../core/audit/audit.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { iso } from '../../lib/clock.ts';
import { foldForSearch } from '../../lib/fold.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import type { Finding } from './findings.ts';
import { titleOf } from './notices.ts';
import type { FeedToolParts } from './parts.ts';
import { FEED_NAME, showRelease } from './tools.ts';

export interface Explanation extends ShownRelease, Omit<Finding, 'why'> {
  feed: string;
  reason: string;
}

const MOST_IN_AUDIT = 20;

export const ITEM_TITLE = Type.String({ minLength: 1, maxLength: 1000, description: 'Text that the title contains.' });

export const feedExplain = defineReadTool({
  name: 'feed_explain',
  description: "Tells for a feed's recent items which rule took or dropped each, or that it was already seen.",
  effect: 'read',
  schema: Arguments({
    feed: Type.Optional(FEED_NAME),
    title: Type.Optional(ITEM_TITLE),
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
      for (const { item, why, ...finding } of await feed.explain((each) => foldForSearch(each).includes(part))) {
        if ((verdict ?? finding.verdict) !== finding.verdict || (total += 1) > limit) continue;
        only = t('common.labelled', { label: titleOf(item.release), text: why });
        const reason = redaction.text(render(why, context.principal.language));
        data.push({ ...showRelease(parts, item.release, context), feed: feed.settings.name, ...finding, reason });
      }
    }
    const found = t('feeds.foundItems', { n: total });
    return { status: 'done', summary: total === 1 && only ? only : found, data, total };
  },
});

/**
 * The recent items with all these words in their titles that have not come, as entries for a search of the audit.
 * Writing one for each item that a filter drops would wear out an SD card.
 */
export async function searchItems(parts: FeedToolParts, text: string, language: Language): Promise<AuditEntry[]> {
  const { feeds, redaction, clock } = parts;
  const words = foldForSearch(text).split(' ').filter(Boolean);
  const entries: AuditEntry[] = [];
  const matches = (title: string): boolean => {
    const folded = foldForSearch(title);
    // Redacted as well, or a search could spell out a passkey that a title quotes.
    return words.every((word) => folded.includes(word) && foldForSearch(redaction.text(title)).includes(word));
  };
  for (const feed of words.length > 0 ? feeds.all() : []) {
    for (const { item, verdict, rule, outcome, code, why } of await feed.explain(matches)) {
      if (verdict === 'taken' && code === null) continue;
      const title = redaction.text(item.release.title);
      const found = t('feedItems.inFeed', { title: titleOf({ title }), feed: plain(feed.settings.name, 60), why });
      const count = entries.push({
        time: iso(feed.polledAt ?? clock.now()),
        who: 'flow',
        kind: 'flow',
        door: 'feed',
        tool: 'rss_trigger',
        outcome: verdict === 'waiting' || outcome === 'retry' ? 'pending' : 'refused',
        code: code ?? rule,
        summary: redaction.render(found, language),
        feedItem: { feed: feed.settings.id, title },
      });
      if (count === MOST_IN_AUDIT) return entries;
    }
  }
  return entries;
}
