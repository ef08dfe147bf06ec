import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { KeepReason } from '../../files/erasing.ts';
import { t } from '../../locales/text.ts';
import { Batch, skip } from '../torrents/batch.ts';
import { toTorrent } from '../torrents/view.ts';
import { decideDisposals, type Disposal, type Removal } from './disposal.ts';
import { applyGuards } from './guards/index.ts';
import type { CleanupParts } from './parts.ts';
import { stillMatching } from './still-matching.ts';
import { describeDeletion } from './wording.ts';
import type { DeleteItem, DeleteWork } from './work.ts';

/** One run of an approved plan. */
interface Run {
  parts: CleanupParts;
  context: Context;
  filters: readonly unknown[];
  batch: Batch;
  /** The reason for each torrent that was removed without its files. */
  kept: (KeepReason | undefined)[];
}

/** Erasing comes first, so that the least time passes after the files were checked. */
const DISPOSAL_ORDER: readonly Disposal[] = ['erase', 'keep'];

function toRemoval(item: DeleteItem, { downloader, entry }: ListedTorrent): Removal {
  // Seed time never falls, but qBittorrent's figure for an idle seed does when Node-RED restarts.
  const planned = item.torrent.seededSeconds;
  const seededSeconds = planned === null ? entry.seededSeconds : Math.max(entry.seededSeconds ?? 0, planned);
  return {
    downloader,
    entry: { ...entry, seededSeconds },
    disposal: item.withFiles ? 'erase' : 'keep',
    keepReason: item.keep,
    stamp: item.stamp,
  };
}

/** Reads the list again, skips what is no longer as the approver saw it, and repeats the plan's checks on the rest. */
async function recheck(run: Run, downloader: Downloader, items: readonly DeleteItem[]): Promise<readonly Removal[]> {
  const { parts, context, filters, batch } = run;
  await downloader.fresh({ whole: true });
  const unchanged = items.flatMap((item) => {
    const listed = batch.findAgain(parts, downloader, item, context);
    if (!listed) return [];
    if (listed.entry.path === item.path && listed.entry.sizeBytes === item.sizeBytes) return toRemoval(item, listed);
    batch.skipped.push(skip(item, 'changed'));
    return [];
  });
  const guarded = await applyGuards(parts, unchanged.filter(stillMatching(parts, filters, batch.skipped)));
  const removals = await decideDisposals(parts, guarded.allowed, { final: true });
  batch.skipped.push(...guarded.skipped);
  return removals;
}

async function recheckAndRemove(run: Run, downloader: Downloader, items: readonly DeleteItem[]): Promise<void> {
  const { parts, context, batch, kept } = run;
  const removals = await recheck(run, downloader, items);
  for (const disposal of DISPOSAL_ORDER) {
    const group = removals.filter((removal) => removal.disposal === disposal);
    if (group.length === 0) continue;
    const shown = new Map(group.map((listed) => [listed.entry.id, toTorrent(parts, listed, context.trusted)]));
    const readBack = await downloader.remove([...shown.keys()], disposal === 'erase');
    const sent = group.map(({ entry }) => entry);
    batch.recordResults(sent, readBack, (now, { id }) => (now ? undefined : shown.get(id)));
    const gone = group.filter(({ entry }) => readBack.snapshot?.entries.has(entry.id) === false);
    if (disposal === 'keep') kept.push(...gone.map(({ keepReason }) => keepReason));
  }
}

export async function runDeletion(
  work: DeleteWork,
  context: Context,
  parts: CleanupParts,
): Promise<Outcome<Torrent[]>> {
  const { inventory } = parts;
  const batch = new Batch(work.skipped);
  const run: Run = { parts, context, filters: work.filters, batch, kept: [] };
  await batch.eachDownloader(parts, work.items, async (downloader, items) => {
    const erased = items.filter(({ withFiles }) => withFiles);
    // Done before taking the lock, since it may wait for other downloaders too.
    if (erased.length > 0) await inventory.requireLists([downloader], { final: true });
    else await downloader.caughtUp();
    await downloader.lock.exclusive(() =>
      inventory.claims.whileLeaving(downloader, erased, () => recheckAndRemove(run, downloader, items)),
    );
  });
  if (batch.changed.length === 0) return batch.outcome(t('cleanup.deletedNothing'));
  return batch.outcome(t('cleanup.deleted', { what: describeDeletion(batch.changed, run.kept, work.deleteFiles) }));
}
