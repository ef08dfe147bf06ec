import { isWithin } from '../lib/paths.ts';
import type { ListedTorrent } from '../connectors/downloaders/downloader.ts';
import type { Inventory } from './inventory.ts';

/**
 * Whether a move has put this torrent onto other files, or may have. That stays true until the torrent is complete in
 * another folder.
 */
export function isMisplaced({ records }: Inventory, listed: ListedTorrent): boolean {
  if (records.isUnreadable(listed)) return true;
  const record = records.of(listed);
  if (record?.kind !== 'misplaced') return record?.kind === 'moving';
  return !listed.entry.complete || isWithin(listed.entry.path ?? record.folder, record.folder);
}
