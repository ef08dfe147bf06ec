import { STATES, type Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import { MOST_LISTED, unknownFields, type DeviceState } from '../../core/features/entity.ts';
import type { Needs } from '../../core/features/feature.ts';
import { Broadcast } from '../../lib/broadcast.ts';
import { plain } from '../../lib/plain.ts';
import { MINUTE } from '../../lib/units.ts';
import { render } from '../../locales/text.ts';
import type { BinnedTorrents } from './binned.ts';
import { statsOf } from './stats.ts';

export const toBriefTorrent = ({ id, name, progress }: Entry) => ({
  id,
  name: plain(name),
  percent: Math.floor(progress * 100),
});

interface SpaceReading {
  freeBytes: number | null;
  /** The torrents' downloaded bytes at the time of the reading. */
  downloadedBytes: number;
  at: number;
}

interface Parts extends Needs<'settings'> {
  downloaders: DownloaderRegistry;
  binned: BinnedTorrents;
}

/** Each downloader's totals, as they are published. */
export class DownloaderStates {
  /** A reading of free space has come in. */
  readonly measured: Broadcast;
  readonly #parts: Parts;
  readonly #space = new WeakMap<Downloader, SpaceReading>();
  readonly #measuring = new WeakSet<Downloader>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.measured = new Broadcast(parts.report);
  }

  read(name: string): DeviceState & { online: boolean } {
    const { downloaders, binned, journal, settings } = this.#parts;
    const [downloader] = downloaders.select(name);
    const { snapshot, fault, minFreeBytes } = downloader;
    if (fault) this.#space.delete(downloader);
    // Without a fault or a list, it has just not been polled yet.
    if (fault || !snapshot) {
      return {
        ...unknownFields(Object.keys(statsOf(name, [], null))),
        downloader: name,
        states: unknownFields(STATES),
        online: false,
        problems: fault ? [fault.code] : [],
        reason: fault ? render(fault.text, settings.language) : null,
        downloadingTorrents: [],
      };
    }
    const entries = [...snapshot.entries.values()].filter((entry) => !binned.has({ downloader, entry }));
    const stats = statsOf(name, entries, null);
    const freeBytes = this.#freeBytes(downloader, stats.sizeBytes - stats.remainingBytes);
    const { trouble } = journal;
    return {
      ...stats,
      online: true,
      problems: [
        ...(stats.states.error > 0 ? ['errored'] : []),
        ...(freeBytes !== null && freeBytes < (minFreeBytes ?? 0) ? ['low_space'] : []),
        ...(trouble ? [trouble.code] : []),
      ],
      reason: trouble ? render(trouble.text, settings.language) : null,
      freeBytes,
      downloadingTorrents: entries
        .filter(({ state }) => state === 'downloading')
        .sort((a, b) => b.progress - a.progress || (a.id < b.id ? -1 : 1))
        .slice(0, MOST_LISTED)
        .map(toBriefTorrent),
    };
  }

  /** A reading costs a request and always differs a little, so it is taken once a minute unless the torrents' bytes change. */
  #freeBytes(downloader: Downloader, downloadedBytes: number): number | null {
    const { clock, report } = this.#parts;
    const last = this.#space.get(downloader);
    const isDue = !last || last.downloadedBytes !== downloadedBytes || clock.steady() - last.at > MINUTE;
    if (isDue && !this.#measuring.has(downloader)) {
      this.#measuring.add(downloader);
      downloader.probe
        .freeSpace()
        .catch(() => null)
        .then((freeBytes) => {
          this.#measuring.delete(downloader);
          this.#space.set(downloader, { freeBytes, downloadedBytes, at: clock.steady() });
          this.measured.send();
        })
        .catch(report);
    }
    return last?.freeBytes ?? null;
  }
}
