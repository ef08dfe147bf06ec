import type { BigIntStats } from 'node:fs';
import { foldName, joinPath } from '../../lib/paths.ts';
import { inParallel } from '../../lib/slices.ts';
import { DISK_READS_AT_ONCE } from '../disk-view.ts';
import type { Found, LocalDisk } from '../local-disk.ts';
import { isHousekeeping } from './exclusions.ts';

/** A folder that the walk has entered. */
export interface WalkedFolder {
  found: Found;
  /** Absent for the folder in which the walk began. */
  parent?: WalkedFolder;
}

export interface WalkedFile {
  disk: LocalDisk;
  /** As the downloader sees it. */
  path: string;
  /** Its path below the folder in which the walk began. */
  name: string;
  folder: WalkedFolder;
}

/** Two folders that share one of these are the same, under any mount. */
export const marksOfFolder = ({ key, localPath }: Found): string[] => [key, foldName(localPath)];

/** Bytes that are not UTF-8 are read as this. Each client spells such a name in its own way, so it cannot be compared. */
const UNREADABLE_CHARACTER = '\ufffd';

/** A rename, a copy or a new link sets `ctime`, whatever `mtime` says. */
export const changedAtOf = ({ mtimeMs, ctimeMs }: BigIntStats): number => Math.max(Number(mtimeMs), Number(ctimeMs));

interface WalkRules {
  /** Takes the downloader's path, and Node-RED's. */
  isExcluded: (path: string) => boolean;
  /** The marks of folders that are not entered. */
  kept: ReadonlySet<string>;
  closing: AbortSignal;
}

/** The regular files in and below a folder. It follows no link, and counts what it cannot read. */
export async function walkFolder(
  disk: LocalDisk,
  top: string,
  { isExcluded, kept, closing }: WalkRules,
): Promise<{ files: WalkedFile[]; unreadable: number }> {
  const result = { files: [] as WalkedFile[], unreadable: 0 };
  const entered = new Set<string>();
  let level: { path: string; below: string; parent?: WalkedFolder }[] = [{ path: top, below: '' }];
  while (level.length > 0) {
    const next: typeof level = [];
    await inParallel(level, DISK_READS_AT_ONCE, async ({ path: folderPath, below, parent }) => {
      closing.throwIfAborted();
      const found = await disk.find(folderPath);
      const isKept = marksOfFolder(found).some((mark) => kept.has(mark));
      // A folder can be mounted below itself.
      if (entered.has(found.key) || (parent && (isKept || found.links.length > 0))) return;
      entered.add(found.key);
      const folder: WalkedFolder = { found, ...(parent && { parent }) };
      const entries = await disk.entriesIn(folderPath);
      if (!entries) result.unreadable += 1;
      for (const [name, entry] of entries ?? []) {
        const path = joinPath(folderPath, name);
        if (isHousekeeping(name) || isExcluded(path) || isExcluded(`${found.localPath}/${name}`)) continue;
        if (name.includes(UNREADABLE_CHARACTER)) result.unreadable += 1;
        else if (entry.isDirectory()) next.push({ path, below: `${below}${name}/`, parent: folder });
        else if (entry.isFile()) result.files.push({ disk, path, name: below + name, folder });
      }
    });
    level = next;
  }
  return result;
}
