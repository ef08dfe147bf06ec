import type { Dirent } from 'node:fs';
import { baseName, foldName, parentOf } from '../lib/paths.ts';
import { inParallel } from '../lib/slices.ts';
import type { Entry, FileList, ListedFile } from '../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { locationsOf, type TorrentFiles } from './content.ts';
import { DISK_READS_AT_ONCE, openViews, type Views } from './disk-view.ts';
import type { Inventory } from './inventory.ts';
import type { LocalDisk } from './local-disk.ts';

/** The one file or folder that holds all of a finished torrent, if there is one. */
const finishedRootOf = ({ path, roots, complete, state }: Entry): string | undefined =>
  complete && state !== 'moving' && roots.length === 1 && path !== null ? path : undefined;

/** A finished torrent has no other file if all that it has at the top is one file of its whole size. */
async function listOfSingleFile({ entry }: ListedTorrent, disk: LocalDisk): Promise<FileList | undefined> {
  const [path, { sizeBytes }] = [finishedRootOf(entry), entry];
  if (path === undefined || !sizeBytes) return undefined;
  const folder = parentOf(path);
  if (folder === undefined || (await disk.entriesIn(folder))?.get(baseName(path))?.isDirectory()) return undefined;
  const { kind, stats } = await disk.findOnce(path);
  if (kind !== 'file' || Number(stats?.size) !== sizeBytes) return undefined;
  return { folders: [folder], files: [{ name: baseName(path), sizeBytes, doneBytes: sizeBytes }] };
}

async function isOnDisk(list: FileList, file: ListedFile, disk: LocalDisk): Promise<boolean> {
  for (const { path } of locationsOf(list, file)) if ((await disk.placeOf(path)).kind === 'file') return true;
  return false;
}

/** A file that is missing from a folder which Node-RED sees may have been renamed in the client. */
async function mayBeOutdated(list: FileList, disk: LocalDisk): Promise<boolean> {
  if ((await disk.find(list.folders[0] ?? '')).kind !== 'folder') return false;
  for (const file of list.files) if (file.doneBytes > 0 && !(await isOnDisk(list, file, disk))) return true;
  return false;
}

/**
 * The files of thousands of torrents, in order, with few requests: qBittorrent takes one for each list, so the disk
 * answers for torrents of one file. It is not for the last check before a write.
 */
const readListsCheaply = (
  { lists }: Inventory,
  torrents: readonly ListedTorrent[],
  views = openViews(),
): Promise<TorrentFiles[]> =>
  lists.readOrInfer(torrents, (listed) => listOfSingleFile(listed, views(listed.downloader).local));

/** The same, but a cached list serves only while the disk agrees with it. */
export async function readManyLists(
  inventory: Inventory,
  torrents: readonly ListedTorrent[],
  views: Views,
): Promise<TorrentFiles[]> {
  const { lists } = inventory;
  const outdated: ListedTorrent[] = [];
  await inParallel(torrents, DISK_READS_AT_ONCE, async (listed) => {
    const { list } = lists.known(listed);
    if (list && (await mayBeOutdated(list, views(listed.downloader).local))) outdated.push(listed);
  });
  await lists.read(outdated, { again: true });
  return readListsCheaply(inventory, torrents);
}

/**
 * For a plan: the files of those torrents that may use one of the targets' files. A finished torrent is passed over
 * without asking for its list if Node-RED sees its folder, and finds there no link and no file named like a target's.
 */
export async function readListsNear(
  inventory: Inventory,
  torrents: readonly ListedTorrent[],
  targets: readonly TorrentFiles[],
): Promise<TorrentFiles[]> {
  const views = openViews();
  const names = new Set(targets.flatMap(({ list }) => list?.files.map(({ name }) => foldName(baseName(name))) ?? []));
  const isUnrelated = (each: Dirent): boolean => !each.isSymbolicLink() && !names.has(foldName(each.name));
  const byFolder = new Map<string, ListedTorrent[]>();
  for (const listed of torrents) {
    const root = finishedRootOf(listed.entry);
    // Under another name, the root may be the whole download folder.
    if (root === undefined || baseName(root) !== listed.entry.name || inventory.lists.known(listed).list) continue;
    const key = `${listed.downloader.name}\n${root}`;
    if (!byFolder.get(key)?.push(listed)) byFolder.set(key, [listed]);
  }
  const passedOver = new Set<ListedTorrent>();
  await inParallel(byFolder.values(), DISK_READS_AT_ONCE, async ([listed, ...sameFolder]) => {
    const entries = listed && (await views(listed.downloader).local.entriesBelow(listed.entry.path ?? ''));
    if (listed && entries?.length && entries.every(isUnrelated))
      for (const each of [listed, ...sameFolder]) passedOver.add(each);
  });
  return readListsCheaply(
    inventory,
    torrents.filter((listed) => !passedOver.has(listed)),
    views,
  );
}
