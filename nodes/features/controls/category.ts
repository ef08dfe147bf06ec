// A new category can move a torrent's files. Such a move is checked like any other.
import type { CategoryMove } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { isInCategory } from '../../connectors/downloaders/labels.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { judgeFiles, type FilesVerdict } from '../../files/erasing.ts';
import { awaitsPlace } from '../../files/magnets.ts';
import { prepareMove } from '../../files/moving.ts';
import { t } from '../../locales/text.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import { Batch, skip, skipBecause, toPlanned } from '../torrents/batch.ts';
import { reserveForMove, spaceRefusal } from './move-admission.ts';
import { MOVE_OBSTACLES, moveTorrents, reasonNotToMove, skipIfNotAllowedIn } from './move.ts';
import { idsOf, without } from './torrent-work.ts';

/** A torrent with the move that its plan showed. */
export interface Recategorised extends ListedTorrent {
  move: CategoryMove | undefined;
}

interface Change {
  parts: QuotaParts;
  downloader: Downloader;
  category: string;
  skipped: Skip[];
  context: Context;
}

/** What rules out a new category without looking at any file. */
export function reasonNotToRecategorise(
  parts: QuotaParts,
  listed: ListedTorrent,
  move: CategoryMove | undefined,
  context: Context,
): Skip | undefined {
  const { entry } = listed;
  if (entry.state === 'moving' || awaitsPlace(parts.inventory, listed)) return skip(entry, 'moving');
  if (!move) return undefined;
  if (move.folder === null) return skipBecause(entry, 'cannot_check', t('controls.categoryFolderUnknown'));
  if (entry.sizeBytes === null) return skipBecause(entry, 'no_metadata', t('controls.noMetadata'));
  if (move.when === 'complete') return skipIfNotAllowedIn(parts, listed, move.folder, context);
  if (!entry.complete) return skipBecause(entry, 'unfinished', t('controls.categoryMovesUnfinished'));
  return reasonNotToMove(parts, listed, move.folder, context);
}

/** Somebody may have given it a protect label as its category, while this waited or moved files. */
const hasNewCategory = ({ downloader, entry }: ListedTorrent): boolean =>
  downloader.find([entry.id])?.category !== entry.category;

/** For torrents whose files stay where they are. The client is asked about that once more. */
async function setInPlace(change: Change, torrents: readonly ListedTorrent[], manage: boolean): Promise<void> {
  const { downloader, category, skipped } = change;
  if (torrents.length === 0) return;
  await downloader.lock.exclusive(async () => {
    await downloader.fresh();
    const moves = await downloader.probe.categoryMoves(idsOf(torrents), category);
    const staying = without(torrents, skipped, (listed) =>
      moves.has(listed.entry.id) || hasNewCategory(listed) ? skip(listed.entry, 'changed') : undefined,
    );
    const { fault } = await downloader.setCategory(idsOf(staying), category, { manage });
    if (fault) throw fault;
  });
}

/** We move the files ourselves, so that the client finds them in the category's folder. */
async function moveThenSet(change: Change, torrents: readonly ListedTorrent[], folder: string): Promise<void> {
  const { parts, downloader, context } = change;
  const batch = new Batch([]);
  await moveTorrents(parts, downloader, { items: torrents.map(toPlanned), folder }, batch, context);
  change.skipped.push(...batch.skipped);
  const moved = new Set(batch.changed.map(({ id }) => id));
  await setInPlace(
    change,
    torrents.filter(({ entry }) => moved.has(entry.id)),
    true,
  );
}

/** The client moves it when it is complete. Until then its list of files shows that folder as taken. */
async function setWithLaterMove(change: Change, listed: ListedTorrent, folder: string): Promise<Skip | undefined> {
  const { parts, downloader, category } = change;
  const { inventory } = parts;
  const { entry } = listed;
  if (hasNewCategory(listed)) return skip(entry, 'changed');
  const [verdict] = await judgeFiles(inventory, [listed], { action: 'move', final: true });
  const move = await prepareMove(inventory, listed, folder, verdict as FilesVerdict);
  if (typeof move === 'string') return skipBecause(entry, move, MOVE_OBSTACLES[move]);
  try {
    const undo = (await spaceRefusal(parts, listed, folder)) ?? reserveForMove(parts, listed, folder);
    if (typeof undo !== 'function') return skipBecause(entry, undo.code, undo.summary);
    const { fault } = await downloader.setCategory([entry.id], category).catch((error: unknown) => {
      undo();
      throw error;
    });
    if (fault) throw fault;
    return undefined;
  } finally {
    inventory.claims.release(move.claim);
  }
}

/** Gives the torrents that now have the category, and adds the others to `skipped`. No file moves but as was planned. */
export async function changeCategory(change: Change, planned: readonly Recategorised[]): Promise<Set<string>> {
  const { parts, downloader, category, skipped, context } = change;
  const before = skipped.length;
  const moves = await downloader.probe.categoryMoves(idsOf(planned), category);
  const torrents = without(planned, skipped, (listed) => {
    const move = moves.get(listed.entry.id);
    const isAsPlanned = move?.folder === listed.move?.folder && move?.when === listed.move?.when;
    return isAsPlanned ? reasonNotToRecategorise(parts, listed, move, context) : skip(listed.entry, 'changed');
  });
  await setInPlace(
    change,
    torrents.filter(({ move }) => !move),
    false,
  );
  for (const folder of new Set(torrents.flatMap(({ move }) => (move?.when === 'now' && move.folder) || [])))
    await moveThenSet(
      change,
      torrents.filter(({ move }) => move?.folder === folder),
      folder,
    );
  const later = torrents.filter(({ move }) => move?.when === 'complete');
  if (later.length > 0) await parts.inventory.requireLists([downloader], { final: true });
  for (const listed of later) {
    const reason = await downloader.lock.exclusive(() => setWithLaterMove(change, listed, listed.move?.folder ?? ''));
    if (reason) skipped.push(reason);
  }
  const explained = new Set(skipped.slice(before).map(({ id }) => id));
  const rest = torrents.filter(({ entry }) => !explained.has(entry.id));
  const changed = without(rest, skipped, ({ entry }) => {
    const now = downloader.find([entry.id]);
    return now && isInCategory(now, category) ? undefined : skip(entry, now ? 'not_applied' : 'gone');
  });
  return new Set(idsOf(changed));
}
