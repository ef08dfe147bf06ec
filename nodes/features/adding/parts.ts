import type { BinItem, BinResult } from '../bin/contents.ts';
import type { BinStore } from '../bin/store.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import type { ContentCache } from './content.ts';
import type { AddEvents } from './events.ts';
import type { ReleaseCache } from './release-cache.ts';

export interface AddParts extends QuotaParts {
  releases: ReleaseCache;
  contents: ContentCache;
  addEvents: AddEvents;
  bin: BinStore;
  restoreTorrents: (items: readonly BinItem[]) => Promise<BinResult>;
}
