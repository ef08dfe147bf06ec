import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { parentOf, pathBelow, upwards } from '../lib/paths.ts';
import { memoize } from '../lib/recent.ts';
import type { Entry, Presence } from '../connectors/downloaders/contract.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';
import { localPathOf, mappingFor, type PathMapping } from '../connectors/downloaders/path-map.ts';
import type { Location } from './content.ts';
import { LocalDisk, type Found } from './local-disk.ts';

/** A location, and what Node-RED finds there. */
export interface Inspected extends Location {
  found: Found;
  /** Whether `found.key` settles which file this is. Otherwise only its path, name and size are known. */
  isIdentified: boolean;
}

/** How many of the torrents in a folder are looked for, to learn whether Node-RED sees that folder. */
const SAMPLES = 3;
export const DISK_READS_AT_ONCE = 16;

/**
 * One downloader's disk, as Node-RED and the downloader itself see it. It caches what it reads, so make a new one for
 * each decision.
 */
export class DiskView {
  readonly local: LocalDisk;
  /** What the client itself sees at a path. */
  readonly askClient: (path: string) => Promise<Presence>;
  readonly #paths: readonly PathMapping[];
  readonly #entries: Iterable<Entry>;
  #samples: Map<string, string[]> | undefined;

  constructor({ paths, probe }: Pick<Downloader, 'paths' | 'probe'>, entries: Iterable<Entry>) {
    this.local = new LocalDisk(paths);
    this.askClient = memoize(Infinity, probe.pathChecker?.() ?? (async (): Promise<Presence> => 'unknown'));
    this.#paths = paths;
    this.#entries = entries;
  }

  /**
   * Whether Node-RED sees the downloader's folder, so that a file which it does not find is really absent. That a
   * folder of this name exists proves nothing: it may be an empty mount point, or another container's `/data`.
   */
  readonly isVisible: (folder: string) => Promise<boolean> = memoize(Infinity, async (folder) => {
    const mapping = mappingFor(this.#paths, folder);
    if (mapping && (await fs.readdir(mapping.local).catch(() => [])).length > 0) return true;
    for (const above of upwards(folder))
      for (const path of this.#samplesIn(above)) if ((await this.local.find(path)).stats) return true;
    return false;
  });

  /** The free space that Node-RED itself finds in a folder, or `null` if it does not see it. */
  async freeBytes(folder: string): Promise<number | null> {
    const local = (await this.isVisible(folder)) ? localPathOf(this.#paths, folder) : undefined;
    const stats = local === undefined ? undefined : await fs.statfs(local).catch(() => undefined);
    return stats ? stats.bavail * stats.bsize : null;
  }

  async inspect(location: Location): Promise<Inspected> {
    const found = await this.local.find(location.path);
    const isSeen =
      found.stats !== undefined ||
      (found.kind === 'absent' && location.file.doneBytes === 0 && (await this.isVisible(location.folder)));
    return { ...location, found, isIdentified: isSeen && found.hasStableInodes };
  }

  /** What is at a path below a folder. A link that leads nowhere, or a file in place of a folder, counts as a file. */
  async presenceAt({ folder, path }: Pick<Location, 'folder' | 'path'>): Promise<Presence> {
    const parent = parentOf(path);
    if (parent !== undefined && pathBelow(folder, parent)) {
      const above = await this.presenceAt({ folder, path: parent });
      if (above !== 'folder' && above !== 'unknown') return above;
    }
    const { kind, links } = await this.local.find(path);
    if (kind === 'file' || kind === 'folder') return kind;
    const told = await this.askClient(path);
    if (links.length > 0 && told !== 'folder') return 'file';
    return told === 'unknown' && kind === 'absent' && (await this.isVisible(folder)) ? 'absent' : told;
  }

  /** The paths of a few torrents that have data directly in a folder. */
  #samplesIn(folder: string): string[] {
    if (!this.#samples) {
      this.#samples = new Map();
      for (const { path, progress } of this.#entries) {
        const parent = path !== null && progress > 0 ? parentOf(path) : undefined;
        const samples = this.#samples.get(parent ?? '') ?? [];
        if (path && parent && samples.length < SAMPLES) this.#samples.set(parent, [...samples, path]);
      }
    }
    return this.#samples.get(folder) ?? [];
  }
}

export type Views = (downloader: Downloader) => DiskView;

export function openViews(): Views {
  const views = new Map<Downloader, DiskView>();
  return (downloader) => {
    const view = views.get(downloader) ?? new DiskView(downloader, downloader.snapshot?.entries.values() ?? []);
    views.set(downloader, view);
    return view;
  };
}

/** Changes when one of the files that Node-RED sees at these locations is written to or replaced. */
export function stampOf(locations: readonly Inspected[]): string {
  const facts = locations.flatMap(({ found: { kind, stats } }) =>
    kind === 'file' ? `${stats?.size}@${stats?.mtimeNs}` : [],
  );
  return createHash('sha1').update(facts.sort().join()).digest('base64url').slice(0, 12);
}
