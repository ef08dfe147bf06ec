import * as Type from '@sinclair/typebox';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { Draft, PlanItem } from '../../core/plans/draft.ts';
import { whyUnwritable } from '../../files/orphans/disk-writes.ts';
import { freedByOrphans, stampOfOrphan } from '../../files/orphans/removing.ts';
import type { Orphan } from '../../files/orphans/scan.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatDuration, formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { skip, skipBecause } from '../torrents/batch.ts';
import { DOWNLOADER_ARGUMENT } from '../torrents/view.ts';
import type { OrphanParts } from './parts.ts';
import { readQueuedFiles } from './queued.ts';
import { amountOfOrphans, overCap, search, toItem, withoutRepeats } from './search.ts';
import { outcomeOf, shownOf, skipFor, type OrphanWork } from './work.ts';

/** More than this cannot be read through before approving. */
export const MOST_ORPHANS_IN_A_PLAN = 1000;
const LONGEST_NAME = 200;

export const DeleteOrphansArgs = Arguments({
  ids: Type.Array(Type.String({ pattern: '^[0-9a-fA-F]{40}$' }), {
    description: 'Ids as orphan_list gives them.',
    maxItems: MOST_ORPHANS_IN_A_PLAN,
  }),
  downloader: DOWNLOADER_ARGUMENT,
});

export const notAnOrphan = (file: { id: string; name: string | null }): Skip =>
  skipBecause(file, 'not_orphan', t('orphans.skipNotOrphan'));

/** With several orphan folders, the last segment of each tells them apart. */
function planItemOf({ id, name, sizeBytes, stats, top }: Orphan, namesFolder: boolean): PlanItem {
  const shown = namesFolder ? `${top.path.split('/').at(-1)}/${name}` : name;
  return {
    id,
    // The end of a long path says most.
    name: plain(shown.length > LONGEST_NAME ? `…${shown.slice(1 - LONGEST_NAME)}` : shown, LONGEST_NAME),
    sizeBytes,
    reason: t('orphans.reason'),
    ...(stats.nlink > 1n && { note: t('orphans.hasOtherLinks') }),
  };
}

function draftOf(orphans: readonly Orphan[], work: OrphanWork, namesFolder: boolean): Draft<OrphanWork> {
  const freed = formatSize([...freedByOrphans(orphans).values()].reduce((sum, bytes) => sum + bytes, 0));
  const inKept = orphans.filter(({ isInKeptFolder }) => isInKeptFolder).length;
  return {
    action: t('orphans.delete', { amount: amountOfOrphans(orphans) }),
    warnings: inKept > 0 ? [t('orphans.inKeptFolder', { n: inKept })] : [],
    items: orphans.map((orphan) => planItemOf(orphan, namesFolder)),
    notes: [
      work.keepMs > 0
        ? t('orphans.willBeBinned', { time: formatDuration(work.keepMs), freed })
        : t('orphans.willBeErased', { freed }),
    ],
    skipped: work.skipped,
    data: work.items.map(shownOf),
    work,
  };
}

/** Scans anew, and keeps the ids that are still orphans. It changes nothing. */
export async function planOrphanDeletion(
  { ids, downloader }: Type.Static<typeof DeleteOrphansArgs>,
  { principal, trusted }: Context,
  parts: OrphanParts,
): Promise<Draft<OrphanWork> | Outcome> {
  if (ids.length === 0) return { status: 'done', summary: t('orphans.nothingSelected'), data: [] };
  const asked = new Set(ids.map((id) => id.toLowerCase()));
  const scan = principal.ownOnly ? undefined : await search(parts, parts.downloaders.select(downloader), false);
  const found = scan?.orphans.filter(({ id }) => asked.has(id)) ?? [];
  for (const { id } of found) asked.delete(id);
  const skipped = Array.from(asked, (id) => notAnOrphan({ id, name: null }));
  const isQueued = found.length > 0 ? await readQueuedFiles(parts) : () => false;
  const distinct: Orphan[] = [];
  for (const orphan of withoutRepeats(found)) {
    if (isQueued(orphan)) skipped.push(skip(orphan, 'in_arr_queue'));
    else distinct.push(orphan);
  }
  const tooMany = overCap(parts, distinct);
  if (tooMany) return refused('too_many', tooMany);

  const orphans: Orphan[] = [];
  for (const orphan of distinct) {
    const fault = await whyUnwritable(orphan.found.localPath);
    if (fault) skipped.push(skipFor(orphan, fault));
    else orphans.push(orphan);
  }
  if (orphans.length === 0) return outcomeOf([], skipped, t('orphans.deletedNothing'));
  const keepMs = parts.settings.keepDeletedMs;
  const items = orphans.map((orphan) => ({
    ...toItem(orphan, trusted),
    stamp: stampOfOrphan(orphan),
    localPath: orphan.found.localPath,
  }));
  const namesFolder = parts.orphanFolders.of(parts.downloaders.all()).length > 1;
  return draftOf(orphans, { items, keepMs, skipped }, namesFolder);
}
