import type { Seen } from '../../connectors/downloaders/downloader.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { parentOf } from '../../lib/paths.ts';
import { floorRefusal, quotaRefusal, stillToCome, surveyPlace } from '../quotas/admission.ts';
import type { QuotaParts } from '../quotas/parts.ts';

/** Two readings of free space that are this close are taken to be of one disk, where a move takes no room. */
const SAME_DISK_BYTES = 500e6;

/** The quota that a torrent would newly come under. One that leaves a quota's folder still counts there. */
function quotaEntered(
  { holdings, quotas }: QuotaParts,
  { downloader, entry }: Seen,
  folder: string,
): Quota | undefined {
  const quota = quotas.covering(folder);
  const own = holdings.holdingOf(downloader.name, entry)?.quota ?? quotas.covering(entry.path ?? '')?.name;
  return quota?.name === own ? undefined : quota;
}

export async function lackOfRoom(parts: QuotaParts, seen: Seen, folder: string): Promise<Outcome | undefined> {
  const { downloader, entry } = seen;
  const bytes = entry.sizeBytes ?? 0;
  const place = await surveyPlace(parts, downloader, quotaEntered(parts, seen, folder), folder);
  const refusal = quotaRefusal(parts, place.quota, bytes);
  if (refusal || place.freeBytes === null) return refusal;
  const here = await downloader.probe.freeSpace(parentOf(entry.path ?? ''));
  if (here !== null && Math.abs(here - place.freeBytes) < SAME_DISK_BYTES) return undefined;
  return floorRefusal(place, stillToCome(parts, downloader), bytes);
}

/** Holdings the move before it is made, and returns what undoes that; or the refusal, if the room has gone meanwhile. */
export function book(parts: QuotaParts, seen: Seen, folder: string): (() => void) | Outcome {
  const { holdings } = parts;
  const { downloader, entry } = seen;
  const holding = holdings.holdingOf(downloader.name, entry);
  const entered = quotaEntered(parts, seen, folder);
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
  const share = { owner: null, quota: entered.name, folder, bytes: sizeBytes ?? 0 };
  const reservation = { downloader: downloader.name, ids: [id], name, ...share };
  holdings.reserve(reservation);
  holdings.settle(reservation, entry);
  return () => holdings.settle(reservation, 'failed');
}
