import { inParallel } from '../lib/slices.ts';
import type { FileList, ListedFile } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { isDone, locationsOf, type TorrentFiles } from './content.ts';
import { DISK_READS_AT_ONCE, openViews, type Views } from './disk-view.ts';
import type { Inventory } from './inventory.ts';
import { inodeOf, type Found, type LocalDisk } from './local-disk.ts';
import { readManyLists } from './whole-library.ts';

/** A link to a file below this share of the torrent's largest, such as a release note, does not count. */
const SIDE_FILE_SHARE = 0.1;

/** A file that has several hard links. */
interface LinkedFile {
  linkCount: number;
  /** As its torrent lists it. */
  sizeBytes: number;
  /** The keys of those links that are a torrent's file, or in the bin. */
  inside: Set<string>;
}

/** What has been read of the disk so far. */
interface Survey {
  byInode: Map<string, LinkedFile>;
  /** The files whose links have been counted. */
  counted: Set<ListedFile>;
}

/** What a torrent's own files show. */
interface OwnFiles {
  linked: LinkedFile[];
  hasUnknown: boolean;
}

async function findFile(list: FileList, file: ListedFile, disk: LocalDisk): Promise<Found | undefined> {
  for (const { path } of locationsOf(list, file)) {
    const found = await disk.findOnce(path);
    if (found.kind === 'file') return found;
  }
  return undefined;
}

function mainFilesOf({ files }: FileList): ListedFile[] {
  const begun = files.filter(({ doneBytes }) => doneBytes > 0);
  const largest = begun.reduce((most, { sizeBytes }) => Math.max(most, sizeBytes), 0);
  return begun.filter(({ sizeBytes }) => sizeBytes >= largest * SIDE_FILE_SHARE);
}

/** Adds the files that have several links to `byInode`. */
async function readOwnFiles({ list }: TorrentFiles, disk: LocalDisk, { byInode, counted }: Survey): Promise<OwnFiles> {
  const files = list ? mainFilesOf(list) : [];
  const own: OwnFiles = { linked: [], hasUnknown: files.length === 0 };
  for (const file of files) {
    const found = list && (await findFile(list, file, disk));
    const stats = found?.hasStableInodes ? found.stats : undefined;
    if (!found || !stats || (isDone(file) && Number(stats.size) !== file.sizeBytes)) {
      own.hasUnknown = true;
      continue;
    }
    counted.add(file);
    if (stats.nlink > 1n) {
      const fresh: LinkedFile = { linkCount: Number(stats.nlink), sizeBytes: file.sizeBytes, inside: new Set() };
      const linked = byInode.get(inodeOf(stats)) ?? fresh;
      byInode.set(inodeOf(stats), linked);
      linked.inside.add(found.key);
      own.linked.push(linked);
    }
  }
  return own;
}

/** The downloaders that have given a whole list just now, and whether they are all that the hub has. */
async function answering({ parts: { downloaders } }: Inventory): Promise<{ up: Downloader[]; areAll: boolean }> {
  const all = downloaders.all();
  // One that is known to be away would only hold up the answer.
  await Promise.allSettled(all.filter(({ fault }) => !fault).map((downloader) => downloader.fresh()));
  const up = all.filter(({ fault }) => !fault);
  const isLoading = up.some(({ loading }) => loading.isUnderWay);
  return { up, areAll: up.length === all.length && !isLoading && downloaders.unstarted().length === 0 };
}

/** Notes each link that is a torrent's file. The result says whether a file of some size may have one more such link. */
async function countInside(
  inventory: Inventory,
  { byInode, counted }: Survey,
  views: Views,
): Promise<(sizeBytes: number) => boolean> {
  const { up, areAll } = await answering(inventory);
  const sizes = new Set(Array.from(byInode.values(), ({ sizeBytes }) => sizeBytes));
  const unseenSizes = new Set<number>();
  let largestUnlisted = areAll ? -1 : Infinity;
  const all = inventory.torrents();
  for (const downloader of up) {
    const own = all.filter((listed) => listed.downloader === downloader);
    const contents = await readManyLists(inventory, own, views).catch(() => undefined);
    if (!contents) largestUnlisted = Infinity;
    await inParallel(contents ?? [], DISK_READS_AT_ONCE, async ({ entry, list }) => {
      if (!list) return void (largestUnlisted = Math.max(largestUnlisted, entry?.sizeBytes ?? -1));
      for (const file of list.files.filter((each) => sizes.has(each.sizeBytes) && !counted.has(each))) {
        const found = await findFile(list, file, views(downloader).local);
        if (found?.stats && found.hasStableInodes) byInode.get(inodeOf(found.stats))?.inside.add(found.key);
        else if (found || file.doneBytes > 0) unseenSizes.add(file.sizeBytes);
      }
    });
  }
  return (sizeBytes) => unseenSizes.has(sizeBytes) || sizeBytes <= largestUnlisted;
}

/**
 * For each torrent, in order, whether one of its main files has a hard link that is no torrent's file and not among
 * `binned`. It is `null` where that cannot be told. The disk is read anew at every call.
 */
export async function findOutsideLinks(
  inventory: Inventory,
  torrents: readonly ListedTorrent[],
  binned: () => Promise<Found[]>,
): Promise<(boolean | null)[]> {
  const views = openViews();
  const byInode = new Map<string, LinkedFile>();
  const survey: Survey = { byInode, counted: new Set() };
  const ownFiles = new Map<ListedTorrent, OwnFiles>();
  for (const downloader of new Set(torrents.map((listed) => listed.downloader))) {
    const own = torrents.filter((listed) => listed.downloader === downloader);
    const contents = await readManyLists(inventory, own, views).catch(() => []);
    await inParallel(own.entries(), DISK_READS_AT_ONCE, async ([index, listed]) => {
      const content = contents[index];
      if (content) ownFiles.set(listed, await readOwnFiles(content, views(downloader).local, survey));
    });
  }

  let mayHaveMore: (sizeBytes: number) => boolean;
  if (byInode.size > 0) {
    for (const { stats, key } of await binned()) if (stats) byInode.get(inodeOf(stats))?.inside.add(key);
    mayHaveMore = await countInside(inventory, survey, views);
  }
  return torrents.map((listed) => {
    const { linked = [], hasUnknown = true } = ownFiles.get(listed) ?? {};
    const unexplained = linked.filter(({ linkCount, inside }) => linkCount > inside.size);
    if (unexplained.some(({ sizeBytes }) => !mayHaveMore(sizeBytes))) return true;
    return hasUnknown || unexplained.length > 0 ? null : false;
  });
}
