import * as Type from '@sinclair/typebox';
import type { CategoryMove } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { showsLabels } from '../../connectors/downloaders/labels.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import type { PlanItem } from '../../core/plans/draft.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { commaList, t } from '../../locales/text.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import { amountOf, Batch, planItem, skip, skipBecause, toPlanned, type PlannedTorrent } from '../torrents/batch.ts';
import { isProtected } from '../torrents/protect-labels.ts';
import { DOWNLOADER_ARGUMENT, idsArgument, NOTHING_SELECTED, toTorrent } from '../torrents/view.ts';
import { changeCategory, reasonNotToRecategorise } from './category.ts';
import {
  changeFor,
  changesNothing,
  describe,
  readRelabelling,
  requireLabels,
  takenOff,
  type Relabelling,
} from './label-change.ts';
import { findTorrents, idsOf, MOST_IDS, whereSupported, without, type TorrentWork } from './torrent-work.ts';

interface LabelItem extends PlannedTorrent {
  /** The protect labels that the plan takes off, and so that an owner has approved. */
  unprotects: string[];
  move?: CategoryMove | undefined;
}

interface LabelWork extends TorrentWork<LabelItem> {
  asked: Relabelling;
}

interface Relabelled extends ListedTorrent {
  change: Relabelling;
  unprotects: string[];
  move: CategoryMove | undefined;
}

const labelList = (description: string) =>
  Type.Optional(Type.Array(Type.String({ pattern: '^[^,\\u0000-\\u001f]{1,100}$' }), { maxItems: 20, description }));

/** Each torrent that is not yet as asked, with its change. Skips the others. */
async function changesOn(
  parts: QuotaParts,
  downloader: Downloader,
  torrents: readonly ListedTorrent[],
  { asked, skipped }: Pick<LabelWork, 'asked' | 'skipped'>,
): Promise<Relabelled[]> {
  const kind = await requireLabels(downloader, asked);
  await parts.protections.refresh(downloader);
  const all = torrents.map((listed) => {
    const change = changeFor(listed.entry, asked, kind);
    const unprotects = takenOff(listed.entry, change).filter((label) =>
      isProtected(parts, downloader, { labels: [label] }),
    );
    return { ...listed, change, unprotects, move: undefined };
  });
  return without(all, skipped, ({ entry, change }) => {
    if (changesNothing(change)) return skip(entry, 'already_labelled');
    const keepsCategory = entry.category !== null && change.category === undefined;
    return keepsCategory && change.remove.includes(entry.category ?? '')
      ? skipBecause(entry, 'is_category', t('controls.isCategory'))
      : undefined;
  });
}

/** All of one downloader's changes name the same category, or none. */
const categoryIn = (torrents: readonly Relabelled[]): string | undefined =>
  torrents.find(({ change }) => change.category !== undefined)?.change.category;

async function withMoves(downloader: Downloader, torrents: readonly Relabelled[]): Promise<Relabelled[]> {
  const category = categoryIn(torrents);
  const ids = idsOf(torrents.filter(({ change }) => change.category !== undefined));
  const moves = category === undefined ? undefined : await downloader.probe.categoryMoves(ids, category);
  return torrents.map((listed) => ({ ...listed, move: moves?.get(listed.entry.id) }));
}

function itemOf(torrent: Relabelled): PlanItem {
  const { unprotects, move } = torrent;
  const notes = [
    ...unprotects.map((label) => t('controls.losesLabel', { label: plain(label, 100) })),
    ...(move ? [t('controls.filesMove', { folder: plain(move.folder ?? '', 200), when: move.when })] : []),
  ];
  return { ...planItem(torrent), ...(notes.length > 0 && { note: commaList(notes) }) };
}

