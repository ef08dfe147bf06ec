import type { BigIntStats, Dirent } from 'node:fs';
import fs from 'node:fs/promises';
import { posix } from 'node:path';
import { codeOf } from '../lib/fault.ts';
import { baseName, foldName, isWithin, joinPath, parentOf, tidyPath } from '../lib/paths.ts';
import { memoize } from '../lib/recent.ts';
import { localPathOf, type PathMapping } from '../connectors/downloaders/path-map.ts';

/** What Node-RED finds at a downloader's path, with every link followed as the downloader would follow it. */
export interface Found {
  kind: 'file' | 'folder' | 'absent' | 'unreadable';
  /** The downloader's path without links. */
  realPath: string;
  /** Where Node-RED can open it. */
  localPath: string;
  /** Of the file or folder that it leads to. */
  stats?: BigIntStats;
  /** Identifies what it leads to, under any mount. Each hard link has a key of its own. */
  key: string;
  /**
   * The keys of the links that the last segment passes through, beginning with its own. Empty if that segment is not a
   * link.
   */
  links: string[];
  /** Whether inode numbers on its disk tell files apart. */
  hasStableInodes: boolean;
}

/** The folder and the name that a path leads to, with every link followed. */
export interface Place extends Pick<Found, 'kind'> {
  folder: Found;
  name: string;
}

/** As `statfs` names them: ext2 to 4, XFS, Btrfs, ZFS, F2FS, tmpfs, overlay and bcachefs. Shares and FUSE invent numbers. */
const STABLE_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0x1021994, 0x794c7630, 0xca451a4e,
]);
const MOST_LINKS = 40;

type Reading = BigIntStats | 'absent' | 'unreadable';

const failure = (error: unknown): Reading =>
  ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error) ?? '') ? 'absent' : 'unreadable';

const lstat = (path: string): Promise<Reading> => fs.lstat(path, { bigint: true }).catch(failure);

const readTree = (folder: string): Promise<Dirent[] | undefined> =>
  fs.readdir(folder, { recursive: true, withFileTypes: true }).catch(() => undefined);

export const inodeOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/**
 * Reads the disk through one downloader's path mappings. It caches what it reads, so make a new one for each decision.
 */
export class LocalDisk {
  readonly #paths: readonly PathMapping[];
  readonly #stable = new Map<bigint, Promise<boolean>>();
  readonly #lstat = memoize(Infinity, lstat);

  constructor(paths: readonly PathMapping[]) {
    this.#paths = paths;
  }

  readonly find: (path: string) => Promise<Found> = memoize(Infinity, (path) => this.#walk(path, 0));

  /** For going through a whole library: it caches only the folders on the way, since each result takes a kilobyte. */
  findOnce(path: string): Promise<Found> {
    return this.#walk(path, 0, lstat);
  }

  /** The names of all that is in and below a folder. */
  readonly namesBelow = memoize(Infinity, async (folder): Promise<string[] | undefined> => {
    const { kind, localPath } = await this.find(folder);
    if (kind !== 'folder') return undefined;
    return (await readTree(localPath))?.map(({ name }) => name);
  });

  /** What is directly in a folder, by name. `undefined` if it is no folder, or cannot be read. */
  readonly entriesIn = memoize(Infinity, async (folder): Promise<Map<string, Dirent> | undefined> => {
    const { kind, localPath } = await this.find(folder);
    if (kind !== 'folder') return undefined;
    const entries = await fs.readdir(localPath, { withFileTypes: true }).catch(() => undefined);
    return entries && new Map(entries.map((entry) => [entry.name, entry]));
  });

  /** For going through a whole library: all that is in and below a folder that is no link. It is not cached. */
  async entriesBelow(folder: string): Promise<Dirent[] | undefined> {
    const [above = folder, name] = [parentOf(folder), baseName(folder)];
    if (!(await this.entriesIn(above))?.get(name)?.isDirectory() || this.#hasMappingIn(folder)) return undefined;
    const localPath = joinPath((await this.find(above)).localPath, name);
    return readTree(localPath);
  }

  /** For going through a whole library: it reads each folder once, where `find` reads each file. */
  async placeOf(path: string): Promise<Place> {
    const [above = path, name] = [parentOf(path), baseName(path)];
    if ((await this.entriesIn(above))?.get(name)?.isFile() && !this.#isMapped(path))
      return { kind: 'file', folder: await this.find(above), name };
    const { kind, realPath } = await this.find(path);
    return { kind, folder: await this.find(parentOf(realPath) ?? realPath), name: baseName(realPath) };
  }

  async #walk(path: string, linksFollowed: number, read = this.#lstat): Promise<Found> {
    const above = parentOf(path);
    if (above === undefined || this.#isMapped(path)) return this.#top(path);
    // The cache is bypassed after a link: a loop of links would otherwise wait for its own result.
    const parent = await (linksFollowed === 0 ? this.find(above) : this.#walk(above, linksFollowed));
    const name = baseName(path);
    const realPath = parent.realPath === above ? path : joinPath(parent.realPath, name);
    const localPath = parent.localPath === above ? path : joinPath(parent.localPath, name);
    if (this.#isMapped(realPath)) return this.#top(realPath);
    const key = `${parent.key}/${foldName(name)}`;
    const place = { realPath, localPath, key, links: [], hasStableInodes: parent.hasStableInodes };
    if (parent.kind !== 'folder') return { ...place, kind: parent.kind === 'unreadable' ? 'unreadable' : 'absent' };

    const stats = await read(localPath);
    if (typeof stats === 'string') return { ...place, kind: stats };
    if (!stats.isSymbolicLink()) return this.#existing(place, stats);
    const target = linksFollowed < MOST_LINKS ? await fs.readlink(localPath).catch(() => undefined) : undefined;
    if (target === undefined) return { ...place, kind: 'unreadable', links: [key] };
    const next = posix.isAbsolute(target) ? tidyPath(target) : joinPath(parent.realPath, target);
    const end = await this.#walk(next, linksFollowed + 1);
    return { ...end, links: [key, ...end.links] };
  }

  #isMapped(path: string): boolean {
    return this.#paths.some(({ remote }) => remote === path);
  }

  #hasMappingIn(folder: string): boolean {
    return this.#paths.some(({ remote }) => isWithin(remote, folder));
  }

  /** A mapped folder, or the top of a drive. */
  async #top(path: string): Promise<Found> {
    const localPath = localPathOf(this.#paths, path);
    const stats = localPath === undefined ? 'absent' : await fs.stat(localPath, { bigint: true }).catch(failure);
    const place = { realPath: path, localPath: localPath ?? '', key: foldName(path), links: [] };
    return typeof stats === 'string' ? { ...place, kind: stats, hasStableInodes: false } : this.#existing(place, stats);
  }

  async #existing(place: Omit<Found, 'kind' | 'hasStableInodes'>, stats: BigIntStats): Promise<Found> {
    const stable =
      this.#stable.get(stats.dev) ??
      fs.statfs(place.localPath).then(
        ({ type }) => STABLE_FILE_SYSTEMS.has(type >>> 0),
        () => false,
      );
    this.#stable.set(stats.dev, stable);
    const kind = stats.isDirectory() ? 'folder' : 'file';
    const key = kind === 'file' && stats.nlink > 1n ? `${place.key}=${inodeOf(stats)}` : inodeOf(stats);
    return { ...place, kind, stats, key, hasStableInodes: await stable };
  }
}

/** Whether Node-RED finds anything at a downloader's path. */
export const existsLocally = async (paths: readonly PathMapping[], path: string): Promise<boolean> =>
  (await new LocalDisk(paths).find(path)).stats !== undefined;
