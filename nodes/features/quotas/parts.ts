import type { Needs } from '../../core/features/feature.ts';
import type { BinSpace } from '../bin/space.ts';
import type { Torrents } from '../torrents/parts.ts';
import type { Quotas } from './quotas.ts';

export interface QuotaParts extends Torrents, Needs<'alerts'> {
  quotas: Quotas;
  binSpace: BinSpace;
}
