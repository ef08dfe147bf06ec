import type { Needs } from '../../core/features/feature.ts';
import type { Table } from '../../core/journal/table.ts';
import type { AddEvents } from '../adding/events.ts';
import type { ReleaseCache } from '../adding/release-cache.ts';
import type { FeedState } from './feed.ts';
import type { Feeds } from './feeds.ts';
import type { ItemRecord } from './history.ts';

export interface FeedParts extends Needs<'flows' | 'news' | 'alerts' | 'redaction'> {
  addEvents: AddEvents;
  releases: ReleaseCache;
  tables: { feeds: Table<FeedState>; feedItems: (feed: string) => Table<ItemRecord>; brought: Table<string> };
}

export type FeedToolParts = FeedParts & { feeds: Feeds };
