import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { KEEP_REASONS } from '../../files/erasing.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Removal } from '../cleanup/disposal.ts';
import { applyGuards, readQueues } from '../cleanup/guards/index.ts';
import type { CleanupParts } from '../cleanup/parts.ts';
import { isStopped } from '../cleanup/put-in-bin.ts';
import { removeTorrents, withSeedTime, type RemovalOrder } from '../cleanup/remove.ts';
import { Batch, skip, skipBecause } from '../torrents/batch.ts';
import { toTorrent } from '../torrents/view.ts';
import type { BinItem, BinResult } from './contents.ts';
import { findBinned, hasChanged } from './torrent-items.ts';

/** Repeats every guard. What a paused torrent no longer shows is taken from when it was binned. */
async function recheck(parts: CleanupParts, downloader: Downloader, items: readonly BinItem[], batch: Batch) {
  const unfinished = new Set<string>();
  const unchanged = items.flatMap((item): Removal | [] => {
    const found = findBinned(parts, downloader, item, batch);
    if (!found) return [];
    const { entry, row } = found;
    if (!isStopped(entry) || hasChanged(row, entry)) {
      batch.skipped.push(
        isStopped(entry) ? skip(item, 'changed') : skipBecause(item, 'changed', t('bin.skipNotStopped')),
      );
      return [];
    }
    if (row.isUnfinished) unfinished.add(entry.id);
    return {
      downloader,
      entry: { ...withSeedTime(entry, row.seededSeconds), unregistered: row.unregistered },
      disposal: row.withFiles ? 'erase' : 'keep',
      stamp: row.stamp,
    };
  });
  const { ids: queued } = await readQueues(parts, { mustBeWhole: true });
  const guarded = await applyGuards(parts, unchanged, {
    queued,
    mayBeUnfinished: ({ entry }) => unfinished.has(entry.id),
  });
  batch.skipped.push(...guarded.skipped);
  return guarded.allowed;
}

/** Takes binned torrents out of their clients, as a deletion without the bin would. */
export async function eraseTorrents(parts: CleanupParts, items: readonly BinItem[]): Promise<BinResult> {
  const batch = new Batch([]);
  const done: BinItem[] = [];
  const notes: Text[] = [];
  await batch.eachDownloader(parts, items, async (downloader, own) => {
    const order: RemovalOrder = {
      downloader,
      erased: own.filter(({ withFiles }) => withFiles),
      recheck: () => recheck(parts, downloader, own, batch),
      show: (removal) => toTorrent(parts, removal, false),
    };
    const gone = new Map((await removeTorrents(parts, order, batch)).map((removal) => [removal.entry.id, removal]));
    parts.binned.record({ drop: own.filter(({ id }) => gone.has(id)) });
    for (const item of own) {
      const { disposal, keepReason } = gone.get(item.id) ?? {};
      if (disposal) done.push(disposal === 'erase' ? item : { ...item, withFiles: false, freedBytes: 0 });
      // Its twin in the bin takes the files along later.
      const isExpected = keepReason === 'shared' && item.sharesFiles && item.freedBytes === 0;
      if (keepReason && !isExpected)
        notes.push(t('bin.keptFiles', { name: plain(item.name, 80), why: KEEP_REASONS[keepReason] }));
    }
  });
  return { done, skipped: batch.skipped, notes };
}
