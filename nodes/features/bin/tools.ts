import * as Type from '@sinclair/typebox';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import { defineReadTool, defineWriteTool, type Context } from '../../core/gate/tool.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatSize } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { MOST_IN_A_PLAN } from '../cleanup/arguments.ts';
import { skip } from '../torrents/batch.ts';
import { notesOnLosses, withLoss } from '../torrents/losses.ts';
import { DOWNLOADER_ARGUMENT, NOTHING_SELECTED, seesOwner } from '../torrents/view.ts';
import { joinResults, keyOfItem, needsApprovalToErase, type BinItem, type BinResult } from './contents.ts';
import type { BinParts } from './parts.ts';
import { restoreTorrents } from './restore-torrents.ts';
import { freedBytesOf } from './space.ts';
import { lossOf, notInBin } from './torrent-items.ts';
import { amountOfItems, erasedOutcome, outcomeOfResult, planItemOf, showItem, type ShownItem } from './wording.ts';

const PAGE = { usual: 50, most: 500 };

const binIds = (description: string) =>
  Type.Array(Type.String({ pattern: '^[0-9a-fA-F]{40}$' }), { description, maxItems: MOST_IN_A_PLAN });

/** What a plan stores. `planId` is that of the deletion, so that an item which was deleted anew is not covered. */
interface BinWork {
  items: Pick<BinItem, 'kind' | 'downloader' | 'id' | 'name' | 'planId'>[];
  skipped: Skip[];
}

/** Oldest first. */
function visibleItems({ bin, downloaders }: BinParts, context: Context, downloader: string | undefined): BinItem[] {
  const name = downloader === undefined ? undefined : downloaders.select(downloader)[0].name;
  return bin.items().filter((item) => (name ?? item.downloader) === item.downloader && seesOwner(context, item.owner));
}

function withIds(visible: readonly BinItem[], ids: readonly string[]): { items: BinItem[]; skipped: Skip[] } {
  const wanted = new Set(ids.map((id) => id.toLowerCase()));
  const items = visible.filter(({ id }) => wanted.has(id));
  for (const { id } of items) wanted.delete(id);
  return { items, skipped: [...wanted].map((id) => notInBin({ id, name: null })) };
}

const draftOf = (action: Text, items: readonly BinItem[], skipped: Skip[]): Draft<BinWork> => ({
  action,
  items: items.map(planItemOf),
  skipped,
  work: {
    items: items.map(({ kind, downloader, id, name, planId }) => ({ kind, downloader, id, name, planId })),
    skipped,
  },
});

/** Runs a step on the planned items that are still in the bin. */
async function runOn(
  work: BinWork,
  context: Context,
  parts: BinParts,
  step: (items: BinItem[]) => Promise<BinResult>,
  outcomeOf: (result: BinResult) => Outcome<never>,
): Promise<Outcome<ShownItem[]>> {
  const present = new Map(visibleItems(parts, context, undefined).map((item) => [keyOfItem(item), item]));
  const skipped = [...work.skipped];
  const items = work.items.flatMap((planned) => {
    const item = present.get(keyOfItem(planned));
    if (item?.planId !== planned.planId) skipped.push(notInBin(planned));
    return item?.planId === planned.planId ? item : [];
  });
  const result = joinResults([{ done: [], skipped }, await step(items)]);
  return { ...outcomeOf(result), data: result.done.map((item) => showItem(item, context, parts.redaction)) };
}

export const binList = defineReadTool({
  name: 'bin_list',
  description: 'Lists what was deleted and can still be restored, newest first.',
  effect: 'read',
  schema: Arguments({
    downloader: DOWNLOADER_ARGUMENT,
    limit: Type.Optional(
      Type.Integer({ minimum: 1, description: `Outside flows: ${PAGE.usual} if left out, and ${PAGE.most} at most.` }),
    ),
    offset: Type.Optional(Type.Integer({ minimum: 0 })),
  }),
  async run({ downloader, limit, offset = 0 }, context, parts: BinParts) {
    const items = visibleItems(parts, context, downloader).reverse();
    const most = context.trusted ? (limit ?? Infinity) : Math.min(limit ?? PAGE.usual, PAGE.most);
    return {
      status: 'done',
      summary: items.length === 0 ? t('bin.isEmpty') : t('bin.holds', { amount: amountOfItems(items) }),
      data: items.slice(offset, offset + most).map((item) => showItem(item, context, parts.redaction)),
      total: items.length,
    };
  },
});

