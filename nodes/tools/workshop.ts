import type { Broadcast, Report } from '../basics/broadcast.ts';
import type { Clock } from '../basics/clock.ts';
import type { Words } from '../basics/words.ts';
import type { Torrent } from '../downloaders/contract.ts';
import type { Fleet } from '../downloaders/fleet.ts';
import type { Inventory } from '../files/inventory.ts';
import type { Offers } from './add/offers.ts';
import type { Books } from './quota/books.ts';
import type { Quotas } from './quota/quotas.ts';

/** Something that happened without being asked for. An alert is news that the owner is told of. */
export interface News {
  event: string;
  summary: Words;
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
