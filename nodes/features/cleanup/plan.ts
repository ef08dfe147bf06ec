import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { isOwner } from '../../core/people.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { freedBy, groupsSharingData, type Freed } from '../../files/freed.ts';
import { letTimersRun } from '../../lib/slices.ts';
import { formatDuration, formatSize } from '../../lib/units.ts';
import { sentences, t, translationsOf, type Text } from '../../locales/text.ts';
import { Batch, planItem, skipMissing, toPlanned } from '../torrents/batch.ts';
import { notesOnLosses, withLoss } from '../torrents/losses.ts';
import { findByIds, NOTHING_SELECTED, readLists, toTorrent, type FreshLists } from '../torrents/view.ts';
import { DeleteArgs } from './arguments.ts';
import { compileChosenBy, haveNoCondition, reasonsOf, stillMatching, wasNarrowed, type ChosenBy } from './chosen-by.ts';
import { foreseeDisposals, type Removal } from './disposal.ts';
import { applyGuards, readQueues, withTrackersRead } from './guards/index.ts';
import type { CleanupParts } from './parts.ts';
import { countListed, warningsFor } from './warnings.ts';
import { describeDeletion, keptNote } from './wording.ts';
import type { DeleteItem, DeleteWork } from './work.ts';

export interface DeletionOptions {
  /** For a caller that takes the torrents out of Sonarr's or Radarr's queue itself. */
  evenIfQueued?: boolean;
}

/** Whether the torrents come from lists with no condition, and are all that the downloaders have. */
function isEverything(parts: CleanupParts, chosenBy: ChosenBy, found: readonly ListedTorrent[], { lists }: FreshLists) {
  if (found.length < 2 || !haveNoCondition(chosenBy, found)) return false;
  return found.length === lists.reduce((sum, { downloader }) => sum + countListed(parts, downloader), 0);
}

/** How long these torrents would stay in the bin. A client that cannot erase files has none. */
async function binTimeFor({ settings }: CleanupParts, torrents: readonly ListedTorrent[]): Promise<number | undefined> {
  if (settings.keepDeletedMs === 0) return undefined;
  for (const downloader of new Set(torrents.map((listed) => listed.downloader)))
    if (!(await downloader.abilities()).deleteFiles) return undefined;
  return settings.keepDeletedMs;
}

/** A standing rule leaves a private torrent that never finished alone, since nobody would read the warning. */
const mayDeleteUnfinished = ({ principal, hasStandingRule }: Context): boolean =>
  !hasStandingRule && (principal.kind === 'flow' || isOwner(principal.person));

function notesOn(work: DeleteWork, removals: readonly Removal[], { linkedBytes }: Freed): Text[] {
  const erased = work.items.filter(({ withFiles }) => withFiles);
  const freedBytes = erased.reduce((sum, item) => sum + (item.freedBytes ?? 0), 0);
  const listedBytes = work.items.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0);
  const size = formatSize(freedBytes);
  const notes: Text[] = [];
  if (removals.some(({ stored }) => stored?.some(({ isUnseen }) => isUnseen)))
    notes.push(t('cleanup.freesAtMost', { size }));
  else if (linkedBytes > 0) notes.push(t('cleanup.freesDespiteLinks', { size, linked: formatSize(linkedBytes) }));
  else if (erased.length > 0 && size !== formatSize(listedBytes)) notes.push(t('cleanup.frees', { size }));
  if (wasNarrowed(work)) notes.push(t('cleanup.narrowed'));
  if (work.binMs !== undefined) {
    const time = formatDuration(work.binMs);
    notes.push(t(erased.length > 0 ? 'bin.willKeepThenErase' : 'bin.willKeepThenRemove', { time }));
  }
  return notes;
}

function draftOf(work: DeleteWork, removals: readonly Removal[], warnings: Text[], notes: Text[]): Draft<DeleteWork> {
  const { items, deleteFiles, binMs, reasons = [], skipped } = work;
  const kept = items.flatMap(({ keep }) => keep ?? []);
  const canBeUndone = !deleteFiles || binMs !== undefined;
  return {
    action: t('cleanup.delete', { what: describeDeletion(items, kept, deleteFiles) }),
    warnings,
    notes,
    items: removals.map((removal, index) => ({
      ...planItem(removal),
      files: removal.disposal === 'erase' && binMs !== undefined ? 'bin' : removal.disposal,
      freedBytes: items[index]?.freedBytes,
      ...(removal.keepReason && { note: keptNote(removal.keepReason) }),
      reason: reasons[items[index]?.reason ?? -1],
    })),
    usesBin: binMs !== undefined,
    skipped,
    dataField: 'torrent',
    ...(canBeUndone && warnings.length === 0 && { standingCount: items.length }),
    work,
  };
}

