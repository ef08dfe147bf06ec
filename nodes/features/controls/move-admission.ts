import { parentOf } from '../../lib/paths.ts';
import type { Outcome } from '../../core/gate/tool.ts';
import type { Quota } from '../quotas/quotas.ts';
import { floorRefusal, quotaRefusal, stillToCome, surveyPlace } from '../quotas/admission.ts';
import type { Seen } from '../torrents/view.ts';
import type { Workshop } from '../workshop.ts';

/** Two readings of free space that are this close are taken to be of one disk, where a move takes no room. */
const SAME_DISK_BYTES = 500e6;

/** The quota that a torrent would newly come under. One that leaves a quota's folder still counts there. */
function quotaEntered({ books, quotas }: Workshop, { downloader, entry }: Seen, folder: string): Quota | undefined {
  const quota = quotas.covering(folder);
  const own = books.holdingOf(downloader.name, entry)?.quota ?? quotas.covering(entry.path ?? '')?.name;
  return quota?.name === own ? undefined : quota;
}

export async function lackOfRoom(workshop: Workshop, seen: Seen, folder: string): Promise<Outcome | undefined> {
  const { downloader, entry } = seen;
  const bytes = entry.sizeBytes ?? 0;
  const place = await surveyPlace(workshop, downloader, quotaEntered(workshop, seen, folder), folder);
  const refusal = quotaRefusal(workshop, place.quota, bytes);
  if (refusal || place.freeBytes === null) return refusal;
  const here = await downloader.probe.freeSpace(parentOf(entry.path ?? ''));
  if (here !== null && Math.abs(here - place.freeBytes) < SAME_DISK_BYTES) return undefined;
  return floorRefusal(place, stillToCome(workshop, downloader), bytes);
}

/** Books the move before it is made, and returns what undoes that; or the refusal, if the room has gone meanwhile. */
export function book(workshop: Workshop, seen: Seen, folder: string): (() => void) | Outcome {
  const { books } = workshop;
  const { downloader, entry } = seen;
  const holding = books.holdingOf(downloader.name, entry);
  const entered = quotaEntered(workshop, seen, folder);
  const refusal = quotaRefusal(workshop, entered, entry.sizeBytes ?? 0);
  if (refusal) return refusal;
  if (holding) {
    books.update(holding, { folder, ...(entered && { quota: entered.name, bytes: entry.sizeBytes ?? holding.bytes }) });
    return () => books.update(holding, { folder: holding.folder, quota: holding.quota });
  }
  if (!entered) return () => {};
  const { id, name, sizeBytes } = entry;
  const share = { owner: null, quota: entered.name, folder, bytes: sizeBytes ?? 0 };
  const reservation = { downloader: downloader.name, ids: [id], name, ...share };
  books.reserve(reservation);
  books.settle(reservation, entry);
  return () => books.settle(reservation, 'failed');
}
