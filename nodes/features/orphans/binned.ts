import type { Skip } from '../../core/gate/outcome.ts';
import { placeOf } from '../../files/orphans/bin.ts';
import type { BinnedOrphan } from '../../files/orphans/bin-records.ts';
import { leftBecause } from '../../files/orphans/disk-writes.ts';
import { wantedByClaims } from '../../files/orphans/doubts.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import type { BinContents, BinItem, BinResult } from '../bin/contents.ts';
import type { OrphanParts } from './parts.ts';
import { readQueuedFiles } from './queued.ts';
import { requireNoneDisabled } from './search.ts';
import { skipFor } from './work.ts';

const toBinItem = (row: BinnedOrphan): BinItem => ({
  kind: 'orphan',
  id: row.id,
  downloader: row.downloader,
  name: row.name,
  path: placeOf(row),
  sizeBytes: row.sizeBytes,
  freedBytes: row.freedBytes,
  withFiles: true,
  binnedAt: row.binnedAt,
  dueAt: row.dueAt,
  planId: row.planId,
  approvedBy: row.approvedBy,
  owner: null,
  reason: t('orphans.reason'),
});

/** The orphans' part of the bin. */
export function binnedOrphansOf(parts: OrphanParts): BinContents {
  const { orphanBin, inventory, inTurn, closing } = parts;

  /** Acts on each item that is still in the bin as it was listed. */
  async function each(items: readonly BinItem[], act: (row: BinnedOrphan) => Promise<void>): Promise<BinResult> {
    const [done, skipped]: [BinItem[], Skip[]] = [[], []];
    for (const item of items) {
      const row = orphanBin.find(item.id);
      try {
        closing.throwIfAborted();
        if (row?.binnedAt !== item.binnedAt) throw leftBecause(row ? 'changed' : 'gone');
        await act(row);
        done.push(item);
      } catch (error) {
        skipped.push(skipFor(item, error));
      }
    }
    return { done, skipped };
  }

  const erase = (items: readonly BinItem[]): Promise<BinResult> =>
    inventory.claims.watching(async (claimed) => {
      const rows = items.flatMap(({ id }) => orphanBin.find(id) ?? []);
      if (rows.length > 0) requireNoneDisabled(parts);
      const isQueued = await readQueuedFiles(parts);
      const wanted = rows.length > 0 ? await orphanBin.wanted(rows) : new Set();
      const isClaimed = wantedByClaims(claimed);
      return each(items, (row) =>
        inventory.claims.asOneStep(async () => {
          if (isQueued(row)) throw new Fault('in_arr_queue', t('cleanup.skipInArrQueue'));
          if (wanted.has(row.id) || isClaimed(row)) throw leftBecause('in_use');
          await orphanBin.erase(row);
        }),
      );
    });

  return {
    changed: orphanBin.changed,
    items: () => orphanBin.all().map(toBinItem),
    restore: (items) => inTurn(() => each(items, (row) => orphanBin.restore(row))),
    erase: (items) =>
      inTurn(() => erase(items)).catch((error: unknown) => ({
        done: [],
        skipped: items.map((item) => skipFor(item, error)),
      })),
  };
}
