import { constants, type BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { codeOf, Fault, Refusal } from '../../lib/fault.ts';
import { parentOf, pathBelow, upwards } from '../../lib/paths.ts';
import { t } from '../../locales/text.ts';
import { inodeOf, type LocalDisk } from '../local-disk.ts';
import { marksOfFolder } from './walk.ts';

const REFUSALS = {
  in_use: t('orphans.skipInUse'),
  changed: t('orphans.skipChanged'),
  gone: t('orphans.skipGone'),
  target_taken: t('orphans.skipPlaceTaken'),
  linked_folder: t('orphans.skipLinkedFolder'),
  read_only: t('orphans.skipReadOnly'),
  not_permitted: t('orphans.skipNotPermitted'),
  cannot_check: t('orphans.skipCannotSee'),
};

/** Why one file is left as it is. */
export const leftBecause = (code: keyof typeof REFUSALS): Refusal => new Refusal(code, REFUSALS[code]);

/** The system's own message holds the path. */
export function explainDiskError(error: unknown): Fault {
  if (error instanceof Fault) return error;
  const code = codeOf(error) ?? 'internal';
  if (code === 'EROFS') return leftBecause('read_only');
  if (code === 'EACCES' || code === 'EPERM') return leftBecause('not_permitted');
  return new Fault('disk_error', t('orphans.skipDiskError', { code }));
}

export const folderOf = (localPath: string): string => parentOf(localPath) ?? localPath;

/** Why a file could not be taken out of its folder, if that shows beforehand. */
export const whyUnwritable = (localPath: string): Promise<Fault | undefined> =>
  fs.access(folderOf(localPath), constants.W_OK).then(() => undefined, explainDiskError);

/** `undefined` only if nothing is there. */
export const statIfThere = (localPath: string): Promise<BigIntStats | undefined> =>
  fs.lstat(localPath, { bigint: true }).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  });

export const isSameFile = (a: BigIntStats, b: BigIntStats): boolean =>
  inodeOf(a) === inodeOf(b) && a.size === b.size && a.mtimeNs === b.mtimeNs;

/** Where Node-RED can write a path below a folder. Refuses if a link or a file stands in for a folder on the way. */
export async function localPathBelow(disk: LocalDisk, folder: string, path: string): Promise<string> {
  for (const above of upwards(folderOf(path))) {
    if (!pathBelow(folder, above)) break;
    const { kind, links } = await disk.find(above);
    if (links.length > 0) throw leftBecause('linked_folder');
    if (kind === 'file') throw leftBecause('target_taken');
  }
  const { localPath, links } = await disk.find(path);
  if (links.length > 0) throw leftBecause('target_taken');
  return localPath;
}

/** A rename would replace what is there, and a new link never does. After a kill, the file may have both names. */
export async function moveWithoutReplacing(from: string, to: string): Promise<void> {
  await fs.mkdir(folderOf(to), { recursive: true });
  const failure = await fs.link(from, to).then(
    () => undefined,
    (error: unknown) => codeOf(error) ?? '',
  );
  if (failure === undefined) return fs.unlink(from);
  // Some disks have no hard links, and Linux lets nobody link to a file that they may not write.
  if (failure === 'EEXIST' || (await statIfThere(to))) throw leftBecause('target_taken');
  await fs.rename(from, to);
}

/** Removes the empty folders from a path's own up to `folder`. That one stays, and so do those with a mark in `fixed`. */
export async function removeEmptyFolders(
  disk: LocalDisk,
  folder: string,
  path: string,
  fixed: ReadonlySet<string> = new Set(),
): Promise<void> {
  for (const above of upwards(folderOf(path))) {
    if (!pathBelow(folder, above)) return;
    const found = await disk.find(above);
    if (found.links.length > 0 || marksOfFolder(found).some((mark) => fixed.has(mark))) return;
    const failure = await fs.rmdir(found.localPath).then(() => undefined, codeOf);
    if (failure !== undefined && failure !== 'ENOENT') return;
  }
}
