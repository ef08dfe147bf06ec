import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import type { Needs } from '../../core/features/feature.ts';
import type { Tables } from '../../core/journal/table.ts';
import type { Inventory } from '../../files/inventory.ts';
import type { BinnedTorrents } from './binned.ts';
import type { Holdings } from './holdings.ts';
import type { Losses } from './losses.ts';
import type { Protections } from './protections.ts';
import type { TORRENT_TABLES } from './tables.ts';

/** What the torrents feature gives to those that need it. */
export interface Torrents {
  downloaders: DownloaderRegistry;
  holdings: Holdings;
  binned: BinnedTorrents;
  inventory: Inventory;
  protections: Protections;
  losses: Losses;
}

export interface TorrentParts extends Torrents, Needs<'conditions' | 'flows' | 'news' | 'alerts'> {
  tables: Tables<typeof TORRENT_TABLES>;
}
