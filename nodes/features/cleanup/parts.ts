import type { Needs } from '../../core/features/feature.ts';
import type { ArrQueues } from '../arr/queues.ts';
import type { Torrents } from '../torrents/parts.ts';

export interface CleanupParts extends Torrents, Needs<'settings' | 'conditions' | 'redaction'> {
  arrQueues: ArrQueues;
}
