import { isWithin } from '../lib/paths.ts';
import type { Seen } from '../connectors/downloaders/downloader.ts';
import type { Inventory } from './inventory.ts';

/** Whether a move has put this torrent onto other files, or may have. It holds until it is taken somewhere else. */
export function isMisplaced({ records }: Inventory, seen: Seen): boolean {
  const record = records.of(seen);
  if (record?.kind !== 'misplaced') return record?.kind === 'moving';
  return !seen.entry.complete || isWithin(seen.entry.path ?? record.folder, record.folder);
}
