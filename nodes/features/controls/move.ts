import * as Type from '@sinclair/typebox';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { liesIn, type Downloader, type ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { judgeFiles } from '../../files/erasing.ts';
import { awaitsPlace } from '../../files/magnets.ts';
import {
  MOVED_ONTO_OTHER_FILES,
  pauseForMoves,
  prepareMove,
  releaseWhenMoved,
  verifyMoves,
  type Move,
  type MoveObstacle,
} from '../../files/moving.ts';
import { Refusal } from '../../lib/fault.ts';
import { isAbsolute, isUnsafePath, tidyPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { t, type Text } from '../../locales/text.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import {
  amountOf,
  Batch,
  toPlanned,
  planItem,
  skip,
  skipBecause,
  skipMissing,
  type PlannedTorrent,
} from '../torrents/batch.ts';
import {
  DOWNLOADER_ARGUMENT,
  idsArgument,
  readLists,
  NOTHING_SELECTED,
  findByIds,
  toTorrent,
} from '../torrents/view.ts';
import { reserveForMove, spaceRefusal } from './move-admission.ts';

interface MoveOrder {
  items: PlannedTorrent[];
  folder: string;
}

interface MoveWork extends MoveOrder {
  skipped: Skip[];
}

const MOST_IDS = 100;

const UNFINISHED = t('controls.unfinished');
const OUTSIDE_OWN_QUOTA = t('controls.outsideOwnQuota');

export const MOVE_OBSTACLES: Record<MoveObstacle, Text> = {
  shared_files: t('controls.sharedFiles'),
  foreign_files: t('controls.foreignFiles'),
  target_taken: t('controls.targetTaken'),
  bad_folder: t('controls.folderInsideTorrent'),
  cannot_check: t('controls.folderUnreadable'),
};

function folderOf(given: string): string {
  if (isAbsolute(given) && !isUnsafePath(given)) return tidyPath(given);
  throw new Refusal('bad_folder', t('controls.badFolder'));
}

/** Only flows and owners may send a torrent out of its own quota's folder. */
export function skipIfNotAllowedIn(
  { holdings, quotas }: QuotaParts,
  { downloader, entry }: ListedTorrent,
  folder: string,
  { principal }: Context,
): Skip | undefined {
  if (!principal.ownOnly && isFlowOrOwner(principal)) return undefined;
  const own = holdings.holdingOf(downloader.name, entry)?.quota;
  return own && quotas.covering(folder)?.name === own ? undefined : skipBecause(entry, 'bad_folder', OUTSIDE_OWN_QUOTA);
}

/** What rules a move out without asking the client anything. */
export function reasonNotToMove(
  parts: QuotaParts,
  listed: ListedTorrent,
  folder: string,
  context: Context,
): Skip | undefined {
  const { entry } = listed;
  const notAllowed = skipIfNotAllowedIn(parts, listed, folder, context);
  if (notAllowed) return notAllowed;
  if (entry.state === 'moving' || (entry.complete && awaitsPlace(parts.inventory, listed)))
    return skip(entry, 'moving');
  return entry.complete && entry.state !== 'checking' ? undefined : skipBecause(entry, 'unfinished', UNFINISHED);
}

function outcomeOf(batch: Batch): Outcome<Torrent[]> {
  const moving = batch.changed.filter(({ state }) => state === 'moving').length;
  const n = batch.changed.length - moving;
  return batch.outcome(moving > 0 ? t('controls.movedAndMoving', { n, moving }) : t('controls.moved', { n }));
}

/** The torrents that are unchanged since the plan and not yet in the folder. Records the others in `batch`. */
function stillToMove(
  parts: QuotaParts,
  downloader: Downloader,
  { items, folder }: MoveOrder,
  batch: Batch,
  context: Context,
): ListedTorrent[] {
  return items.flatMap((item) => {
    const listed = batch.findAgain(parts, downloader, item, context);
    if (!listed) return [];
    const reason =
      listed.entry.path === item.path ? reasonNotToMove(parts, listed, folder, context) : skip(item, 'changed');
    if (reason) batch.skipped.push(reason);
    else if (liesIn(listed.entry, folder)) batch.changed.push(toTorrent(parts, listed, context.trusted));
    else return listed;
    return [];
  });
}

/** Sends one move, unless it does not fit. Returns whether the client accepted it. */
async function send(parts: QuotaParts, move: Move, batch: Batch): Promise<boolean> {
  const { downloader, entry, folder } = move;
  const undo = (await spaceRefusal(parts, move, folder)) ?? reserveForMove(parts, move, folder);
  if (typeof undo !== 'function') {
    batch.skipped.push(skipBecause(entry, undo.code, undo.summary));
    return false;
  }
  const readBack = await downloader.move(entry.id, folder).catch((error: unknown) => {
    undo();
    throw error;
  });
  const now = readBack.snapshot?.entries.get(entry.id);
  if (now && (now.state === 'moving' || liesIn(now, folder))) return true;
  batch.recordResults([entry], readBack, () => undefined);
  if (!readBack.fault) undo();
  return false;
}

async function moveOnDownloader(
  parts: QuotaParts,
  downloader: Downloader,
  work: MoveOrder,
  batch: Batch,
  context: Context,
): Promise<void> {
  const { inventory } = parts;
  await downloader.fresh({ whole: true });
  const torrents = stillToMove(parts, downloader, work, batch, context);
  const verdicts = torrents.length > 0 ? await judgeFiles(inventory, torrents, { action: 'move', final: true }) : [];
  const [moves, sent]: [Move[], Move[]] = [[], []];
  try {
    for (const [index, verdict] of verdicts.entries()) {
      const listed = torrents[index] as ListedTorrent;
      const move = await prepareMove(inventory, listed, work.folder, verdict);
      if (typeof move === 'string') batch.skipped.push(skipBecause(listed.entry, move, MOVE_OBSTACLES[move]));
      else moves.push(move);
    }
    const ready = await pauseForMoves(inventory, downloader, moves);
    for (const move of moves) {
      if (!ready.includes(move)) batch.skipped.push(skip(move.entry, 'not_applied'));
      else if (await send(parts, move, batch)) sent.push(move);
    }
  } finally {
    for (const move of moves) releaseWhenMoved(inventory, move);
    // If the client stops answering now, a later poll verifies the moves.
    const failed = await verifyMoves(inventory, downloader).catch((): string[] => []);
    for (const { entry } of sent) {
      const now = { downloader, entry: downloader.find([entry.id]) ?? entry };
      if (failed.includes(entry.id)) batch.failWith(skipBecause(entry, 'target_taken', MOVED_ONTO_OTHER_FILES));
      else batch.changed.push(toTorrent(parts, now, context.trusted));
    }
  }
}

/** Moves what may be moved, and records each torrent in `batch`. */
export async function moveTorrents(
  parts: QuotaParts,
  downloader: Downloader,
  order: MoveOrder,
  batch: Batch,
  context: Context,
): Promise<void> {
  const { inventory } = parts;
  // Done before taking the lock, since it may wait for other downloaders too.
  await inventory.requireLists([downloader], { final: true });
  const move = () => moveOnDownloader(parts, downloader, order, batch, context);
  await downloader.lock.exclusive(() => inventory.claims.whileLeaving(downloader, order.items, move));
}

export const torrentMove = defineWriteTool({
  name: 'torrent_move',
  description:
    "Moves the files of finished torrents into a folder. It never takes or overwrites another torrent's files.",
  effect: 'write',
  schema: Arguments({
    ids: idsArgument(MOST_IDS),
    folder: Type.String({
      minLength: 1,
      maxLength: 1000,
      description: "A full path inside the torrent's own quota's folder; for flows and owners, any full path.",
    }),
    downloader: DOWNLOADER_ARGUMENT,
  }),

  async plan({ ids, downloader, ...args }, context, parts: QuotaParts) {
    const folder = folderOf(args.folder);
    if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
    const fresh = await readLists(parts.downloaders.select(downloader));
    const { found, missing } = findByIds(parts, fresh, ids, context);
    for (const each of new Set(found.map((listed) => listed.downloader))) await each.require({ move: true });
    const reasons = found.map((listed) => reasonNotToMove(parts, listed, folder, context));
    const skipped = [...skipMissing(missing, fresh), ...reasons.filter((each) => each !== undefined)];
    const chosen = found.filter((_listed, index) => !reasons[index]);
    if (chosen.length === 0) return outcomeOf(new Batch(skipped));
    const entries = chosen.map(({ entry }) => entry);
    return {
      action: t('controls.move', { amount: amountOf(entries), folder: plain(folder, 200) }),
      items: chosen.map(planItem),
      skipped,
      work: { items: chosen.map(toPlanned), folder, skipped },
    };
  },

  async run(work: MoveWork, context, parts) {
    const batch = new Batch(work.skipped);
    await batch.eachDownloader(parts, work.items, (downloader, items) =>
      moveTorrents(parts, downloader, { items, folder: work.folder }, batch, context),
    );
    return outcomeOf(batch);
  },
});
