import type { Needs } from '../../core/features/feature.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Torrents } from '../torrents/parts.ts';
import type { Outage } from './detector.ts';
import type { IdleTime } from './idle-times.ts';

export interface StallParts extends Torrents, Needs<'flows' | 'news'> {
  tables: { stalls: (downloader: string) => Table<IdleTime>; outages: Table<Outage> };
}
