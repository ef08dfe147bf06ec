import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { selectsEverything } from '../../core/features/rules.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { t, type Text } from '../../locales/text.ts';
import { Batch, planItem, skipMissing, toPlanned } from '../torrents/batch.ts';
import { findByIds, NOTHING_SELECTED, readLists, toTorrent, type FreshLists } from '../torrents/view.ts';
import type { DeleteArgs } from './arguments.ts';
import { decideDisposals, type Removal } from './disposal.ts';
import { applyGuards } from './guards/index.ts';
import type { CleanupParts } from './parts.ts';
import { stillMatching } from './still-matching.ts';
import { warningsFor } from './warnings.ts';
import { describeDeletion, keptNote } from './wording.ts';
import type { DeleteItem, DeleteWork } from './work.ts';

/** Whether the torrents come from a list with no condition, and are all that the downloaders have. */
function isEverything(filters: readonly unknown[], found: readonly ListedTorrent[], { lists }: FreshLists): boolean {
  const total = lists.reduce((sum, { snapshot }) => sum + snapshot.entries.size, 0);
  return filters.length > 0 && selectsEverything(filters) && found.length > 1 && found.length === total;
}

const toItem = (parts: CleanupParts, removal: Removal, { trusted }: Context): DeleteItem => ({
  ...toPlanned(removal),
  withFiles: removal.disposal === 'erase',
  keep: removal.keepReason,
  stamp: removal.stamp,
  torrent: toTorrent(parts, removal, trusted),
});

function draftOf(work: DeleteWork, removals: readonly Removal[], warnings: Text[]): Draft<DeleteWork> {
  const { items, deleteFiles, skipped } = work;
  const kept = items.flatMap(({ keep }) => keep ?? []);
  return {
    action: t('cleanup.delete', { what: describeDeletion(items, kept, deleteFiles) }),
    warnings,
    items: removals.map(({ entry, keepReason }) => ({
      ...planItem(entry),
      ...(keepReason && { note: keptNote(keepReason) }),
    })),
    skipped,
    data: items.map(({ torrent }) => torrent),
    ...(!deleteFiles && warnings.length === 0 && { standingCount: items.length }),
    work,
  };
}

/** Finds the torrents, applies the guards, and decides what becomes of the files. It changes nothing. */
export async function planDeletion(
  { ids, deleteFiles = false, downloader }: DeleteArgs,
  context: Context,
  parts: CleanupParts,
): Promise<Draft<DeleteWork> | Outcome> {
  if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
  const filters = context.within;
  const skipped: Skip[] = [];
  const matches = stillMatching(parts, filters, skipped);
  const fresh = await readLists(parts.downloaders.select(downloader));
  const { found, missing } = findByIds(parts, fresh, ids, context);
  if (isEverything(filters, found, fresh)) return refused('no_conditions', t('cleanup.noConditions'));
  for (const each of new Set(found.map((listed) => listed.downloader))) await each.require({ deleteFiles });

  const guarded = await applyGuards(parts, found.filter(matches));
  const asked = guarded.allowed.map((listed): Removal => ({ ...listed, disposal: deleteFiles ? 'erase' : 'keep' }));
  const removals = await decideDisposals(parts, asked, { final: false });
  skipped.push(...guarded.skipped, ...skipMissing(missing, fresh));
  if (removals.length === 0) return new Batch(skipped).outcome(t('cleanup.deletedNothing'));

  const items = removals.map((removal) => toItem(parts, removal, context));
  // Storing a large plan blocks the event loop too, so other work runs first.
  await yieldToEventLoop();
  return draftOf({ items, deleteFiles, filters, skipped }, removals, [...warningsFor(removals), ...guarded.warnings]);
}