const restoredOutcome = (result: BinResult): Outcome<never> =>
  outcomeOfResult(
    result,
    result.done.length > 0 ? t('bin.restored', { amount: amountOfItems(result.done) }) : t('bin.restoredNothing'),
  );

export const torrentRestore = defineWriteTool({
  name: 'torrent_restore',
  description: 'Undoes a deletion: takes torrents or orphaned files out of the bin, as far as quotas allow.',
  effect: 'write',
  schema: Arguments({ ids: binIds('Ids, as bin_list gives them.'), downloader: DOWNLOADER_ARGUMENT }),
  async plan({ ids, downloader }, context, parts: BinParts) {
    if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
    const { items, skipped } = withIds(visibleItems(parts, context, downloader), ids);
    if (items.length === 0) return { ...restoredOutcome({ done: [], skipped }), data: [] };
    return draftOf(t('bin.restore', { amount: amountOfItems(items) }), items, skipped);
  },
  run(work: BinWork, context, parts) {
    const restore = async (items: BinItem[]): Promise<BinResult> => {
      const orphans = items.filter(({ kind }) => kind === 'orphan');
      return joinResults([
        await restoreTorrents(
          parts,
          items.filter(({ kind }) => kind === 'torrent'),
        ),
        ...(orphans.length > 0 ? [await parts.binnedOrphans.restore(orphans)] : []),
      ]);
    };
    return runOn(work, context, parts, restore, restoredOutcome);
  },
  leaveOut: leaveOutItems,
});

/** The arguments that restore these items. They name the downloader if all are on one. */
export function restoreArgsFor(items: readonly Pick<BinItem, 'id' | 'downloader'>[]) {
  const [downloader, ...others] = new Set(items.map((item) => item.downloader));
  return { ids: [...new Set(items.map(({ id }) => id))], ...(others.length === 0 && { downloader }) };
}

export const binEmpty = defineWriteTool({
  name: 'bin_empty',
  description: 'Erases what is in the bin for good. A person has to approve it.',
  effect: 'irreversible',
  schema: Arguments({ ids: Type.Optional(binIds('Only these, as bin_list gives them. Left out, everything.')) }),
  async plan({ ids }, context, parts: BinParts) {
    if (ids?.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
    const visible = visibleItems(parts, context, undefined);
    if (!ids && visible.length === 0) return { status: 'done', summary: t('bin.isEmpty'), data: [] };
    const { items: all, skipped } = ids ? withIds(visible, ids) : { items: visible, skipped: [] };
    const items = all.slice(0, MOST_IN_A_PLAN);
    if (items.length === 0) return { ...erasedOutcome({ done: [], skipped }), data: [] };
    const losses = items.map((item) => lossOf(parts, item));
    const unasked = items.filter(needsApprovalToErase).length;
    return {
      ...draftOf(t('bin.erase', { amount: amountOfItems(items) }), items, skipped),
      items: items.map((item, index) => withLoss(planItemOf(item), losses[index])),
      notes: [
        ...notesOnLosses(losses),
        t('cleanup.frees', { size: formatSize(freedBytesOf(items)) }),
        ...(unasked > 0 ? [t('bin.binnedUnasked', { n: unasked })] : []),
        ...(items.length < all.length ? [t('bin.onlyOldest', { n: items.length })] : []),
      ],
      data: items.map((item) => showItem(item, context, parts.redaction)),
    };
  },
  run: (work: BinWork, context, parts) => runOn(work, context, parts, (items) => parts.bin.erase(items), erasedOutcome),
  leaveOut: leaveOutItems,
  async recover({ items }, _context, { bin, downloaders }) {
    const left = new Set<string>();
    for (const downloader of downloaders.all().filter(({ name }) => items.some((item) => item.downloader === name))) {
      const ids = items.filter((item) => item.downloader === downloader.name).map(({ id }) => id);
      await downloader.caughtUp();
      await downloader.untilLoaded(ids);
      for (const id of ids)
        if (downloader.find([id])) left.add(keyOfItem({ kind: 'torrent', downloader: downloader.name, id }));
    }
    for (const item of bin.items()) if (item.kind === 'orphan') left.add(keyOfItem(item));
    const skipped = items.filter((item) => left.has(keyOfItem(item))).map((item) => skip(item, 'not_applied'));
    const n = items.length - skipped.length;
    const summary = t('common.sentence', { text: t('bin.interrupted', { n, total: items.length }) });
    if (n === 0) return { status: 'failed', code: 'interrupted', summary, skipped };
    return { status: skipped.length > 0 ? 'partial' : 'done', summary, skipped };
  },
});
