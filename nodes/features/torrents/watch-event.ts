import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Text } from '../../locales/text.ts';

/** An event for a node that watches torrents. */
export interface WatchEvent {
  event: string;
  summary: Text;
  torrents: ListedTorrent[];
}

/** The groups of torrents that each make one event. */
export const groupsOf = <T>(torrents: T[], { perTorrent }: { perTorrent?: boolean }): T[][] =>
  perTorrent ? torrents.map((torrent) => [torrent]) : [torrents];
