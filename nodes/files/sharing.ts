import { baseName, foldName, parentOf, upwards } from '../lib/paths.ts';
import { memoize } from '../lib/recent.ts';
import { inParallel, inSlices } from '../lib/slices.ts';
import type { FileList, ListedFile } from '../connectors/downloaders/contract.ts';
import { locationsOf, type TorrentFiles } from './content.ts';
import { DISK_READS_AT_ONCE, type Inspected, type Views } from './disk-view.ts';

/** A torrent whose files are to be erased or moved away, with all their locations. */
export interface RemovalTarget extends TorrentFiles {
  locations: Inspected[];
}

/** A file, or what may be one file: the targets that would take it away, and every torrent that uses it. */
export interface SharedFile {
  removers: Set<TorrentFiles>;
  users: Set<TorrentFiles>;
}

/** A file below both limits is probably a note or a checksum of the kind that many releases bring under one name. */
const MINOR = { bytes: 1e6, share: 0.01 };
/** From this size up, two files of one size are hardly a coincidence, unless it is round like a split archive's. */
const DISTINCTIVE_BYTES = 10e6;

export const isMinor = (sizeBytes: number, torrentBytes: number): boolean =>
  sizeBytes < MINOR.bytes && sizeBytes < MINOR.share * torrentBytes;

/** Says which files could be one of the targets' files at all. Only those are looked for on the disk. */
export function resemblanceTo(targets: readonly TorrentFiles[]): (list: FileList) => ListedFile[] {
  const sizes = new Set<number>();
  const fileNames = new Set<string>();
  const folderNames = new Set<string>();
  for (const { list } of targets) {
    for (const folder of list?.folders ?? [])
      for (const segment of foldName(folder).split('/')) folderNames.add(segment);
    for (const { name, sizeBytes } of list?.files ?? []) {
      const segments = foldName(name).split('/');
      sizes.add(sizeBytes);
      const fileName = segments.pop() ?? '';
      fileNames.add(fileName).add(fileName + foldName(list?.unfinishedSuffix ?? ''));
      for (const segment of segments) folderNames.add(segment);
    }
  }
  const passesFile = memoize(Infinity, (folder) =>
    foldName(folder)
      .split('/')
      .some((segment) => fileNames.has(segment)),
  );
  return ({ folders, files, unfinishedSuffix = '' }) =>
    folders.some(passesFile)
      ? [...files]
      : files.filter(({ name, sizeBytes }) => {
          if (sizes.has(sizeBytes)) return true;
          const fileName = foldName(baseName(name));
          if (fileNames.has(fileName) || fileNames.has(fileName + foldName(unfinishedSuffix))) return true;
          return folderNames.has(fileName) || passesFile(parentOf(name) ?? '');
        });
}

/**
 * Marks are strings under which files are indexed. Two files that share one of these may be the same file, under two
 * mounts or through a link that cannot be seen.
 */
export function likenessMarksOf(paths: readonly string[], sizeBytes: number, torrentBytes: number): string[] {
  const isDistinctive = sizeBytes >= DISTINCTIVE_BYTES && sizeBytes % 1000 !== 0 && sizeBytes % 1024 !== 0;
  const marks = isDistinctive ? [`size ${sizeBytes}`] : [];
  for (const each of new Set(paths)) {
    const [folder, name] = foldName(each).split('/').slice(-2);
    marks.push(`name ${sizeBytes} ${folder}/${name}`);
    if (!isMinor(sizeBytes, torrentBytes)) marks.push(`name ${sizeBytes} ${name}`);
  }
  return marks;
}

const likenessMarks = ({ entry }: TorrentFiles, { file, path, found }: Inspected): string[] =>
  likenessMarksOf([path, found.realPath], file.sizeBytes, entry?.sizeBytes ?? 0);

// The paths also match when a file of one is a folder of the other: Transmission 4.1 moves such a folder aside.
const removerPathMarks = (path: string): string[] => [
  `at ${path}`,
  ...Array.from(upwards(path), (each) => `in ${each}`),
];
const userPathMarks = (path: string): string[] => [`in ${path}`, ...Array.from(upwards(path), (each) => `at ${each}`)];

/**
 * The targets' files that another torrent uses or may use. Two files that Node-RED has identified are compared by their
 * keys alone, and any other pair also by path, name and size. Matching goes through marks, so it takes linear time.
 */
export async function findSharedFiles(
  targets: readonly RemovalTarget[],
  others: readonly TorrentFiles[],
  views: Views,
): Promise<SharedFile[]> {
  const index = () => new Map<string, SharedFile>();
  const [byKey, identified, unidentified, bySize] = [index(), index(), index(), index()];
  const needsSizes = others.some(({ list }) => list?.mayBeMisspelt);
  await inSlices(targets, (target) => {
    for (const location of target.locations) {
      const { found, path, isIdentified } = location;
      const note = (files: Map<string, SharedFile>, mark: string): void => {
        const file = files.get(mark) ?? { removers: new Set(), users: new Set() };
        files.set(mark, file);
        file.removers.add(target);
      };
      // Removing a link leaves what it leads to.
      note(byKey, found.links[0] ?? found.key);
      if (needsSizes && location.file.sizeBytes > 0) note(bySize, String(location.file.sizeBytes));
      for (const mark of [...removerPathMarks(foldName(path)), ...likenessMarks(target, location)])
        note(isIdentified ? identified : unidentified, mark);
    }
  });

  const shared = new Set<SharedFile>();
  const use = (user: TorrentFiles, files: Map<string, SharedFile>, marks: readonly string[]): void => {
    for (const mark of marks) {
      const file = files.get(mark);
      if (!file || (file.removers.size === 1 && file.removers.has(user))) continue;
      file.users.add(user);
      shared.add(file);
    }
  };
  const useLocation = (user: TorrentFiles, location: Inspected): void => {
    const { found, path, isIdentified } = location;
    use(user, byKey, [...found.links, found.key]);
    if (!isIdentified && user.list?.mayBeMisspelt) use(user, bySize, [String(location.file.sizeBytes)]);
    if (isIdentified && unidentified.size === 0) return;
    const marks = [...userPathMarks(foldName(path)), ...likenessMarks(user, location)];
    use(user, unidentified, marks);
    if (!isIdentified) use(user, identified, marks);
  };

  await inSlices(targets, (target) => target.locations.forEach((location) => useLocation(target, location)));
  const resembling = resemblanceTo(targets);
  await inParallel(others, DISK_READS_AT_ONCE, async (other) => {
    const { downloader, entry, list } = other;
    if (list) {
      for (const location of resembling(list).flatMap((file) => locationsOf(list, file)))
        useLocation(other, await views(downloader).inspect(location));
      return;
    }
    const marks = entry?.roots.map(foldName).flatMap(userPathMarks) ?? [];
    use(other, identified, marks);
    use(other, unidentified, marks);
  });
  return [...shared];
}
