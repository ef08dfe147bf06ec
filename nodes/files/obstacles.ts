import { baseName, foldName, parentOf, upwards } from '../lib/paths.ts';
import { chunksOf, inParallel, inSlices } from '../lib/slices.ts';
import type { FileList, Presence } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { isDone, locationsOf, type TorrentFiles } from './content.ts';
import { DISK_READS_AT_ONCE, openViews, type Inspected, type Views } from './disk-view.ts';
import type { Inventory } from './inventory.ts';

/** A torrent that is about to write, with the files that it will have. */
export type Writer = TorrentFiles & { list: FileList };

/** Another torrent's file that is, or may be, at the same place. */
export interface FileUser {
  content: TorrentFiles;
  location: Inspected;
}

/** A location that a write would touch, and what is there. */
export interface Surveyed extends Inspected {
  writer: Writer;
  presence: Presence;
  users: FileUser[];
}

export const SHORT_ID_LENGTH = 8;
const FILES_AT_ONCE = 5000;

/** Something is there, or another torrent will put something there. */
export const isTaken = ({ presence, users }: Surveyed): boolean =>
  users.length > 0 || (presence !== 'absent' && presence !== 'unknown');

/**
 * A torrent whose client does not answer is assumed to have each of the writer's files whose top file or folder has the
 * same name as its own.
 */
function guessList(
  { entry: { roots, path, progress } }: ListedTorrent,
  own: readonly Surveyed[],
): FileList | undefined {
  if (path === null) return undefined;
  const top = foldName(baseName(path));
  const files = [...new Set(own.map(({ file }) => file))].filter(({ name }) => foldName(name).split('/')[0] === top);
  return {
    folders: roots.flatMap((root) => parentOf(root) ?? []),
    files: files.map((file) => ({ ...file, doneBytes: Math.floor(file.sizeBytes * progress) })),
  };
}

/**
 * The torrents that could have a file at one of these locations: those whose top file or folder is part of such a path,
 * under any mount. A file that is used through a link of another name is missed here, but it exists, and so is found on
 * the disk.
 */
async function readNeighbours(
  inventory: Inventory,
  home: Downloader,
  own: readonly Surveyed[],
  listed: readonly ListedTorrent[],
): Promise<TorrentFiles[]> {
  const [segments, paths] = [new Set<string>(), new Set<string>()];
  await inSlices(own, ({ path, found }) => {
    paths.add(foldName(path));
    for (const segment of foldName(`${path}/${found.realPath}`).split('/')) segments.add(segment);
  });
  const isNear = (root: string): boolean =>
    segments.has(baseName(root)) || [...upwards(root)].some((above) => paths.has(above));
  const near: ListedTorrent[] = [];
  await inSlices(listed, (torrent) => {
    if (torrent.entry.roots.map(foldName).some(isNear)) near.push(torrent);
  });
  const read = (downloader: Downloader) =>
    inventory.lists.read(
      near.filter((torrent) => torrent.downloader === downloader),
      { again: true },
    );
  await Promise.all([read(home), inventory.askOthers(home, read)]);
  return near.map((torrent) => {
    const content = inventory.lists.known(torrent);
    return { ...content, list: content.list ?? guessList(torrent, own) };
  });
}

/** The subfolder that a torrent gets for itself is named after its id. */
const isOwnFolder = (folder: string, { id }: TorrentFiles): boolean =>
  baseName(folder).startsWith(id.slice(0, SHORT_ID_LENGTH));

function mayBeOneFile(own: Surveyed, { content, location: other }: FileUser): boolean {
  const isSameKey = own.found.key === other.found.key;
  if (own.isIdentified && other.isIdentified) return isSameKey;
  const isSameClient = content.downloader === own.writer.downloader;
  const isSamePath = foldName(own.path) === foldName(other.path);
  if (isSameClient && isSamePath) return true;
  // The other file has data and nothing is at our path, so they are two files.
  const hasData = other.file.doneBytes > 0 || (other.isIdentified && other.found.kind === 'file');
  if (own.presence === 'absent' && hasData) return false;
  if (isSameKey || isSamePath) return true;
  // Under two mounts, a file that nobody has written yet can be recognised only by its name.
  const isApart = own.file.doneBytes > 0 || isOwnFolder(own.folder, own.writer) || isOwnFolder(other.folder, content);
  const isSameName = foldName(own.file.name) === foldName(other.file.name);
  return !isApart && isSameName && (!isSameClient || own.file.sizeBytes === other.file.sizeBytes);
}

