import type { Needs } from '../../core/features/feature.ts';
import type { Table } from '../../core/journal/table.ts';
import type { AddEvents } from '../adding/events.ts';
import type { ReleaseCache } from '../adding/release-cache.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import type { FeedDownload } from './downloads.ts';
import type { Feeds } from './feeds.ts';
import type { KeptItem } from './kept.ts';
import type { ItemRecord } from './record.ts';
import type { TakenPart } from './series/taken.ts';
import type { FeedState } from './state.ts';

export interface FeedParts extends QuotaParts, Needs<'flows' | 'news' | 'redaction' | 'audit' | 'gate' | 'settings'> {
  addEvents: AddEvents;
  releases: ReleaseCache;
  tables: {
    feeds: Table<FeedState>;
    feedItems: (feed: string) => Table<ItemRecord>;
    feedKept: (feed: string) => Table<KeptItem>;
    feedParts: Table<TakenPart>;
    feedDownloads: Table<FeedDownload>;
    brought: Table<string>;
  };
}

export type FeedToolParts = FeedParts & { feeds: Feeds };
