import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { skip } from '../torrents/batch.ts';
import { toTorrent } from '../torrents/view.ts';
import type { CleanupParts } from './parts.ts';

/** A test of the filters that chose the torrents. It adds each torrent that fails to `skipped`. */
export function stillMatching(
  parts: CleanupParts,
  filters: readonly unknown[],
  skipped: Skip[],
): (listed: ListedTorrent) => boolean {
  const match = parts.conditions.compile(...filters);
  return (listed) => {
    const matches = match.test(toTorrent(parts, listed, false), parts.clock.now(), {}) === true;
    if (!matches) skipped.push(skip(listed.entry, 'no_longer_matches'));
    return matches;
  };
}
