import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Text } from '../../locales/text.ts';

/** What a watching node is told. */
export interface WatchEvent {
  event: string;
  summary: Text;
  torrents: ListedTorrent[];
}
