import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Text } from '../../locales/text.ts';

/** Something that happened without being asked for. An alert is news that the owner is told of. */
export interface News {
  event: string;
  summary: Text;
  downloader?: string;
  /** Without paths. */
  torrents?: Torrent[];
}
