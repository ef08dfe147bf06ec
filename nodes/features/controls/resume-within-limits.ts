import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack } from '../../connectors/downloaders/downloader.ts';
import { floorRefusal, quotaRefusal, pendingBytes, readCapacity, type Capacity } from '../quotas/admission.ts';
import { awaitSizeAgain, setStartWhenReady } from '../quotas/magnets.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import { skip, skipBecause, type Batch } from '../torrents/batch.ts';

/**
 * Resumes the torrents that fit their quota and the free-space floor, and skips the others. A finished torrent always
 * fits.
 */
export function resumeWithinLimits(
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
