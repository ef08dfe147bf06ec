import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { compileExclusions } from '../../files/orphans/exclusions.ts';
import type { RemoteFolder, ScannedFolder } from '../../files/orphans/scan.ts';
import type { Cancel } from '../../lib/clock.ts';

/** What a downloader node says about orphans. Paths are tidy, and as the downloader sees them. */
export interface OrphanSettings {
  folders: readonly string[];
  graceMs: number;
  exclusions: readonly string[];
  /** The most files that one plan may delete. */
  cap: number;
  /** The libraries into which family requests on this downloader are moved. */
  libraries?: () => string[];
  /** The names of the hub's downloader nodes that are switched off. Their torrents still have their files. */
  disabledDownloaders?: () => string[];
}

/** Where each downloader looks for orphans, and where nobody does. */
export class OrphanFolders {
  readonly #settings = new Map<Downloader, OrphanSettings>();
  readonly #quotas: readonly Quota[];

  constructor(quotas: readonly Quota[]) {
    this.#quotas = quotas;
  }

  add(downloader: Downloader, settings: OrphanSettings): Cancel {
    this.#settings.set(downloader, settings);
    return () => void this.#settings.delete(downloader);
  }

  of(downloaders: readonly Downloader[]): ScannedFolder[] {
    return downloaders.flatMap((downloader) => {
      const { folders = [], graceMs = 0, exclusions = [] } = this.#settings.get(downloader) ?? {};
      const isExcluded = compileExclusions(exclusions);
      return folders.map((path, index) => ({ downloader, path, line: index + 1, graceMs, isExcluded }));
    });
  }

  capOf(downloader: Downloader): number {
    return this.#settings.get(downloader)?.cap ?? 0;
  }

  /** Quota folders and family libraries, whose files people keep after the torrent has gone. */
  kept(): RemoteFolder[] {
    const quotaFolders = this.#quotas.flatMap(({ folder }) => folder ?? []);
    return [...this.#settings].flatMap(([downloader, { libraries }]) =>
      [...quotaFolders, ...(libraries?.() ?? [])].map((path) => ({ downloader, path })),
    );
  }

  disabledDownloaders(): string[] {
    return [...this.#settings.values()].flatMap((settings) => settings.disabledDownloaders?.() ?? []);
  }
}
