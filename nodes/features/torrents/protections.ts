import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Protection } from '../../core/hub/protection.ts';

export interface HubProtection extends Protection {
  /** The seed time that a tracker asked for when the torrent was added through that hub. */
  askedSeedMs?: ((entry: Entry) => number) | undefined;
}

/** What protects a downloader's torrents: this hub's settings, and those of every other hub on the same client. */
export class Protections {
  readonly #own: Protection;
  readonly #findOthers = new WeakMap<Downloader, () => Promise<HubProtection[]>>();
  readonly #all = new WeakMap<Downloader, HubProtection[]>();

  constructor(own: Protection) {
    this.#own = own;
  }

  /** Says how to find the other hubs on a downloader's client. */
  follow(downloader: Downloader, findOthers: () => Promise<HubProtection[]>): void {
    this.#findOthers.set(downloader, findOthers);
  }

  /** Call before a decision that `of` takes part in. */
  async refresh(downloader: Downloader): Promise<void> {
    const others = (await this.#findOthers.get(downloader)?.()) ?? [];
    this.#all.set(downloader, [this.#own, ...others]);
  }

  /** As of the last refresh. */
  of(downloader: Downloader): readonly HubProtection[] {
    return this.#all.get(downloader) ?? [this.#own];
  }
}
