import type { ListedTorrent } from '../../../connectors/downloaders/downloader.ts';
import type { Text } from '../../../locales/text.ts';
import type { SkipReason } from '../../torrents/batch.ts';
import type { CleanupParts } from '../parts.ts';

/** `unknown` allows the deletion, with a warning. */
export type GuardVerdict = 'allow' | 'block' | 'unknown';

/** A reason not to delete a torrent. It is checked when a deletion is planned, and again when it runs. */
export interface Guard {
  /** The code under which a blocked torrent is skipped. */
  reason: SkipReason;
  check(parts: CleanupParts, torrent: ListedTorrent): GuardVerdict | Promise<GuardVerdict>;
  /** What the approver is told when the verdict on `n` of the plan's torrents is `unknown`. */
  warning?(n: number): Text;
}
