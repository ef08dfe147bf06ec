import type { Needs } from '../../core/features/feature.ts';
import type { Queues } from '../../lib/queues.ts';
import type { CleanupParts } from '../cleanup/parts.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import type { BinContents } from './contents.ts';
import type { BinStore } from './store.ts';

export interface BinParts extends CleanupParts, QuotaParts, Needs<'gate' | 'plans' | 'flows'> {
  bin: BinStore;
  binnedOrphans: BinContents;
  /** Orders each downloader's restores, by its name. */
  restores: Queues;
}
