import { setImmediate as nextTurn } from 'node:timers/promises';
import * as Type from '@sinclair/typebox';
import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { selectsEverything } from '../../core/features/condition.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import { withOwnerRenamed } from '../../lib/row-ids.ts';
import { Arguments } from '../../lib/schema.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { Batch, toPlanned, planItem, skip, skipMissing, type PlannedTorrent } from '../torrents/batch.ts';
import {
  DOWNLOADER_ARGUMENT,
  idsArgument,
  readLists,
  NOTHING_SELECTED,
  findByIds,
  toTorrent,
} from '../torrents/view.ts';
import type { CleanupParts } from './parts.ts';
import { protect, type Removal } from './protection.ts';
import { describeDeletion, keptNote, type Kept } from './wording.ts';

interface Item extends PlannedTorrent, Pick<Removal, 'withFiles' | 'keep' | 'stamp'> {
  /** As it was shown, since it cannot be read again once it is gone. */
  torrent: Torrent;
}

interface DeleteWork {
  items: Item[];
  deleteFiles: boolean;
  filters: readonly unknown[];
  skipped: Skip[];
}

/** More than this cannot be read through before approving. */
const MOST_IN_A_PLAN = 1000;
/** From this many, failures are more likely one lost disk or one tracker's outage than so many dead torrents. */
const MANY_FAILURES = 5;

function warningsFor(removals: readonly Removal[]): Text[] {
  const warnings = [...new Set(removals.map(({ downloader }) => downloader))].flatMap((downloader) => {
    const n = removals.filter((removal) => removal.downloader === downloader).length;
    const all = downloader.snapshot?.entries.size ?? n;
    if (n < 2 || n * 2 <= all) return [];
    return t(n === all ? 'cleanup.coversAll' : 'cleanup.coversMost', { downloader: downloader.name, n, total: all });
  });
  const hasFailed = ({ error, state }: Entry): boolean => error !== null || state === 'error';
  const failing = (downloader: Downloader): number =>
    [...(downloader.snapshot?.entries.values() ?? [])].filter(hasFailed).length;
  const failed = removals.filter(({ entry }) => hasFailed(entry));
  const together = [...new Set(failed.map(({ downloader }) => downloader))].reduce(
    (sum, each) => sum + failing(each),
    0,
  );
  if (together < MANY_FAILURES) return warnings;
  return [t('cleanup.failedTogether', { together, inPlan: failed.length }), ...warnings];
}

function seedTimeWarning(n: number): Text[] {
  if (n === 0) return [];
  return [t('cleanup.seedTimeUnknown', { n })];
}

function outcomeOf(batch: Batch, kept: Kept, deleteFiles: boolean): Outcome<Torrent[]> {
  if (batch.changed.length === 0) return batch.outcome(t('cleanup.deletedNothing'));
  return batch.outcome(t('cleanup.deleted', { what: describeDeletion(batch.changed, kept, deleteFiles) }));
}

function stillMatching(
  parts: CleanupParts,
  filters: readonly unknown[],
  skipped: Skip[],
): (listed: ListedTorrent) => boolean {
  const match = parts.conditions.compile(...filters);
  return (listed) => {
    const matches = match(toTorrent(parts, listed, false), parts.clock.now());
    if (!matches) skipped.push(skip(listed.entry, 'no_longer_matches'));
    return matches;
  };
}

/** Reads afresh, and keeps only what is exactly as it was when the person saw it. */
async function recheck(
  parts: CleanupParts,
  downloader: Downloader,
  work: DeleteWork,
  batch: Batch,
  context: Context,
): Promise<Removal[]> {
  await downloader.fresh({ whole: true });
  const same = work.items.flatMap((item): Removal[] => {
    const listed = batch.findAgain(parts, downloader, item, context);
    if (!listed) return [];
    if (listed.entry.path === item.path && listed.entry.sizeBytes === item.sizeBytes) {
      // Seed time never falls, but qBittorrent's figure for an idle seed does when Node-RED restarts.
      const [now, then] = [listed.entry.seededSeconds, item.torrent.seededSeconds];
      const seededSeconds = then === null ? now : Math.max(now ?? 0, then);
      return [
        {
          downloader,
          entry: { ...listed.entry, seededSeconds },
          withFiles: item.withFiles,
          keep: item.keep,
          stamp: item.stamp,
        },
      ];
    }
    batch.skipped.push(skip(item, 'changed'));
    return [];
  });
  const { removals, skipped } = await protect(parts, same.filter(stillMatching(parts, work.filters, batch.skipped)), {
    final: true,
  });
  batch.skipped.push(...skipped);
  return removals;
}

