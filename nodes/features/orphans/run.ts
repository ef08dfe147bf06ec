import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { TorrentFiles } from '../../files/content.ts';
import { leftBecause, statIfThere } from '../../files/orphans/disk-writes.ts';
import { eraseOrphan, freedByOrphans, openRemover, stampOfOrphan } from '../../files/orphans/removing.ts';
import type { Orphan } from '../../files/orphans/scan.ts';
import { formatDuration } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import { skip, skipBecause } from '../torrents/batch.ts';
import type { OrphanParts } from './parts.ts';
import { notAnOrphan } from './plan.ts';
import { readQueuedFiles } from './queued.ts';
import { amountOfOrphans, search, type OrphanItem } from './search.ts';
import { outcomeOf, shownOf, skipFor, type OrphanWork, type PlannedOrphan } from './work.ts';

async function recheckAndRemove(
  work: OrphanWork,
  { plan, principal }: Context,
  parts: OrphanParts,
  claimed: ReadonlySet<TorrentFiles>,
): Promise<Outcome<OrphanItem[]>> {
  const { downloaders, orphanFolders, orphanBin, clock, closing } = parts;
  // An undo that was promised holds, and so does a bin that has been switched on since.
  const keepMs = Math.max(work.keepMs, parts.settings.keepDeletedMs);
  const names = new Set(work.items.map(({ downloader }) => downloader));
  const isQueued = await readQueuedFiles(parts);
  const scan = await search(
    parts,
    [...names].flatMap((name) => downloaders.select(name)),
    true,
  );
  const byId = new Map(principal.ownOnly ? [] : scan.orphans.map((orphan) => [orphan.id, orphan]));
  const skipped = [...work.skipped];
  const unchanged = new Map<Orphan, PlannedOrphan>();
  for (const item of work.items) {
    const orphan = byId.get(item.id);
    if (!orphan) skipped.push(notAnOrphan(item));
    else if (isQueued(orphan)) skipped.push(skip(item, 'in_arr_queue'));
    else if (stampOfOrphan(orphan) !== item.stamp) skipped.push(skipFor(item, leftBecause('changed')));
    else unchanged.set(orphan, item);
  }

  const configured = [...orphanFolders.of(downloaders.all()), ...orphanFolders.kept(), ...scan.torrentFolders];
  const remove = await openRemover(parts.inventory, claimed, configured);
  const freed = freedByOrphans([...unchanged.keys()]);
  const binnedAt = clock.now();
  const facts = { binnedAt, dueAt: binnedAt + keepMs, planId: plan?.id ?? '', approvedBy: plan?.by ?? '' };
  const bin = (orphan: Orphan) => orphanBin.put(orphan, { ...facts, freedBytes: freed.get(orphan.id) ?? 0 });
  const done: OrphanItem[] = [];
  for (const [orphan, item] of unchanged) {
    if (closing.aborted) skipped.push(notReached(item));
    else
      await remove(orphan, keepMs > 0 ? bin : eraseOrphan).then(
        () => done.push(shownOf(item)),
        (error: unknown) => skipped.push(skipFor(item, error)),
      );
  }
  const amount = amountOfOrphans(done);
  const did =
    keepMs > 0 ? t('orphans.binned', { amount, time: formatDuration(keepMs) }) : t('orphans.erased', { amount });
  return outcomeOf(done, skipped, done.length > 0 ? did : t('orphans.deletedNothing'));
}

const notReached = (item: PlannedOrphan) => skipBecause(item, 'not_applied', t('orphans.skipNotReached'));

export const runOrphanDeletion = (work: OrphanWork, context: Context, parts: OrphanParts) =>
  parts.inTurn(() => parts.inventory.claims.watching((claimed) => recheckAndRemove(work, context, parts, claimed)));

/** After a crash during a deletion: reports which files have gone, and deletes no more. */
export const recoverOrphanDeletion = (work: OrphanWork, _context: Context, parts: OrphanParts): Promise<Outcome> =>
  parts.inTurn(async () => {
    const [gone, skipped]: [OrphanItem[], OrphanWork['skipped']] = [[], [...work.skipped]];
    for (const item of work.items) {
      const isThere = await statIfThere(item.localPath).then(Boolean, () => true);
      if (isThere) skipped.push(notReached(item));
      else gone.push(shownOf(item));
    }
    const counts = { n: gone.length, total: work.items.length };
    const did = sentences(
      t('orphans.interrupted', counts),
      gone.length > 0 && work.keepMs > 0 && t('orphans.areInBin'),
    );
    return { ...outcomeOf(gone, skipped, did), ...(gone.length === 0 && { status: 'failed', code: 'interrupted' }) };
  });
