import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { causeOf, codeOf } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { quotaRefusal } from '../quotas/admission.ts';
import { resumeSafely } from '../quotas/resume.ts';
import { Batch, skipBecause } from '../torrents/batch.ts';
import { BIN_LABEL } from '../torrents/binned.ts';
import type { BinItem, BinResult } from './contents.ts';
import type { BinParts } from './parts.ts';
import { findBinned } from './torrent-items.ts';

/**
 * For rows at the stage `restoring`: resumes those that were running, as far as a resume is allowed, and takes the label
 * off. Each step can be repeated. Gives those that stay paused.
 */
export async function finishRestoring(parts: BinParts, downloader: Downloader): Promise<Skip[]> {
  const rows = parts.binned.rows().filter((row) => row.downloader === downloader.name && row.stage === 'restoring');
  const listed = rows.flatMap((row) => {
    const entry = downloader.snapshot?.entries.get(row.id);
    return entry?.addedAt === row.addedAt ? { row, entry } : [];
  });
  const batch = new Batch([]);
  const paused = listed
    .filter(({ row, entry }) => row.wasRunning && entry.state === 'paused')
    .map(({ entry }) => entry);
  const write = paused.length > 0 ? await resumeSafely(parts, downloader, paused, batch) : undefined;
  if (write?.readBack.fault) throw write.readBack.fault;
  const labelled = listed.filter(({ entry }) => entry.labels.includes(BIN_LABEL)).map(({ entry }) => entry.id);
  const unlabelled = labelled.length > 0 ? await downloader.label(labelled, { remove: [BIN_LABEL] }) : undefined;
  if (unlabelled?.fault) throw unlabelled.fault;
  // A torrent that was deleted again meanwhile has a new row.
  parts.binned.record({ drop: rows.filter((row) => parts.binned.find(row)?.stage === 'restoring') });
  return batch.skipped;
}

/** Takes out of the bin, on disk, those that fit their quota. From then on they count, and cannot be erased. */
async function takeOut(parts: BinParts, downloader: Downloader, items: readonly BinItem[], batch: Batch) {
  const { holdings, quotas, binned } = parts;
  await downloader.fresh();
  await Promise.all(quotas.all.map((quota) => quotas.measure(quota)));
  const taken = new Map<Quota | undefined, number>();
  const fitting = items.flatMap((item) => {
    const found = findBinned(parts, downloader, item, batch);
    if (!found) return [];
    const holding = holdings.holdingOf(downloader.name, found.entry);
    const quota = quotas.find(holding?.quota);
    const bytes = holding ? holdings.bytesOf(holding) : 0;
    const earlier = taken.get(quota) ?? 0;
    // The files of an entry that was deleted alone count as its folder's other files.
    const counted = Math.min(bytes, quotas.otherBytesAt(quota, found.row.path ?? ''));
    const refusal = quotaRefusal(parts, quota, bytes, counted - earlier);
    if (refusal) {
      batch.skipped.push(skipBecause(item, refusal.code, refusal.summary));
      return [];
    }
    taken.set(quota, earlier + bytes - counted);
    return { item, row: found.row };
  });
  binned.put(fitting.map(({ row }) => ({ ...row, stage: 'restoring' })));
  return fitting.map(({ item }) => item);
}

export async function restoreTorrents(parts: BinParts, items: readonly BinItem[]): Promise<BinResult> {
  const batch = new Batch([]);
  const done: BinItem[] = [];
  const stillPaused: Skip[] = [];
  await batch.eachDownloader(parts, items, (downloader, own) =>
    parts.restores.add(downloader.name, async () => {
      const taken = await downloader.lock.exclusive(() => takeOut(parts, downloader, own, batch));
      done.push(...taken);
      // After a fault, a later poll finishes the job.
      const failed = (error: unknown): Skip[] => taken.map((item) => skipBecause(item, codeOf(error), causeOf(error)));
      stillPaused.push(...(await finishRestoring(parts, downloader).catch(failed)));
    }),
  );
  const notes = stillPaused.length > 0 ? [t('bin.stillPaused', { list: skipList(stillPaused, 5) })] : [];
  return { done, skipped: batch.skipped, notes };
}