/** Some writers of one downloader, and what was listed and claimed at the moment of their claim. */
interface Claimed {
  home: Downloader;
  writers: readonly Writer[];
  listed: readonly ListedTorrent[];
  /** With their order. */
  claims: ReadonlyMap<TorrentFiles, number>;
}

async function claim(inventory: Inventory, home: Downloader, writers: readonly Writer[]): Promise<Claimed> {
  const listed = inventory.torrents();
  for (const writer of writers) inventory.claims.claim(writer);
  const claims = new Map(inventory.claims.arriving().map((content, order) => [content, order]));
  await inventory.claims.stepsEnded();
  return { home, writers, listed, claims };
}

async function surveyFiles(
  inventory: Inventory,
  { home, writers, listed, claims }: Claimed,
  files: readonly Pick<Surveyed, 'writer' | 'file'>[],
  views: Views,
): Promise<Surveyed[]> {
  const view = views(home);
  const surveyed: Surveyed[] = [];
  const byName = new Map<string, Surveyed[]>();
  await inParallel(files, DISK_READS_AT_ONCE, async ({ writer, file }) => {
    for (const location of isDone(file) && file.sizeBytes > 0 ? [] : locationsOf(writer.list, file)) {
      const own = { ...(await view.inspect(location)), writer, presence: await view.presenceAt(location), users: [] };
      const name = foldName(baseName(own.path));
      surveyed.push(own);
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)?.push(own);
    }
  });

  const neighbours = await readNeighbours(inventory, home, surveyed, listed);
  const others = [...claims.keys()].filter(({ id }) => writers.some((writer) => writer.id !== id));
  await inParallel([...neighbours, ...others], DISK_READS_AT_ONCE, async (content) => {
    const { downloader, id, list } = content;
    const comesBefore = ({ writer }: Surveyed): boolean =>
      writer.id !== id && (claims.get(content) ?? -1) < (claims.get(writer) ?? 0);
    for (const location of list?.files.flatMap((file) => locationsOf(list, file)) ?? []) {
      const namesakes = byName.get(foldName(baseName(location.path)))?.filter(comesBefore) ?? [];
      if (namesakes.length === 0) continue;
      const user = { content, location: await views(downloader).inspect(location) };
      for (const own of namesakes) if (mayBeOneFile(own, user)) own.users.push(user);
    }
  });
  return surveyed;
}

/**
 * Claims the places where some torrents of one downloader are about to write, in order, and says what is at each. The
 * claims are the caller's to release. The same torrent on another downloader is not among the `users`, since it writes
 * the same bytes.
 */
export async function claimAndSurvey(
  inventory: Inventory,
  writers: readonly Writer[],
  views: Views,
): Promise<Surveyed[]> {
  const [first] = writers;
  if (!first) return [];
  const claimed = await claim(inventory, first.downloader, writers);
  const files = writers.flatMap((writer) => writer.list.files.map((file) => ({ writer, file })));
  return surveyFiles(inventory, claimed, files, views);
}

/** As `claimAndSurvey`, but it keeps only the places that are taken, since each takes over a kilobyte of memory. */
export async function claimAndFindTaken(inventory: Inventory, writer: Writer): Promise<Surveyed[]> {
  const claimed = await claim(inventory, writer.downloader, [writer]);
  const taken: Surveyed[][] = [];
  for (const some of chunksOf(writer.list.files, FILES_AT_ONCE)) {
    const files = some.map((file) => ({ writer, file }));
    taken.push((await surveyFiles(inventory, claimed, files, openViews())).filter(isTaken));
  }
  return taken.flat();
}

/** What is in a torrent's way, with no claim left behind. */
export const survey = (inventory: Inventory, writer: Writer, views: Views): Promise<Surveyed[]> =>
  claimAndSurvey(inventory, [writer], views).finally(() => inventory.claims.release(writer));
