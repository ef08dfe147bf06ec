import { localPathOf } from '../../connectors/downloaders/path-map.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import type { Quota } from '../../core/hub/settings.ts';
import type { Clock } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { isWithin, joinPath, pathBelow, tidyPath, upwards } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { BinnedTorrents } from '../torrents/binned.ts';
import type { Holding, Holdings } from '../torrents/holdings.ts';
import { filesBelow } from './folder-size.ts';

export interface QuotaUse {
  name: string;
  maxItemBytes: number;
  maxTotalBytes: number;
  usedBytes: number;
  remainingBytes: number;
  /** The part of `usedBytes` that is set aside for magnets and for adds under way. */
  reservedBytes: number;
  /** The part that is other files in the folder; `null` when the folder is not mounted. */
  otherBytes: number | null;
  torrents: number;
}

/** A folder that takes longer than this to measure is measured at most once a minute. */
const QUICK_MS = 250;

interface Measurement {
  otherBytes: number | null;
  /** The same bytes, by the file or folder directly below the quota's that holds them. */
  others: Map<string, number>;
  reuseUntil: number;
}

/** The hub's named quotas, and how much of each is used. */
export class Quotas {
  readonly all: readonly Quota[];
  readonly #holdings: Holdings;
  readonly #binned: BinnedTorrents;
  readonly #downloaders: DownloaderRegistry;
  readonly #clock: Clock;
  readonly #closing: AbortSignal;
  readonly #measured = new Map<Quota, Measurement>();
  readonly #measuring = new Map<Quota, Promise<void>>();

  constructor(parts: {
    quotas: readonly Quota[];
    holdings: Holdings;
    binned: BinnedTorrents;
    downloaders: DownloaderRegistry;
    clock: Clock;
    closing: AbortSignal;
  }) {
    this.all = parts.quotas;
    this.#holdings = parts.holdings;
    this.#binned = parts.binned;
    this.#downloaders = parts.downloaders;
    this.#clock = parts.clock;
    this.#closing = parts.closing;
  }

  find(name: string | null | undefined): Quota | undefined {
    return this.all.find((quota) => quota.name === name);
  }

  /** As `find`, but throws a refusal if there is no such quota. */
  named(name: string): Quota {
    const quota = this.find(name);
    if (quota) return quota;
    throw new Refusal('unknown_quota', t('quotas.unknownQuota', { name: plain(name, 60) }));
  }

  /** The quota with the innermost folder that contains `folder`. */
  covering(folder: string): Quota | undefined {
    return this.all
      .filter((quota) => quota.folder !== undefined && isWithin(folder, quota.folder))
      .sort((a, b) => (b.folder?.length ?? 0) - (a.folder?.length ?? 0))[0];
  }

  /** Synchronous, so that nothing can run between a check and its reservation. */
  useOf(quota: Quota): QuotaUse {
    const { name, maxItemBytes, maxTotalBytes } = quota;
    const own = this.#holdings.current().filter((holding) => holding.quota === name);
    const sum = (some: Holding[]): number =>
      some.reduce((total, holding) => total + this.#holdings.bytesOf(holding), 0);
    const otherBytes = this.#measured.get(quota)?.otherBytes ?? null;
    const usedBytes = sum(own) + (otherBytes ?? 0);
    return {
      name,
      maxItemBytes,
      maxTotalBytes,
      usedBytes,
      remainingBytes: Math.max(0, maxTotalBytes - usedBytes),
      reservedBytes: sum(own.filter((holding) => holding.magnet === 'awaited' || !this.#holdings.entryOf(holding))),
      otherBytes,
      torrents: own.length,
    };
  }

  /** The bytes at this path among the folder's other files, as when a torrent was removed and its files were kept. */
  otherBytesAt(quota: Quota | undefined, path: string): number {
    return (quota && this.#measured.get(quota)?.others.get(tidyPath(path))) ?? 0;
  }

  /** The files and folders directly in the quota's folder that hold its other bytes, the largest first. */
  otherFiles(quota: Quota): { name: string; sizeBytes: number }[] {
    return Array.from(this.#measured.get(quota)?.others ?? [], ([path, sizeBytes]) => ({
      name: pathBelow(quota.folder ?? '', path) ?? '',
      sizeBytes,
    })).sort((a, b) => b.sizeBytes - a.sizeBytes);
  }

  /** Brings `otherBytes` up to date. Never rejects. */
  measure(quota: Quota): Promise<void> {
    const { folder } = quota;
    if (folder === undefined || this.#clock.steady() < (this.#measured.get(quota)?.reuseUntil ?? -Infinity))
      return Promise.resolve();
    const measuring =
      this.#measuring.get(quota) ?? this.#walk(quota, folder).finally(() => this.#measuring.delete(quota));
    this.#measuring.set(quota, measuring);
    return measuring;
  }

  async #walk(quota: Quota, folder: string): Promise<void> {
    const started = this.#clock.steady();
    const before = this.#ownedPaths();
    const local = localPathOf(
      this.#downloaders.all().flatMap(({ paths }) => paths),
      folder,
    );
    const files = local === undefined ? undefined : await filesBelow(local, this.#closing);
    const owned = new Set([...before, ...this.#ownedPaths()]);
    const others = new Map<string, number>();
    for (const [localFile, size] of files ?? []) {
      const file = joinPath(folder, pathBelow(local ?? '', localFile) ?? '');
      // Clients mark unfinished files with a suffix, and libtorrent keeps spare pieces in a hidden file.
      const finalName = file.replace(/\.(part|!qB)$/, '');
      const ancestors = [...upwards(finalName)];
      if (ancestors.some((each) => owned.has(each)) || /\/\.[0-9a-f]{40,64}\.parts$/.test(file)) continue;
      const top = ancestors[ancestors.indexOf(folder) - 1] ?? finalName;
      others.set(top, (others.get(top) ?? 0) + size);
    }
    const now = this.#clock.steady();
    this.#measured.set(quota, {
      otherBytes: files ? [...others.values()].reduce((sum, size) => sum + size, 0) : null,
      others,
      reuseUntil: now - started > QUICK_MS ? now + MINUTE : -Infinity,
    });
  }

  /** The paths whose bytes the holdings already count, and those that are to be erased from the bin. */
  #ownedPaths(): string[] {
    const binned = this.#binned.rows().filter(({ withFiles, stage }) => withFiles && stage !== 'restoring');
    return this.#holdings
      .current()
      .filter((holding) => holding.quota !== null)
      .flatMap((holding) => [...(this.#holdings.entryOf(holding)?.roots ?? []), `${holding.folder}/${holding.name}`])
      .concat(binned.flatMap(({ downloader, id }) => this.#downloaders.find(downloader)?.find([id])?.roots ?? []))
      .map(tidyPath)
      .filter((root) => !this.all.some((quota) => quota.folder === root));
  }
}