async function changeTags(
  parts: QuotaParts,
  downloader: Downloader,
  torrents: readonly Relabelled[],
  batch: Batch,
  context: Context,
): Promise<void> {
  const groups = new Map<string, Relabelled[]>();
  for (const listed of torrents) {
    const key = JSON.stringify([listed.change.add, listed.change.remove]);
    if (!groups.get(key)?.push(listed)) groups.set(key, [listed]);
  }
  for (const group of groups.values()) {
    const { add, remove } = (group[0] as Relabelled).change;
    // Transmission's labels are read and then written whole, so two changes must not overlap.
    const readBack =
      add.length + remove.length > 0
        ? await downloader.lock.exclusive(() => downloader.label(idsOf(group), { add, remove }))
        : { snapshot: downloader.snapshot, fault: undefined };
    batch.recordResults(
      group.map(({ entry }) => entry),
      readBack,
      (entry) =>
        entry && showsLabels(entry, { add, remove })
          ? toTorrent(parts, { downloader, entry }, context.trusted)
          : undefined,
    );
  }
}

async function relabel(
  parts: QuotaParts,
  downloader: Downloader,
  { items, asked }: LabelWork,
  batch: Batch,
  context: Context,
): Promise<void> {
  const { skipped } = batch;
  await downloader.fresh();
  const planned = new Map(items.map((item) => [item.id, item]));
  const found = items.flatMap((item) => batch.findAgain(parts, downloader, item, context) ?? []);
  const torrents = without(
    await changesOn(parts, downloader, found, { asked, skipped }),
    skipped,
    ({ entry, unprotects }): Skip | undefined =>
      unprotects.every((label) => planned.get(entry.id)?.unprotects.includes(label))
        ? undefined
        : skip(entry, 'protected'),
  ).map((listed) => ({ ...listed, move: planned.get(listed.entry.id)?.move }));
  const category = categoryIn(torrents);
  const recategorised = torrents.filter(({ change }) => change.category !== undefined);
  const changed =
    category === undefined
      ? undefined
      : await changeCategory({ parts, downloader, category, skipped, context }, recategorised);
  const rest = torrents.filter(({ entry, change }) => change.category === undefined || changed?.has(entry.id));
  await changeTags(parts, downloader, rest, batch, context);
}

const outcomeOf = (batch: Batch) => batch.outcome(t('controls.labelled', { n: batch.changed.length }));

export const torrentLabel = defineWriteTool({
  name: 'torrent_label',
  description: "Changes torrents' labels or category. Taking a protect label off waits for an owner's approval.",
  effect: 'write',
  mayNeedOwner: true,
  schema: Arguments({
    ids: idsArgument(MOST_IDS),
    add: labelList('Labels to add. On Deluge, one that replaces the present one.'),
    remove: labelList('Labels to take off.'),
    category: Type.Optional(
      Type.String({
        maxLength: 100,
        description: "qBittorrent's category or Deluge's label; empty for none. It can move the files.",
      }),
    ),
    downloader: DOWNLOADER_ARGUMENT,
  }),

  async plan(args, context, parts: QuotaParts) {
    const asked = readRelabelling(args);
    if (args.ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
    const { found, skipped } = await findTorrents(parts, args, context);
    const wanted = await whereSupported(found, skipped, async (downloader, own) =>
      withMoves(downloader, await changesOn(parts, downloader, own, { asked, skipped })),
    );
    const chosen = without(wanted, skipped, (listed) =>
      listed.change.category === undefined ? undefined : reasonNotToRecategorise(parts, listed, listed.move, context),
    );
    if (chosen.length === 0) return outcomeOf(new Batch(skipped));
    const n = chosen.filter(({ unprotects }) => unprotects.length > 0).length;
    const items = chosen.map((listed) => ({ ...toPlanned(listed), unprotects: listed.unprotects, move: listed.move }));
    return {
      action: t('controls.label', { amount: amountOf(items), steps: describe(asked) }),
      ...(n > 0 && { needsOwner: true, warnings: [t('controls.losesProtection', { n })] }),
      items: chosen.map(itemOf),
      skipped,
      work: { items, skipped, asked },
    };
  },

  async run(work: LabelWork, context, parts) {
    const batch = new Batch(work.skipped);
    await batch.eachDownloader(parts, work.items, (downloader, items) =>
      relabel(parts, downloader, { ...work, items }, batch, context),
    );
    return outcomeOf(batch);
  },
  leaveOut: leaveOutItems,
});
