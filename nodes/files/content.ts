import { isAbsolute, joinPath, tidyPath } from '../lib/paths.ts';
import type { Entry, FileList, ListedFile } from '../connectors/downloaders/contract.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';

/** A torrent's files where they are, or where a write that is under way will put them. */
export interface TorrentFiles {
  downloader: Downloader;
  id: string;
  /** Absent for a torrent that is being added. */
  entry?: Entry | undefined;
  /** Absent when the client gives none, as for a magnet with no metadata. */
  list: FileList | undefined;
}

/** One path at which a file is or may be. */
export interface Location {
  file: ListedFile;
  folder: string;
  path: string;
  hasUnfinishedSuffix: boolean;
}

export const isDone = ({ doneBytes, sizeBytes }: ListedFile): boolean => doneBytes >= sizeBytes;

export const pathOf = (folder: string, name: string): string =>
  isAbsolute(name) ? tidyPath(name) : joinPath(folder, name);

export function locationsOf({ folders, unfinishedSuffix }: FileList, file: ListedFile): Location[] {
  return (isAbsolute(file.name) ? folders.slice(0, 1) : folders).flatMap((folder) => {
    const plain = { file, folder, path: pathOf(folder, file.name), hasUnfinishedSuffix: false };
    if (!unfinishedSuffix || isDone(file)) return [plain];
    return [plain, { ...plain, path: plain.path + unfinishedSuffix, hasUnfinishedSuffix: true }];
  });
}

/** The same files in other folders, with nothing written yet. */
export const listAt = (list: FileList, folders: readonly string[]): FileList => ({
  ...list,
  folders,
  files: list.files.map((file) => ({ ...file, doneBytes: 0 })),
});
