import { inParallel } from '../lib/slices.ts';
import type { Entry, FileList } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { isOwnFile } from './authorship.ts';
import { isDone, listAt, locationsOf } from './content.ts';
import { DISK_READS_AT_ONCE, openViews, stampOf, type Views } from './disk-view.ts';
import type { Inventory } from './inventory.ts';
import { isMisplaced } from './misplaced.ts';
import { claimAndSurvey, isTaken, survey, type Surveyed, type FileUser, type Writer } from './obstacles.ts';
import { areOwnFiles } from './verifying.ts';

/** Whether writing this file would damage the other torrent's. */
function isHarmed(own: Surveyed, { content: { entry }, location: { file } }: FileUser): boolean {
  // Of two that have written nothing, the first to be resumed gets the place.
  if (file.doneBytes === 0) return own.file.doneBytes === 0 && entry?.state !== 'paused' && entry?.state !== 'error';
  // Two torrents that already download into one file may go on.
  return isDone(file) || own.file.doneBytes === 0 || own.file.sizeBytes !== file.sizeBytes;
}

async function mayWrite(entry: Entry, list: FileList, own: Surveyed): Promise<boolean> {
  const { file, found, presence, users } = own;
  if (file.sizeBytes === 0 && !found.stats?.size) return true;
  if (users.some((user) => isHarmed(own, user))) return false;
  if (presence === 'absent' || presence === 'unknown') return true;
  if (found.stats) return found.stats.nlink === 1n && isOwnFile(entry, list, own);
  return presence === 'file' && (entry.downloadedBytes ?? 0) > 0 && (entry.progress > 0 || entry.state === 'error');
}

/** The ids of those that would write into something that is not their own. */
async function findDoubtful(
  inventory: Inventory,
  writers: readonly Writer[],
  entries: ReadonlyMap<string, Entry>,
): Promise<Set<string>> {
  const views = openViews();
  const doubtful = new Set<string>();
  await inParallel(await claimAndSurvey(inventory, writers, views), DISK_READS_AT_ONCE, async (own) => {
    const { downloader, id, list } = own.writer;
    const hasBegun = list.progressFile !== undefined && (await views(downloader).local.find(list.progressFile)).stats;
    const isContinued = hasBegun && own.users.length === 0 && own.found.stats?.nlink === 1n;
    if (!isContinued && !(await mayWrite(entries.get(id) as Entry, list, own))) doubtful.add(id);
  });
  return doubtful;
}

/** Whether the files are as they were when they were verified for this torrent. */
async function isStillVerified(
  inventory: Inventory,
  listed: ListedTorrent,
  list: FileList,
  views: Views,
): Promise<boolean> {
  const record = inventory.records.of(listed);
  if (record?.kind !== 'verified') return false;
  const blank = listAt(list, list.folders);
  const locations = blank.files.flatMap((file) => locationsOf(blank, file));
  return record.stamp === stampOf(await Promise.all(locations.map((each) => views(listed.downloader).inspect(each))));
}

/** A client does not hash the files of a torrent that was added paused, so a cross-seed looks like another torrent's data. */
async function provesOwn(inventory: Inventory, listed: ListedTorrent, writer: Writer): Promise<boolean> {
  const { downloader, entry } = listed;
  const views = openViews();
  if (await isStillVerified(inventory, listed, writer.list, views)) return true;
  const torrent = await downloader.probe.torrentFile?.(entry.id);
  if (torrent) {
    const layout = await downloader.probe.layout({ labels: [] });
    const surveyed = await survey(inventory, { ...writer, list: listAt(writer.list, writer.list.folders) }, views);
    return areOwnFiles(inventory, { downloader, torrent, layout }, surveyed.filter(isTaken));
  }
  if (entry.progress > 0 || !(await downloader.recheck(entry.id))) return false;
  return (await downloader.caughtUp()).entries.get(entry.id)?.complete === true;
}

/**
 * Runs `resume` with the torrents that would write only into their own files, and those that would not. Their places
 * stay claimed until it ends.
 */
export async function withResumable<T>(
  inventory: Inventory,
  downloader: Downloader,
  entries: readonly Entry[],
  resume: (harmless: Entry[], harmful: Entry[]) => Promise<T>,
): Promise<T> {
  const torrents = entries.map((entry) => ({ downloader, entry }));
  const harmful = new Set(torrents.filter((listed) => isMisplaced(inventory, listed)).map(({ entry }) => entry.id));
  const unfinished = torrents.filter(
    ({ entry }) => !entry.complete && entry.sizeBytes !== null && !harmful.has(entry.id),
  );
  if (unfinished.length > 0) await inventory.refreshOthers(downloader);
  const writers: Writer[] = [];
  for (const { id, list } of await inventory.lists.read(unfinished, { again: true })) {
    if (list) writers.push({ downloader, id, list });
    else harmful.add(id);
  }
  try {
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    const doubtful = await findDoubtful(inventory, writers, byId);
    for (const writer of writers.filter(({ id }) => doubtful.has(id)))
      if (!(await provesOwn(inventory, { downloader, entry: byId.get(writer.id) as Entry }, writer)))
        harmful.add(writer.id);
    return await resume(
      entries.filter(({ id }) => !harmful.has(id)),
      entries.filter(({ id }) => harmful.has(id)),
    );
  } finally {
    for (const writer of writers) inventory.claims.release(writer);
  }
}