/** Finds the torrents, applies the guards, and decides what becomes of the files. It changes nothing. */
export async function planDeletion(
  { ids, deleteFiles = false, now = false, downloader }: DeleteArgs,
  context: Context,
  parts: CleanupParts,
  { evenIfQueued = false }: DeletionOptions = {},
): Promise<Draft<DeleteWork> | Outcome> {
  if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
  const chosenBy = { filters: context.within, choices: context.choices };
  const ruleOf = compileChosenBy(parts, chosenBy);
  const fresh = await readLists(parts.downloaders.select(downloader));
  const { found, missing } = findByIds(parts, fresh, ids, context);
  if (isEverything(parts, chosenBy, found, fresh)) return refused('no_conditions', t('cleanup.noConditions'));
  for (const each of new Set(found.map((listed) => listed.downloader))) await each.require({ deleteFiles });

  const skipped: Skip[] = [];
  const matches = await stillMatching(parts, await withTrackersRead(found), ruleOf, skipped);
  const queues = await readQueues(parts, { mustBeWhole: deleteFiles && matches.length > 0 });
  const guarded = await applyGuards(
    parts,
    matches.map(({ listed }) => listed),
    {
      queued: evenIfQueued ? new Set() : queues.ids,
      mayBeUnfinished: () => mayDeleteUnfinished(context),
    },
  );
  const { allowed } = guarded;
  skipped.push(...guarded.skipped, ...skipMissing(missing, fresh));
  if (allowed.length === 0) return new Batch(skipped).outcome(t('cleanup.deletedNothing'));

  const binMs = now ? undefined : await binTimeFor(parts, allowed);
  const removals = deleteFiles
    ? await foreseeDisposals(parts, allowed, { viaBin: binMs !== undefined })
    : allowed.map((listed): Removal => ({ ...listed, disposal: 'keep' }));
  await letTimersRun();
  const stored = removals.map((removal) => removal.stored ?? []);
  const freed = freedBy(stored);
  const sharing = new Set(groupsSharingData(stored).flatMap((group) => (group.length > 1 ? group : [])));
  const { reasons, positions } = reasonsOf(matches);
  const wordings = reasons.map((reason) => parts.redaction.render(reason, context.principal.language));
  const items = removals.map((removal, index): DeleteItem => {
    const [freedBytes = 0, reason] = [freed.bytes[index], positions.get(removal.entry.id)];
    return {
      ...toPlanned(removal),
      withFiles: removal.disposal === 'erase',
      keep: removal.keepReason,
      stamp: removal.stamp,
      freedBytes,
      ...((sharing.has(index) || removal.keepReason === 'shared') && { sharesFiles: true }),
      ...(guarded.caveats.get(allowed[index] as ListedTorrent) === 'unfinished' && { isUnfinished: true }),
      reason,
      torrent: { ...toTorrent(parts, removal, context.trusted), freedBytes, reason: wordings[reason ?? -1] ?? null },
    };
  });
  const work = { items, deleteFiles, ...chosenBy, reasons, binMs, skipped };
  const unread = queues.faults.length > 0 ? [sentences(t('cleanup.mayBeQueued'), ...queues.faults)] : [];
  const warnings = [...(await warningsFor(parts, guarded)), ...unread];
  const losses = removals.map((removal) => parts.losses.of(removal, removal.disposal === 'erase'));
  const draft = draftOf(work, removals, warnings, [...notesOnLosses(losses), ...notesOn(work, removals, freed)]);
  const shown = draft.items?.map((item, index) => withLoss(item, losses[index])) ?? [];
  // Loading every language and storing a large plan each block the event loop, so other work runs in between.
  await letTimersRun();
  const action = translationsOf(draft.action);
  await letTimersRun();
  return { ...draft, action, items: shown };
}
