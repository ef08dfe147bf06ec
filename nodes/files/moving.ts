import { baseName, isAbsolute, isWithin } from '../lib/paths.ts';
import { plain } from '../lib/plain.ts';
import { t } from '../locales/text.ts';
import type { FileList } from '../connectors/downloaders/contract.ts';
import { liesIn, type Downloader, type ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { listAt, pathOf, type TorrentFiles } from './content.ts';
import { openViews } from './disk-view.ts';
import type { FilesVerdict } from './erasing.ts';
import type { Inventory } from './inventory.ts';
import { claimAndSurvey, type Surveyed } from './obstacles.ts';
import type { FileRecord } from './records.ts';

/** Why a torrent is not moved. */
export type MoveObstacle = 'shared_files' | 'foreign_files' | 'bad_folder' | 'target_taken' | 'cannot_check';

export interface Move extends ListedTorrent {
  folder: string;
  /** Held until the client lists the torrent in the folder. */
  claim: TorrentFiles;
  /** The client cannot look at the folder, so the torrent moves paused and is verified there. */
  isUnchecked: boolean;
}

export const MOVED_ONTO_OTHER_FILES = t('files.movedOntoOtherFiles');

const someFileOf = ({ folders: [folder = ''], files }: FileList): string =>
  pathOf(folder, files.find(({ doneBytes }) => doneBytes > 0)?.name ?? '');

/** Claims the place that a torrent would move to, or says why it must not. `verdict` is on its files where they are. */
export async function prepareMove(
  inventory: Inventory,
  listed: ListedTorrent,
  folder: string,
  { keep, list }: FilesVerdict,
): Promise<Move | MoveObstacle> {
  const { downloader, entry } = listed;
  if (!list || entry.path === null || keep === 'shared') return 'shared_files';
  if (keep) return 'foreign_files';
  const hasTopFolder = list.files.every(({ name }) => name.split('/')[0] === baseName(entry.path ?? ''));
  if (hasTopFolder && isWithin(folder, entry.path)) return 'bad_folder';

  const moved = { ...list, files: list.files.filter(({ name }) => !isAbsolute(name)) };
  const claim = { downloader, id: entry.id, list: listAt(moved, [folder]) };
  const views = openViews();
  const view = views(downloader);
  let obstacle: MoveObstacle | undefined = 'cannot_check';
  try {
    const surveyed = await claimAndSurvey(inventory, [claim], views);
    // Where Node-RED cannot read the downloads either, the disk is simply hidden from it.
    const seesSource = (await view.local.find(someFileOf(list))).stats !== undefined;
    const isUnreadable = ({ presence, found }: Surveyed) =>
      presence === 'unreadable' || (seesSource && found.kind === 'unreadable');
    const isOccupied = ({ presence, users }: Surveyed) =>
      presence === 'file' || presence === 'folder' || users.length > 0;
    const told = await Promise.all(surveyed.slice(0, 1).map(({ path }) => view.askClient(path)));
    obstacle = surveyed.some(isOccupied) ? 'target_taken' : surveyed.some(isUnreadable) ? 'cannot_check' : undefined;
    const isUnchecked = told.includes('unknown') || surveyed.some(({ presence }) => presence === 'unknown');
    return obstacle ?? { downloader, entry, folder, claim, isUnchecked };
  } finally {
    if (obstacle) inventory.claims.release(claim);
  }
}

/** Pauses the unchecked moves' torrents, so that none downloads over what it finds. Gives the moves that may now be sent. */
export async function pauseForMoves(
  inventory: Inventory,
  downloader: Downloader,
  moves: readonly Move[],
): Promise<Move[]> {
  const unchecked = moves.filter(({ isUnchecked }) => isUnchecked);
  for (const { entry, folder } of unchecked)
    inventory.records.put(downloader, [entry.id], { kind: 'moving', folder, resume: entry.state !== 'paused' });
  const running = unchecked.filter(({ entry }) => entry.state !== 'paused').map(({ entry }) => entry.id);
  if (running.length > 0) await downloader.pause(running);
  return moves.filter(({ isUnchecked, entry }) => !isUnchecked || downloader.find([entry.id])?.state === 'paused');
}

const isAtRest = (downloader: Downloader, { ids }: FileRecord): boolean =>
  !['moving', 'checking', undefined].includes(downloader.find(ids)?.state);

/**
 * Finishes the unchecked moves that the client has carried out: a torrent that is still complete runs again, and any
 * other stays paused. Gives the ids of the incomplete ones. The caller must hold the downloader's lock.
 */
export async function verifyMoves(inventory: Inventory, downloader: Downloader): Promise<string[]> {
  const { records } = inventory;
  let resting = records.on(downloader, 'moving');
  // The new folder shows first, and the loss of progress a refresh or two later.
  for (let looks = 0; looks < 2 && resting.length > 0; looks += 1) {
    await downloader.caughtUp();
    resting = resting.filter((record) => isAtRest(downloader, record));
  }
  const failed = resting.filter(({ ids }) => !downloader.find(ids)?.complete);
  for (const record of failed) records.update(record, { kind: 'misplaced', folder: record.folder });
  const whole = resting.filter((record) => !failed.includes(record));
  const resumed = whole.filter(({ resume }) => resume).flatMap(({ ids }) => ids);
  const back = resumed.length > 0 ? await downloader.resume(resumed) : undefined;
  if (back?.fault) throw back.fault;
  for (const { ids } of whole) records.drop(downloader, ids);
  return failed.flatMap(({ ids }) => ids);
}

/** Releases a move's claim once the client has finished moving the torrent. A client lists the old path until then. */
export function releaseWhenMoved(inventory: Inventory, { downloader, entry, claim, folder }: Move): void {
  const release = (): void => {
    const now = downloader.find([entry.id]);
    if (now && !liesIn(now, folder) && (now.state === 'moving' || downloader.fault)) return;
    inventory.claims.release(claim);
    unlisten();
  };
  const unlisten = downloader.polled.listen(release);
  release();
}

/** Verifies unchecked moves that outlasted their call, or a restart. */
export function verifyMovesWhenDone(inventory: Inventory): void {
  const { downloaders, report, alert } = inventory.parts;
  downloaders.polled.listen(({ downloader, snapshot }) => {
    if (!snapshot || !inventory.records.on(downloader, 'moving').some((record) => isAtRest(downloader, record))) return;
    const verify = async (): Promise<void> => {
      for (const id of await downloader.lock.exclusive(() => verifyMoves(inventory, downloader))) {
        const name = plain(downloader.find([id])?.name ?? id);
        alert(t('files.moveFailed', { name, reason: MOVED_ONTO_OTHER_FILES }));
      }
    };
    inventory.unlessBusy(downloader, ['moves'], verify).catch(report);
  });
}
