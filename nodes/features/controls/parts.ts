import type { Needs } from '../../core/features/feature.ts';
import type { Tables } from '../../core/journal/table.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import type { CONTROL_TABLES } from './tables.ts';

export interface ControlParts extends QuotaParts, Needs<'gate'> {
  tables: Tables<typeof CONTROL_TABLES>;
}
