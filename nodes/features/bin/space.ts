import pLimit from 'p-limit';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Basics } from '../../core/features/feature.ts';
import { Broadcast } from '../../lib/broadcast.ts';
import { sleep } from '../../lib/clock.ts';
import { parentOf } from '../../lib/paths.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { Torrents } from '../torrents/parts.ts';
import { keyOfItem, needsApprovalToErase, type BinItem } from './contents.ts';
import type { BinStore } from './store.ts';

/** A folder on a downloader's disk; without one, its default folder. */
export interface Place {
  downloader: Downloader;
  folder?: string | null | undefined;
}

/** qBittorrent measures its free space every 30 seconds. */
const STALE_READING_MS = 40 * SECOND;
/** A client erases files after it has answered. */
const ERASING_WAITS_MS = [200, 800, 2000];
const SAME_DISK = { bytes: 200e6, share: 0.001 };

export const freedBytesOf = (items: readonly Pick<BinItem, 'freedBytes'>[]): number =>
  items.reduce((sum, { freedBytes }) => sum + freedBytes, 0);

export const isSameFreeSpace = (reading: number, freeBytes: number): boolean =>
  Math.abs(reading - freeBytes) <= Math.max(SAME_DISK.bytes, SAME_DISK.share * freeBytes);

/**
 * Tells whether a path is on the disk that has this much free. Equal free space is the sign of it, since that needs no
 * mount and also holds across the datasets of one pool.
 */
export function sameDiskAs(freeBytes: number): (downloader: Downloader, path: string | null) => Promise<boolean> {
  const readings = new Map<string, Promise<number | null>>();
  return async (downloader, path) => {
    const folder = path === null ? undefined : parentOf(path);
    const key = `${downloader.name}/${folder}`;
    const reading = readings.get(key) ?? downloader.probe.freeSpace(folder).catch(() => null);
    readings.set(key, reading);
    return isSameFreeSpace((await reading) ?? Infinity, freeBytes);
  };
}

/** The space that the bin holds, and giving it up for a download. */
export class BinSpace {
  /** A download needed more room than approved deletions could give. */
  readonly ranShort: Broadcast;
  readonly #parts: Pick<Torrents, 'downloaders'> & Basics & { bin: BinStore };
  readonly #oneAtATime = pLimit(1);
  /** What was erased since a reading that the client may still be giving. */
  #erased: { reading: number; bytes: number; at: number } | undefined;

  constructor(parts: Pick<Torrents, 'downloaders'> & Basics & { bin: BinStore }) {
    this.#parts = parts;
    this.ranShort = new Broadcast(parts.report);
  }

  /** The client's reading, with what we have erased if it does not show that yet. */
  async freeBytes({ downloader, folder }: Place): Promise<number | null> {
    const reading = await downloader.probe.freeSpace(folder ?? undefined);
    return reading === null ? null : reading + this.#erasedSince(reading);
  }

  /** The items whose erasure frees space at this place, or is needed for that, oldest first. */
  async itemsAt({ downloader, folder }: Place): Promise<BinItem[]> {
    const { bin, downloaders } = this.#parts;
    const items = bin.items().filter(({ freedBytes, sharesFiles }) => freedBytes > 0 || sharesFiles);
    const reading = items.length === 0 ? null : await downloader.probe.freeSpace(folder ?? undefined);
    if (reading === null) return [];
    const isOnDisk = sameDiskAs(reading);
    const found: BinItem[] = [];
    for (const item of items) {
      const home = downloaders.find(item.downloader);
      if (home && (await isOnDisk(home, item.path))) found.push(item);
    }
    return found;
  }

  /** The oldest approved items that free this much. None if they cannot, so that no undo is lost in vain. */
  async itemsToFree(place: Place, bytes: number, tried = new Set<string>()): Promise<BinItem[]> {
    const all = await this.itemsAt(place);
    const chosen: BinItem[] = [];
    let freed = 0;
    for (const item of all.filter((each) => !needsApprovalToErase(each) && !tried.has(keyOfItem(each)))) {
      chosen.push(item);
      freed += item.freedBytes;
      if (freed >= bytes) return chosen;
    }
    if (all.some(needsApprovalToErase)) this.ranShort.send();
    return [];
  }

  /** Erases until `neededBytes()` are free at this place, and tells whether they are. Hold no downloader's lock. */
  async makeRoom(place: Place, neededBytes: () => number): Promise<boolean> {
    if (this.#parts.bin.items().length === 0) return false;
    return this.#oneAtATime(async () => {
      const { downloader, folder } = place;
      const reading = await downloader.probe.freeSpace(folder ?? undefined);
      if (reading === null) return false;
      const isEnough = async (): Promise<boolean> => ((await this.freeBytes(place)) ?? 0) >= neededBytes();
      const tried = new Set<string>();
      let freed = this.#erasedSince(reading);
      while (reading + freed < neededBytes()) {
        const items = await this.itemsToFree(place, neededBytes() - reading - freed, tried);
        if (items.length === 0) return false;
        const { done } = await this.#parts.bin.eraseUnasked(items, t('bin.erasedForRoom'));
        for (const item of items) tried.add(keyOfItem(item));
        freed += freedBytesOf(done);
        this.#erased = { reading, bytes: freed, at: this.#parts.clock.steady() };
      }
      for (const waitMs of ERASING_WAITS_MS) {
        if (await isEnough()) return true;
        await sleep(this.#parts.clock, waitMs, this.#parts.closing);
      }
      return isEnough();
    });
  }

  #erasedSince(reading: number): number {
    const erased = this.#erased;
    return erased?.reading === reading && this.#parts.clock.steady() - erased.at < STALE_READING_MS ? erased.bytes : 0;
  }
}
