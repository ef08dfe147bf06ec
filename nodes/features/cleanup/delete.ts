import { setImmediate as nextTurn } from 'node:timers/promises';
import * as Type from '@sinclair/typebox';
import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, Seen } from '../../connectors/downloaders/downloader.ts';
import { selectsEverything } from '../../core/features/condition.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import { withOwnerRenamed } from '../../lib/row-ids.ts';
import { Arguments } from '../../lib/schema.ts';
import { count, words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { amountOf, Batch, freeze, planItem, skip, skipMissing, type Frozen } from '../torrents/batch.ts';
import { DOWNLOADER_ARGUMENT, idsArgument, look, NOTHING_SELECTED, pick, toTorrent } from '../torrents/view.ts';
import type { CleanupParts } from './parts.ts';
import { protect, type Removal } from './protection.ts';
import { filesPart, keptNote, type Kept } from './wording.ts';

interface Item extends Frozen, Pick<Removal, 'withFiles' | 'keep' | 'stamp'> {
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
    return words(
      `This covers ${n === all ? 'all' : 'most'} of ${downloader.name}: ${n} of its ${all} torrents.`,
      `这涉及 ${downloader.name} 的${n === all ? '全部' : '大部分'}种子：${all} 个中的 ${n} 个。`,
    );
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
  return [
    words(
      `${together} torrents failed together, ${failed.length} of them in this plan; a lost disk or a tracker outage looks like this, and passes.`,
      `有 ${together} 个种子同时出错，其中 ${failed.length} 个在此计划内；磁盘掉线或站点故障也会这样，而且可以恢复。`,
    ),
    ...warnings,
  ];
}

function seedTimeWarning(n: number): Text[] {
  if (n === 0) return [];
  return [
    words(
      `The downloader does not tell whether ${count(n, 'torrent')} here may still owe a private tracker seed time; check that first.`,
      `下载器无法告知其中 ${n} 个种子是否还欠私有站点的做种时间，请先自行确认。`,
    ),
  ];
}

function outcomeOf(batch: Batch, kept: Kept, deleteFiles: boolean): Outcome<Torrent[]> {
  if (batch.changed.length === 0) return batch.outcome(words('Deleted nothing', '没有删除任何种子'));
  const amount = amountOf(batch.changed);
  const files = filesPart(batch.changed.length, kept, deleteFiles);
  return batch.outcome(words(`Deleted ${amount.en}${files.en}`, `已删除 ${amount.zh}${files.zh}`));
}

function stillMatching(parts: CleanupParts, filters: readonly unknown[], skipped: Skip[]): (seen: Seen) => boolean {
  const match = parts.conditions.compile(...filters);
  return (seen) => {
    const matches = match(toTorrent(parts, seen, false), parts.clock.now());
    if (!matches) skipped.push(skip(seen.entry, 'no_longer_matches'));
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
    const seen = batch.refind(parts, downloader, item, context);
    if (!seen) return [];
    if (seen.entry.path === item.path && seen.entry.sizeBytes === item.sizeBytes) {
      // Seed time never falls, but qBittorrent's figure for an idle seed does when Node-RED restarts.
      const [now, then] = [seen.entry.seededSeconds, item.torrent.seededSeconds];
      const seededSeconds = then === null ? now : Math.max(now ?? 0, then);
      return [
        {
          downloader,
          entry: { ...seen.entry, seededSeconds },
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
    const sight = await look(parts.fleet.select(downloader));
    const { found, missing } = pick(parts, sight, ids, context);
    const total = sight.lists.reduce((sum, { snapshot }) => sum + snapshot.entries.size, 0);
    if (filters.length > 0 && selectsEverything(filters) && found.length > 1 && found.length === total) {
      return refused(
        'no_conditions',
        'The list that chose these has no condition, so it would delete every torrent; add a condition to it.',
        '选出这些种子的列表没有任何条件，会删除全部种子；请先添加条件。',
      );
    }
    for (const each of new Set(found.map((seen) => seen.downloader))) await each.require({ deleteFiles });
    const verdict = await protect(
      parts,
      found.filter(matches).map((seen) => ({ ...seen, withFiles: deleteFiles })),
      { final: false },
    );
    skipped.push(...verdict.skipped, ...skipMissing(missing, sight));
    const { removals } = verdict;
    if (removals.length === 0) return outcomeOf(new Batch(skipped), [], deleteFiles);
    const items = removals.map((each) => ({
      ...freeze(each),
      withFiles: each.withFiles,
      keep: each.keep,
      stamp: each.stamp,
      torrent: toTorrent(parts, each, context.trusted),
    }));
    // Storing a large plan takes a turn of its own.
    await nextTurn();
    const amount = amountOf(items);
    const files = filesPart(
      items.length,
      items.flatMap(({ keep }) => keep ?? []),
      deleteFiles,
    );
    const warnings = [...warningsFor(removals), ...seedTimeWarning(verdict.unchecked)];
    return {
      action: words(`Delete ${amount.en}${files.en}`, `删除 ${amount.zh}${files.zh}`),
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
        const shown = new Map(group.map((seen) => [seen.entry.id, toTorrent(parts, seen, context.trusted)]));
        if (group.length === 0) continue;
        const back = await downloader.remove([...shown.keys()], withFiles);
        batch.tally(
          group.map(({ entry }) => entry),
          back,
          (now, { id }) => (now ? undefined : shown.get(id)),
        );
        const gone = group.filter(({ entry }) => back.snapshot?.entries.has(entry.id) === false);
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
      const [downloader] = parts.fleet.select(name);
      const share = items.filter((item) => item.downloader === name);
      await downloader.fresh();
      await downloader.untilLoaded(share.map(({ id }) => id));
      for (const item of share) {
        if (downloader.find([item.id])) batch.skipped.push(skip(item, 'not_applied'));
        else batch.changed.push(item.torrent);
      }
    }
    const n = batch.changed.length;
    const outcome = batch.outcome(
      words(`${n} of ${count(items.length, 'torrent')} went`, `${items.length} 个种子中有 ${n} 个已删除`),
    );
    const lead = words(
      'Node-RED stopped during this deletion, which is not run again:',
      'Node-RED 在删除期间停止，不会再次执行：',
    );
    return {
      ...outcome,
      ...(n === 0 && { status: 'failed', code: 'interrupted' }),
      summary: sentences(lead, outcome.summary),
    };
  },
});
