import { isWithin } from '../lib/paths.ts';
import type { ListedTorrent } from '../connectors/downloaders/downloader.ts';
import type { Inventory } from './inventory.ts';

/** Whether a move has put this torrent onto other files, or may have. It holds until it is taken somewhere else. */
export function isMisplaced({ records }: Inventory, listed: ListedTorrent): boolean {
  const record = records.of(listed);
  if (record?.kind !== 'misplaced') return record?.kind === 'moving';
  return !listed.entry.complete || isWithin(listed.entry.path ?? record.folder, record.folder);
}
