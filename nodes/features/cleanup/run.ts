import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { KeepReason } from '../../files/erasing.ts';
import { iso } from '../../lib/clock.ts';
import { sentences, t } from '../../locales/text.ts';
import { Batch, skip } from '../torrents/batch.ts';
import type { BinnedTorrent } from '../torrents/binned.ts';
import { toTorrent } from '../torrents/view.ts';
import { compileChosenBy, stillMatching } from './chosen-by.ts';
import type { Removal } from './disposal.ts';
import { applyGuards, readQueues, withTrackersRead } from './guards/index.ts';
import type { CleanupParts } from './parts.ts';
import type { DeletionOptions } from './plan.ts';
import { isStopped, putInBin } from './put-in-bin.ts';
import { removeTorrents, withSeedTime, type RemovalOrder } from './remove.ts';
import { describeDeletion, undoUntil } from './wording.ts';
import type { DeletedTorrent, DeleteItem, DeleteWork } from './work.ts';

export interface RunOptions extends DeletionOptions {
  /** Gets the torrents that have passed the last guards, and gives those that are to go. */
  beforeRemoving?: (torrents: ListedTorrent[], batch: Batch) => Promise<ListedTorrent[]>;
}

/** One run of an approved plan. */
interface Run extends RunOptions {
  parts: CleanupParts;
  context: Context;
  work: DeleteWork;
  batch: Batch;
  /** The reason for each torrent that goes without its files. */
  kept: (KeepReason | undefined)[];
}

/** Skips what is no longer as the approver saw it, and repeats the plan's conditions and guards on the rest. */
async function recheck(run: Run, downloader: Downloader, items: readonly DeleteItem[]): Promise<readonly Removal[]> {
  const { parts, context, work, batch } = run;
  const unchanged = items.flatMap((item): Removal | [] => {
    const { entry } = batch.findAgain(parts, downloader, item, context) ?? {};
    if (!entry) return [];
    if (entry.path !== item.path || entry.sizeBytes !== item.sizeBytes) {
      batch.skipped.push(skip(item, 'changed'));
      return [];
    }
    return {
      downloader,
      entry: withSeedTime(entry, item.torrent.seededSeconds),
      disposal: item.withFiles ? 'erase' : 'keep',
      keepReason: item.keep,
      stamp: item.stamp,
    };
  });
  const ruleOf = compileChosenBy(parts, work);
  const matches = await stillMatching(parts, await withTrackersRead(unchanged), ruleOf, batch.skipped);
  const queues = await readQueues(parts, { mustBeWhole: work.deleteFiles && matches.length > 0 });
  const warnedOf = new Set(items.flatMap(({ id, isUnfinished }) => (isUnfinished ? id : [])));
  const guarded = await applyGuards(
    parts,
    matches.map(({ listed }) => listed),
    {
      queued: run.evenIfQueued ? new Set() : queues.ids,
      mayBeUnfinished: ({ entry }) => warnedOf.has(entry.id),
    },
  );
  batch.skipped.push(...guarded.skipped);
  return guarded.allowed;
}

async function lastStep({ beforeRemoving, batch }: Run, removals: readonly Removal[]): Promise<readonly Removal[]> {
  if (!beforeRemoving || removals.length === 0) return removals;
  const going = new Set((await beforeRemoving([...removals], batch)).map(({ entry }) => entry.id));
  return removals.filter(({ entry }) => going.has(entry.id));
}

function show({ parts, context }: Run, removal: Removal, { torrent, freedBytes }: DeleteItem): DeletedTorrent {
  const freed = removal.disposal === 'erase' ? freedBytes : 0;
  return { ...toTorrent(parts, removal, context.trusted), freedBytes: freed, reason: torrent.reason };
}

async function removeNow(run: Run, downloader: Downloader, items: readonly DeleteItem[]): Promise<void> {
  const byId = new Map(items.map((item) => [item.id, item]));
  const order: RemovalOrder = {
    downloader,
    erased: items.filter(({ withFiles }) => withFiles),
    recheck: () => recheck(run, downloader, items),
    beforeRemoving: run.beforeRemoving && ((removals) => lastStep(run, removals)),
    show: (removal) => show(run, removal, byId.get(removal.entry.id) as DeleteItem),
  };
  const gone = await removeTorrents(run.parts, order, run.batch);
  run.kept.push(...gone.flatMap(({ disposal, keepReason }) => (disposal === 'keep' ? [keepReason] : [])));
}

function binRowOf({ context: { plan }, work }: Run, item: DeleteItem, entry: Entry, binnedAt: number): BinnedTorrent {
  const { downloader, id, name, addedAt, path, sizeBytes, withFiles, stamp } = item;
  return {
    downloader,
    id,
    name,
    addedAt,
    path,
    sizeBytes,
    withFiles,
    stamp,
    stage: 'pausing',
    freedBytes: item.freedBytes ?? 0,
    sharesFiles: item.sharesFiles ?? false,
    wasRunning: !isStopped(entry),
    binnedAt,
    dueAt: binnedAt + (work.binMs ?? 0),
    planId: plan?.id ?? '',
    approvedBy: plan && !plan.isStanding ? plan.by : null,
    reason: work.reasons?.[item.reason ?? -1],
    seededSeconds: entry.seededSeconds,
    unregistered: entry.unregistered === true,
    site: entry.site,
    isUnfinished: item.isUnfinished ?? false,
  };
}

/** The files are not touched, and so are checked only when the torrents leave the bin. */
async function moveToBin(run: Run, downloader: Downloader, items: readonly DeleteItem[], now: number): Promise<void> {
  const { parts, batch } = run;
  await downloader.caughtUp();
  await downloader.lock.exclusive(async () => {
    await downloader.fresh({ whole: true });
    const byId = new Map(items.map((item) => [item.id, item]));
    const torrents = (await lastStep(run, await recheck(run, downloader, items))).map((removal) => {
      const item = byId.get(removal.entry.id) as DeleteItem;
      const row = binRowOf(run, item, removal.entry, now);
      return {
        entry: removal.entry,
        item,
        row,
        shown: { ...show(run, removal, item), restorableUntil: iso(row.dueAt) },
      };
    });
    await putInBin(parts, downloader, torrents, batch);
    const changed = new Set(batch.changed);
    run.kept.push(...torrents.flatMap(({ item, shown }) => (changed.has(shown) && !item.withFiles ? [item.keep] : [])));
  });
}

export async function runDeletion(
  work: DeleteWork,
  context: Context,
  parts: CleanupParts,
  options: RunOptions = {},
): Promise<Outcome<Torrent[]>> {
  const batch = new Batch(work.skipped);
  const run: Run = { ...options, parts, context, work, batch, kept: [] };
  const { binMs } = work;
  const now = parts.clock.now();
  await batch.eachDownloader(parts, work.items, (downloader, items) =>
    binMs === undefined ? removeNow(run, downloader, items) : moveToBin(run, downloader, items, now),
  );
  if (batch.changed.length === 0) return batch.outcome(t('cleanup.deletedNothing'));
  const outcome = batch.outcome(
    t('cleanup.deleted', { what: describeDeletion(batch.changed, run.kept, work.deleteFiles) }),
  );
  return binMs === undefined ? outcome : { ...outcome, summary: sentences(outcome.summary, undoUntil(now + binMs)) };
}
