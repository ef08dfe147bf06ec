import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Text } from '../../locales/text.ts';

/** An event for a node that watches torrents. */
export interface WatchEvent {
  event: string;
  summary: Text;
  torrents: ListedTorrent[];
}
