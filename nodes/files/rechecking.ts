import type { FileList, ListedFile } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { listAt } from './content.ts';
import { openViews } from './disk-view.ts';
import { judgeFiles, type FilesVerdict } from './erasing.ts';
import type { Inventory } from './inventory.ts';
import { survey, type Surveyed } from './obstacles.ts';

// A check downloads nothing, but a client may rename the files that fail it, or move them all to its folder for
// unfinished or finished downloads.

/** Why a torrent's files are not hashed. */
export type CheckObstacle = 'shared_files' | 'foreign_files' | 'target_taken' | 'cannot_check';

const foldersOf = ({ folders, folderAfterCheck }: FileList): string[] =>
  folderAfterCheck ? [...folders, folderAfterCheck] : [...folders];

/** Some clients cut a longer file down to size. */
const isLonger = ({ file, found }: Surveyed): boolean =>
  found.kind === 'file' && Number(found.stats?.size) > file.sizeBytes;

/** Whether a file, when it is renamed or moved, could land on something. */
function hasRival(places: readonly Surveyed[]): boolean {
  const present = new Set<ListedFile>();
  for (const { file, presence, users } of places) {
    if (users.length > 0 || presence === 'folder' || (presence === 'file' && present.has(file))) return true;
    if (presence === 'file') present.add(file);
  }
  return false;
}

async function obstacleTo(
  inventory: Inventory,
  { downloader, entry }: ListedTorrent,
  { keep, list }: FilesVerdict,
  renames: boolean,
): Promise<CheckObstacle | undefined> {
  if (!list) return 'cannot_check';
  if (keep === 'misplaced') return 'foreign_files';
  const folders = foldersOf(list);
  const places = await survey(inventory, { downloader, id: entry.id, list: listAt(list, folders) }, openViews());
  if (places.some(isLonger)) return 'foreign_files';
  if (!renames && folders.length === 1) return undefined;
  if (keep) return keep === 'shared' ? 'shared_files' : 'foreign_files';
  if (hasRival(places)) return 'target_taken';
  return places.some(({ presence }) => presence === 'unknown' || presence === 'unreadable')
    ? 'cannot_check'
    : undefined;
}

/** For each torrent, in order, what rules out a check of its files. Call `requireLists` first. */
export async function obstaclesToChecks(
  inventory: Inventory,
  downloader: Downloader,
  torrents: readonly ListedTorrent[],
): Promise<(CheckObstacle | undefined)[]> {
  const { checksHarmlessly } = await downloader.probe.layout({ labels: [] });
  const verdicts = await judgeFiles(inventory, torrents, { action: 'move', final: true });
  const obstacles: (CheckObstacle | undefined)[] = [];
  for (const [index, listed] of torrents.entries())
    obstacles.push(await obstacleTo(inventory, listed, verdicts[index] as FilesVerdict, !checksHarmlessly));
  return obstacles;
}
