import type { ListedTorrent } from '../../../connectors/downloaders/downloader.ts';
import type { SkipReason } from '../../torrents/batch.ts';
import type { CleanupParts } from '../parts.ts';

/** A doubt that does not stop a deletion. The approver is warned of it, and no standing rule covers it. */
export type Caveat = 'seed_time_unknown' | 'unfinished';

export type GuardVerdict = 'allow' | 'block' | Caveat;

/** What is known of a deletion as a whole. */
export interface GuardContext {
  /** The hashes that Sonarr and Radarr wait for. */
  queued: ReadonlySet<string>;
  /** Whether an owner is, or was, warned if this torrent is private and never finished. */
  mayBeUnfinished(torrent: ListedTorrent): boolean;
}

/** A reason not to delete a torrent. It is checked at planning, at approval, and when the torrent leaves the bin. */
export interface Guard {
  /** The code under which a blocked torrent is skipped. */
  reason: SkipReason;
  check(parts: CleanupParts, torrent: ListedTorrent, context: GuardContext): GuardVerdict | Promise<GuardVerdict>;
}
