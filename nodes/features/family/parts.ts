import type { Needs } from '../../core/features/feature.ts';
import type { Tables } from '../../core/journal/table.ts';
import type { ReleaseCache } from '../adding/release-cache.ts';
import type { ArrQueues } from '../arr/queues.ts';
import type { Quotas } from '../quotas/quotas.ts';
import type { Stalls } from '../stalls/stalls.ts';
import type { Torrents } from '../torrents/parts.ts';
import type { Family } from './family.ts';
import { FAMILY_TABLES } from './tables.ts';

export interface FamilyParts
  extends Torrents, Needs<'settings' | 'flows' | 'gate' | 'roles' | 'plans' | 'channels' | 'redaction'> {
  tables: Tables<typeof FAMILY_TABLES>;
  quotas: Quotas;
  releases: ReleaseCache;
  stalls: Stalls;
  arrQueues: ArrQueues;
  family: Family;
}