export const torrentDelete = defineWriteTool({
  name: 'torrent_delete',
  description: 'Removes torrents, and optionally their files. A person has to approve it.',
  effect: 'irreversible',
  schema: Arguments({
    ids: idsArgument(MOST_IN_A_PLAN),
    deleteFiles: Type.Optional(Type.Boolean({ description: 'Also delete the downloaded files. False if left out.' })),
    downloader: DOWNLOADER_ARGUMENT,
  }),

  async plan({ ids, deleteFiles = false, downloader }, context, parts: CleanupParts) {
    if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
    const filters = context.within;
    const skipped: Skip[] = [];
    const matches = stillMatching(parts, filters, skipped);
    const fresh = await readLists(parts.downloaders.select(downloader));
    const { found, missing } = findByIds(parts, fresh, ids, context);
    const total = fresh.lists.reduce((sum, { snapshot }) => sum + snapshot.entries.size, 0);
    if (filters.length > 0 && selectsEverything(filters) && found.length > 1 && found.length === total) {
      return refused('no_conditions', t('cleanup.noConditions'));
    }
    for (const each of new Set(found.map((listed) => listed.downloader))) await each.require({ deleteFiles });
    const verdict = await protect(
      parts,
      found.filter(matches).map((listed) => ({ ...listed, withFiles: deleteFiles })),
      { final: false },
    );
    skipped.push(...verdict.skipped, ...skipMissing(missing, fresh));
    const { removals } = verdict;
    if (removals.length === 0) return outcomeOf(new Batch(skipped), [], deleteFiles);
    const items = removals.map((each) => ({
      ...toPlanned(each),
      withFiles: each.withFiles,
      keep: each.keep,
      stamp: each.stamp,
      torrent: toTorrent(parts, each, context.trusted),
    }));
    // Storing a large plan takes a turn of its own.
    await nextTurn();
    const what = describeDeletion(
      items,
      items.flatMap(({ keep }) => keep ?? []),
      deleteFiles,
    );
    const warnings = [...warningsFor(removals), ...seedTimeWarning(verdict.unchecked)];
    return {
      action: t('cleanup.delete', { what }),
      warnings,
      items: removals.map(({ entry, keep }) => ({ ...planItem(entry), ...(keep && { note: keptNote(keep) }) })),
      skipped,
      data: items.map(({ torrent }) => torrent),
      ...(!deleteFiles && warnings.length === 0 && { standingCount: items.length }),
      work: { items, deleteFiles, filters, skipped },
    };
  },

  async run(work: DeleteWork, context, parts: CleanupParts) {
    const batch = new Batch(work.skipped);
    const kept: Kept[number][] = [];
    const removeShare = async (downloader: Downloader, items: Item[]): Promise<void> => {
      const removals = await recheck(parts, downloader, { ...work, items }, batch, context);
      // Files go first, while the check that allowed it is at its freshest.
      for (const withFiles of [true, false]) {
        const group = removals.filter((removal) => removal.withFiles === withFiles);
        const shown = new Map(group.map((listed) => [listed.entry.id, toTorrent(parts, listed, context.trusted)]));
        if (group.length === 0) continue;
        const readBack = await downloader.remove([...shown.keys()], withFiles);
        batch.recordResults(
          group.map(({ entry }) => entry),
          readBack,
          (now, { id }) => (now ? undefined : shown.get(id)),
        );
        const gone = group.filter(({ entry }) => readBack.snapshot?.entries.has(entry.id) === false);
        if (!withFiles) kept.push(...gone.map(({ keep }) => keep));
      }
    };
    await batch.eachDownloader(parts, work.items, async (downloader, items) => {
      const { inventory } = parts;
      const erased = items.filter(({ withFiles }) => withFiles);
      // This waits, also for other downloaders, so it holds no lock.
      if (erased.length > 0) await inventory.requireLists([downloader], { final: true });
      else await downloader.caughtUp();
      await downloader.lock.exclusive(() =>
        inventory.claims.whileLeaving(downloader, erased, () => removeShare(downloader, items)),
      );
    });
    return outcomeOf(batch, kept, work.deleteFiles);
  },

  renameWork: (work, renames) => ({ ...work, filters: work.filters.map((where) => withOwnerRenamed(where, renames)) }),

  async recover({ items, skipped }, _context, parts: CleanupParts) {
    const batch = new Batch(skipped);
    for (const name of new Set(items.map((item) => item.downloader))) {
      const [downloader] = parts.downloaders.select(name);
      const share = items.filter((item) => item.downloader === name);
      await downloader.fresh();
      await downloader.untilLoaded(share.map(({ id }) => id));
      for (const item of share) {
        if (downloader.find([item.id])) batch.skipped.push(skip(item, 'not_applied'));
        else batch.changed.push(item.torrent);
      }
    }
    const n = batch.changed.length;
    const outcome = batch.outcome(t('cleanup.goneBeforeInterruption', { n, total: items.length }));
    const lead = t('cleanup.interrupted');
    return {
      ...outcome,
      ...(n === 0 && { status: 'failed', code: 'interrupted' }),
      summary: sentences(lead, outcome.summary),
    };
  },
});
