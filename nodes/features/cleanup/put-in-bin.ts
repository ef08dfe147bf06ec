import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { setStartWhenReady } from '../quotas/magnets.ts';
import type { Batch } from '../torrents/batch.ts';
import { BIN_LABEL, type BinnedTorrent } from '../torrents/binned.ts';
import type { CleanupParts } from './parts.ts';

/** Whether the client leaves its files alone. */
export const isStopped = ({ state }: Entry): boolean => state === 'paused' || state === 'error';

/** Where a torrent has only one label, its own is not replaced. */
async function addBinLabel(downloader: Downloader, entries: readonly Entry[]): Promise<void> {
  const { labels } = await downloader.abilities();
  const fitting = entries.filter((entry) => labels === 'many' || (labels === 'one-word' && entry.labels.length === 0));
  if (fitting.length > 0)
    await downloader.label(
      fitting.map(({ id }) => id),
      { add: [BIN_LABEL] },
    );
}

/** For rows at the stage `pausing`, on a current list: those whose torrent has stopped are binned, and the others are not. */
export async function finishBinning(
  { binned, report }: Pick<CleanupParts, 'binned' | 'report'>,
  downloader: Downloader,
  rows: readonly BinnedTorrent[],
): Promise<void> {
  const stopped = new Map<BinnedTorrent, Entry>();
  for (const row of rows) {
    const entry = downloader.snapshot?.entries.get(row.id);
    if (entry && isStopped(entry)) stopped.set(row, entry);
  }
  binned.record({ drop: rows.filter((row) => !stopped.has(row)) });
  // The label is only a sign for people, so the bin does without it.
  await addBinLabel(downloader, [...stopped.values()]).catch(report);
  binned.record({ put: [...stopped.keys()].map((row) => ({ ...row, stage: 'binned' })) });
}

/** Pauses torrents and hides them. Call it under the downloader's lock. Their rows are on disk before the client is asked. */
export async function putInBin(
  parts: CleanupParts,
  downloader: Downloader,
  torrents: readonly { entry: Entry; row: BinnedTorrent; shown: Torrent }[],
  batch: Batch,
): Promise<void> {
  if (torrents.length === 0) return;
  const [entries, rows] = [torrents.map(({ entry }) => entry), torrents.map(({ row }) => row)];
  parts.binned.put(rows);
  const readBack = await downloader.pause(entries.map(({ id }) => id)).catch((error: unknown) => {
    parts.binned.record({ drop: rows });
    throw error;
  });
  // Without a list, the rows wait for the next poll.
  if (readBack.snapshot) await finishBinning(parts, downloader, rows);
  setStartWhenReady(
    parts,
    downloader,
    entries.filter((entry) => parts.binned.has({ downloader, entry })),
    false,
  );
  const shown = new Map(torrents.map((each) => [each.entry.id, each.shown]));
  batch.recordResults(entries, readBack, (now, { id }) =>
    now && parts.binned.has({ downloader, entry: now }) ? shown.get(id) : undefined,
  );
}
