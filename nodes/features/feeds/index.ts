import * as Type from '@sinclair/typebox';
import { defineFeature } from '../../core/features/feature.ts';
import { defineSplitTable, defineTable } from '../../core/journal/table.ts';
import { adding } from '../adding/index.ts';
import { FEED_COMMANDS } from './commands.ts';
import { feedExplain } from './explain.ts';
import { FeedState } from './feed.ts';
import { Feeds } from './feeds.ts';
import { ItemRecord } from './history.ts';
import { feedList, feedStart, feedStop, rssTrigger } from './tools.ts';

/** Polling feeds, and recording what becomes of their items. */
export const feeds = defineFeature({
  needs: [adding, 'flows', 'news', 'alerts', 'redaction'],
  tables: {
    feeds: defineTable(FeedState),
    feedItems: defineSplitTable(ItemRecord),
    /** By a torrent's hash: the item that claimed it, as `<feed id>/<item key>`. */
    brought: defineTable(Type.String()),
  },
  start: (parts) => ({ feeds: new Feeds(parts) }),
}).declare({
  tools: [feedList, feedExplain, rssTrigger, feedStart, feedStop],
  commands: FEED_COMMANDS,
});
