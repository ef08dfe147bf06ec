import * as Type from '@sinclair/typebox';
import { defineFeature } from '../../core/features/feature.ts';
import { defineSplitTable, defineTable } from '../../core/journal/table.ts';
import { adding } from '../adding/index.ts';
import { quotas } from '../quotas/index.ts';
import { torrents } from '../torrents/index.ts';
import { FEED_COMMANDS } from './commands.ts';
import { FeedDownload } from './downloads.ts';
import { feedExplain, searchItems } from './explain.ts';
import { Feeds } from './feeds.ts';
import { FEED_INTENTS } from './intents.ts';
import { KeptItem } from './kept.ts';
import { ItemRecord } from './record.ts';
import { TakenPart } from './series/taken.ts';
import { FeedState } from './state.ts';
import { feedTake } from './take.ts';
import { feedList, feedStart, feedStop, rssTrigger } from './tools.ts';

/** Polling feeds, and recording what becomes of their items. */
export const feeds = defineFeature({
  needs: [torrents, quotas, adding, 'flows', 'news', 'alerts', 'redaction', 'audit', 'gate', 'settings'],
  tables: {
    feeds: defineTable(FeedState),
    feedItems: defineSplitTable(ItemRecord),
    feedKept: defineSplitTable(KeptItem),
    feedParts: defineTable(TakenPart),
    feedDownloads: defineTable(FeedDownload),
    /** By a torrent's hash: the item that claimed it, as `<feed id>/<item key>`. */
    brought: defineTable(Type.String()),
  },
  start(given) {
    const parts = { ...given, feeds: new Feeds(given) };
    parts.audit.unwrittenSources.push((text, language) => searchItems(parts, text, language));
    return { feeds: parts.feeds };
  },
}).declare({
  tools: [feedList, feedExplain, rssTrigger, feedTake, feedStart, feedStop],
  commands: FEED_COMMANDS,
  intents: FEED_INTENTS,
});
