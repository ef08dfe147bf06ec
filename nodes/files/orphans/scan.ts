import { createHash } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import { upwards } from '../../lib/paths.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { TorrentFiles } from '../content.ts';
import { openViews, type Views } from '../disk-view.ts';
import type { Inventory } from '../inventory.ts';
import type { Found } from '../local-disk.ts';
import { wantedByClaims } from './doubts.ts';
import { folderNotFound, requireMappings, requirePlausible, type OrphanFolder } from './plausibility.ts';
import { findUse, requireAllLists, type UnmatchedFile } from './use.ts';
import { changedAtOf, marksOfFolder, walkFolder, type WalkedFile, type WalkedFolder } from './walk.ts';

export interface ScannedFolder extends OrphanFolder {
  graceMs: number;
  isExcluded: (path: string) => boolean;
}

/** A folder as one downloader sees it. */
export interface RemoteFolder {
  downloader: Downloader;
  path: string;
}

export interface ScanOrder {
  folders: readonly ScannedFolder[];
  /** Folders that hold what people mean to keep. A scan enters one only if it begins there. */
  kept: readonly RemoteFolder[];
  /** Set when files are taken away at once. */
  final: boolean;
}

/** A file that no torrent uses. */
export interface Orphan extends WalkedFile {
  /** 40 hex digits, from its downloader and its path. */
  id: string;
  top: ScannedFolder;
  found: Found;
  stats: BigIntStats;
  sizeBytes: number;
  isInKeptFolder: boolean;
}

export interface Scan {
  /** By downloader and path. A file that is in two of the folders comes twice, with one `found.key`. */
  orphans: Orphan[];
  /** How many files were passed over for their age. */
  recent: number;
  /** How many files and folders cannot be read, or may be a torrent's. */
  uncertain: number;
  /** The folders in which the torrents lie. */
  torrentFolders: RemoteFolder[];
}

type ScannedFile = WalkedFile & { top: ScannedFolder };

export async function marksOfFolders(folders: readonly RemoteFolder[], views: Views): Promise<Set<string>> {
  const found = await Promise.all(folders.map(({ downloader, path }) => views(downloader).local.find(path)));
  return new Set(found.flatMap(marksOfFolder));
}

/** The folders that hold a torrent's file, at any depth. */
function foldersInUse(used: Iterable<WalkedFile>): Set<WalkedFolder> {
  const inUse = new Set<WalkedFolder>();
  for (const file of used)
    for (let folder: WalkedFolder | undefined = file.folder; folder && !inUse.has(folder); folder = folder.parent)
      inUse.add(folder);
  return inUse;
}

/**
 * Moving a folder leaves the times of its files, and shows only in its own. But a folder in which torrents lie also
 * changes with each of them, so there only a change that left its contents alone counts.
 */
function arrivedAt({ file, stats }: UnmatchedFile<WalkedFile>, inUse: ReadonlySet<WalkedFolder>): number {
  let latest = changedAtOf(stats);
  for (let folder = file.folder; folder.parent; folder = folder.parent) {
    const own = folder.found.stats;
    if (own && (!inUse.has(folder) || own.ctimeNs > own.mtimeNs)) latest = Math.max(latest, changedAtOf(own));
  }
  return latest;
}

async function keptTops({ folders }: ScanOrder, kept: ReadonlySet<string>, views: Views): Promise<Set<ScannedFolder>> {
  const tops = new Set<ScannedFolder>();
  for (const top of folders) {
    const above = Array.from(upwards(top.path), (path) => ({ ...top, path }));
    if ([...(await marksOfFolders(above, views))].some((mark) => kept.has(mark))) tops.add(top);
  }
  return tops;
}

function countByTop(files: Iterable<ScannedFile>): Map<ScannedFolder, number> {
  const counts = new Map<ScannedFolder, number>();
  for (const { top } of files) counts.set(top, (counts.get(top) ?? 0) + 1);
  return counts;
}

function distinctFolders(contents: readonly TorrentFiles[]): RemoteFolder[] {
  const folders = new Map<string, RemoteFolder>();
  for (const { downloader, list } of contents)
    for (const path of list?.folders ?? []) folders.set(`${downloader.name}\n${path}`, { downloader, path });
  return [...folders.values()];
}

const idOf = ({ top, path }: ScannedFile): string =>
  createHash('sha1').update(`${top.downloader.name}\n${path}`).digest('hex');

/** Finds the orphans in some folders. It changes nothing, and refuses whenever its answer could not be trusted. */
export const scanForOrphans = (inventory: Inventory, order: ScanOrder): Promise<Scan> =>
  inventory.claims.watching(async (claimed) => {
    const { clock, closing } = inventory.parts;
    await requireAllLists(inventory, false);
    const views = openViews();
    const kept = await marksOfFolders(order.kept, views);
    const files: ScannedFile[] = [];
    let unreadable = 0;
    for (const top of order.folders) {
      const disk = views(top.downloader).local;
      if (!(await disk.entriesIn(top.path))) throw folderNotFound(top);
      const walked = await walkFolder(disk, top.path, { isExcluded: top.isExcluded, kept, closing });
      for (const file of walked.files) files.push({ ...file, top });
      unreadable += walked.unreadable;
    }

    // Lists that are newer than the walk show the torrent of every file that it met.
    await requireAllLists(inventory, false);
    const use = await findUse(inventory, files, views, order);
    await requireMappings(use, views);
    const [used, unmatched] = [countByTop(use.used), countByTop(use.unmatched.map(({ file }) => file))];
    for (const top of order.folders)
      requirePlausible(top, use, { used: used.get(top) ?? 0, unmatched: unmatched.get(top) ?? 0 });

    const [inUse, inKept] = [foldersInUse(use.used), await keptTops(order, kept, views)];
    const [isWanted, now] = [wantedByClaims(claimed), clock.now()];
    const scan: Scan = { orphans: [], recent: 0, uncertain: unreadable, torrentFolders: distinctFolders(use.contents) };
    for (const each of use.unmatched) {
      const { file, found, stats, isInDoubt } = each;
      const [{ top, name }, sizeBytes] = [file, Number(stats.size)];
      if (isInDoubt || isWanted({ name, sizeBytes })) scan.uncertain += 1;
      else if (top.graceMs > 0 && now - arrivedAt(each, inUse) < top.graceMs) scan.recent += 1;
      else scan.orphans.push({ ...file, id: idOf(file), found, stats, sizeBytes, isInKeptFolder: inKept.has(top) });
    }
    const rank = ({ top }: Orphan): number => order.folders.indexOf(top);
    scan.orphans.sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
    return scan;
  });
