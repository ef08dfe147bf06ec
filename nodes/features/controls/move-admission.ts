import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { parentOf } from '../../lib/paths.ts';
import { floorRefusal, quotaRefusal, pendingBytes, readCapacity } from '../quotas/admission.ts';
import type { QuotaParts } from '../quotas/parts.ts';

/** Two readings of free space that are this close are taken to be of one disk, where a move needs no space. */
const SAME_DISK_BYTES = 500e6;

/** The quota that a torrent would newly come under. One that leaves a quota's folder still counts there. */
function quotaEntered(
  { holdings, quotas }: QuotaParts,
  { downloader, entry }: ListedTorrent,
  folder: string,
): Quota | undefined {
  const quota = quotas.covering(folder);
  const own = holdings.holdingOf(downloader.name, entry)?.quota ?? quotas.covering(entry.path ?? '')?.name;
  return quota?.name === own ? undefined : quota;
}

export async function spaceRefusal(
  parts: QuotaParts,
  listed: ListedTorrent,
  folder: string,
): Promise<Outcome | undefined> {
  const { downloader, entry } = listed;
  const bytes = entry.sizeBytes ?? 0;
  const capacity = await readCapacity(parts, downloader, quotaEntered(parts, listed, folder), folder);
  const refusal = quotaRefusal(parts, capacity.quota, bytes);
  if (refusal || capacity.freeBytes === null) return refusal;
  const here = await downloader.probe.freeSpace(parentOf(entry.path ?? ''));
  if (here !== null && Math.abs(here - capacity.freeBytes) < SAME_DISK_BYTES) return undefined;
  return floorRefusal({ ...capacity, freeElsewhere: undefined }, pendingBytes(parts, downloader), bytes);
}

/** Records the move in the holdings before it is made. Returns the undo, or the refusal if it no longer fits. */
export function reserveForMove(parts: QuotaParts, listed: ListedTorrent, folder: string): (() => void) | Outcome {
  const { holdings } = parts;
  const { downloader, entry } = listed;
  const holding = holdings.holdingOf(downloader.name, entry);
  const entered = quotaEntered(parts, listed, folder);
  const refusal = quotaRefusal(parts, entered, entry.sizeBytes ?? 0);
  if (refusal) return refusal;
  if (holding) {
    holdings.update(holding, {
      folder,
      ...(entered && { quota: entered.name, bytes: entry.sizeBytes ?? holding.bytes }),
    });
    return () => holdings.update(holding, { folder: holding.folder, quota: holding.quota });
  }
  if (!entered) return () => {};
  const { id, name, sizeBytes } = entry;
  const usage = { owner: null, quota: entered.name, folder, bytes: sizeBytes ?? 0 };
  const reservation = { downloader: downloader.name, ids: [id], name, ...usage };
  holdings.reserve(reservation);
  holdings.settle(reservation, entry);
  return () => holdings.settle(reservation, 'failed');
}
