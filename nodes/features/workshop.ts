import type { Broadcast, Report } from '../lib/broadcast.ts';
import type { Clock } from '../lib/clock.ts';
import type { Text } from '../locales/text.ts';
import type { Torrent } from '../connectors/downloaders/contract.ts';
import type { Fleet } from '../connectors/downloaders/fleet.ts';
import type { Inventory } from '../files/inventory.ts';
import type { Offers } from './adding/release-cache.ts';
import type { Books } from './torrents/holdings.ts';
import type { Quotas } from './quotas/quotas.ts';

/** Something that happened without being asked for. An alert is news that the owner is told of. */
export interface News {
  event: string;
  summary: Text;
  downloader?: string;
  /** Without paths. */
  torrents?: Torrent[];
}

/** What the torrent tools work with. */
export interface Workshop {
  fleet: Fleet;
  books: Books;
  quotas: Quotas;
  offers: Offers;
  inventory: Inventory;
  alerts: Broadcast<News>;
  /** In lower case. */
  protectLabels: readonly string[];
  /** How long a private torrent must have seeded before it may be removed. */
  privateSeedMs: number;
  clock: Clock;
  /** Aborts when the hub closes. */
  closing: AbortSignal;
  report: Report;
}
