import type { Needs } from '../../core/features/feature.ts';
import type { OrphanBin } from '../../files/orphans/bin.ts';
import type { ArrQueues } from '../arr/queues.ts';
import type { Torrents } from '../torrents/parts.ts';
import type { OrphanFolders } from './folders.ts';

export interface OrphanParts extends Torrents, Needs<'settings'> {
  arrQueues: ArrQueues;
  orphanFolders: OrphanFolders;
  orphanBin: OrphanBin;
  /** Runs whatever moves or erases orphans, one piece of work at a time. */
  inTurn: <T>(work: () => Promise<T>) => Promise<T>;
}
