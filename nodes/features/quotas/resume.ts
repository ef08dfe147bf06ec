import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack } from '../../connectors/downloaders/downloader.ts';
import { withResumable } from '../../files/resuming.ts';
import { floorRefusal, quotaRefusal, pendingBytes, readCapacity, type Capacity } from './admission.ts';
import { awaitSizeAgain, setStartWhenReady } from './magnets.ts';
import type { QuotaParts } from './parts.ts';
import { skip, skipBecause, type Batch } from '../torrents/batch.ts';

/** Resumes the torrents that would overwrite no file and that fit the limits, and skips the others. */
export function resumeSafely(parts: QuotaParts, downloader: Downloader, entries: readonly Entry[], batch: Batch) {
  return withResumable(parts.inventory, downloader, entries, (harmless, harmful) => {
    for (const entry of harmful) batch.skipped.push(skip(entry, 'target_taken'));
    return resumeWithinLimits(parts, downloader, harmless, batch);
  });
}

/** The limits are the quota and the free-space floor. A finished torrent always fits. */
function resumeWithinLimits(
  parts: QuotaParts,
  downloader: Downloader,
  entries: readonly Entry[],
  batch: Batch,
): Promise<{ sent: Entry[]; readBack: ReadBack } | undefined> {
  const { holdings, quotas } = parts;
  return downloader.lock.exclusive(async () => {
    const capacities = new Map<string, Capacity>();
    const sent: Entry[] = [];
    let pending = pendingBytes(parts, downloader, ({ state }) => state !== 'paused' && state !== 'error');
    for (const entry of entries) {
      // It may have been deleted while this waited for the lock.
      if (parts.binned.has({ downloader, entry })) {
        batch.skipped.push(skip(entry, 'gone'));
        continue;
      }
      const holding = holdings.holdingOf(downloader.name, entry);
      const quota = quotas.find(holding?.quota);
      if (!entry.complete) {
        const key = `${quota?.name}/${holding?.folder}`;
        const capacity = capacities.get(key) ?? (await readCapacity(parts, downloader, quota, holding?.folder));
        capacities.set(key, capacity);
        const bytes = entry.remainingBytes ?? holding?.bytes ?? 0;
        const counted = holding ? holdings.bytesOf(holding) : 0;
        const refusal =
          quotaRefusal(parts, quota, holding?.bytes ?? 0, counted) ?? floorRefusal(capacity, pending, bytes);
        if (refusal) {
          batch.skipped.push(skipBecause(entry, refusal.code, refusal.summary));
          continue;
        }
        pending += bytes;
        if (holding?.magnet === 'held') holdings.update(holding, { magnet: undefined });
        if (holding?.magnet === 'lapsed') awaitSizeAgain(parts, holding);
      }
      sent.push(entry);
    }
    if (sent.length === 0) return undefined;
    setStartWhenReady(parts, downloader, sent, true);
    return { sent, readBack: await downloader.resume(sent.map(({ id }) => id)) };
  });
}
