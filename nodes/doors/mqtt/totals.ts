import { MINUTE } from '../../lib/units.ts';
import { plain } from '../../lib/plain.ts';
import { STATES, type Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { statsOf } from '../../features/torrents/list.ts';
import type { Quota } from '../../features/quotas/quotas.ts';
import type { BridgeParts } from './parts.ts';

/** Home Assistant's recorder drops attributes over 16 kB, so lists are short and names are cut. */
export const MOST_LISTED = 10;

const brief = ({ id, name, progress }: Entry) => ({ id, name: plain(name), percent: Math.floor(progress * 100) });

const unknown = (keys: readonly string[]): Record<string, null> => Object.fromEntries(keys.map((key) => [key, null]));

const present = (problems: Record<string, unknown>): string[] => Object.keys(problems).filter((key) => problems[key]);

interface Space {
  freeBytes: number | null;
  /** What the torrents held when it was read. */
  heldBytes: number;
  at: number;
}

/** What the retained topics say. A number that is not known now is `null`, never the last one. */
export class Totals {
  readonly #hub: BridgeParts['hub'];
  readonly #onChange: () => void;
  readonly #space = new WeakMap<Downloader, Space>();
  readonly #measuring = new WeakSet<Downloader>();

  /** `onChange` is called when a reading of free space comes in. */
  constructor(hub: BridgeParts['hub'], onChange: () => void) {
    this.#hub = hub;
    this.#onChange = onChange;
  }

  ofDownloader(downloader: Downloader): object {
    const { stalls, history, journal, roles } = this.#hub;
    const { name, snapshot, fault, minFreeBytes } = downloader;
    if (fault) this.#space.delete(downloader);
    if (fault || !snapshot) return this.#ofAbsent(name, fault);
    const entries = [...snapshot.entries.values()];
    const stats = statsOf(name, entries, null);
    const freeBytes = this.#freeBytes(downloader, stats.sizeBytes - stats.remainingBytes);
    const stalled = stalls.stalled(name);
    const problems = present({
      errored: stats.states.error,
      stalled: stalled.length,
      low_space: freeBytes !== null && freeBytes < (minFreeBytes ?? 0),
      [journal.trouble?.code ?? 'state']: journal.trouble,
    });
    return {
      ...stats,
      online: true,
      problems,
      reason: journal.trouble?.text[roles.language] ?? null,
      freeBytes,
      stalled: stalled.length,
      daysUntilFull: history.forecast('downloader', name).daysUntilFull,
      downloadingTorrents: entries
        .filter(({ state }) => state === 'downloading')
        .sort((a, b) => b.progress - a.progress || (a.id < b.id ? -1 : 1))
        .slice(0, MOST_LISTED)
        .map(brief),
      stalledTorrents: stalled.slice(0, MOST_LISTED).map(({ entry }) => brief(entry)),
    };
  }

  /** Without a fault, it has just not been polled yet. */
  #ofAbsent(name: string, fault: Downloader['fault']): object {
    return {
      ...unknown([...Object.keys(statsOf(name, [], null)), 'stalled', 'daysUntilFull']),
      downloader: name,
      states: unknown(STATES),
      online: false,
      problems: fault ? [fault.code] : [],
      reason: fault?.text[this.#hub.roles.language] ?? null,
      downloadingTorrents: [],
      stalledTorrents: [],
    };
  }

  ofQuota(quota: Quota): object {
    const { workshop, history } = this.#hub;
    const { name, maxItemBytes, maxTotalBytes, ...use } = workshop.quotas.use(quota);
    const online = workshop.fleet.all().every(({ snapshot, fault }) => snapshot && !fault);
    const numbers = {
      ...use,
      usedPercent: maxTotalBytes > 0 ? Math.round((1000 * use.usedBytes) / maxTotalBytes) / 10 : 100,
      daysUntilFull: history.forecast('quota', name).daysUntilFull,
    };
    const problems = present({ full: online && use.remainingBytes === 0 });
    return {
      name,
      online,
      problems,
      maxItemBytes,
      maxTotalBytes,
      ...(online ? numbers : unknown(Object.keys(numbers))),
    };
  }

  /** It costs a request and never holds still, so while the torrents do, it is read only once a minute. */
  #freeBytes(downloader: Downloader, heldBytes: number): number | null {
    const { clock, report } = this.#hub;
    const last = this.#space.get(downloader);
    const isDue = !last || last.heldBytes !== heldBytes || clock.steady() - last.at > MINUTE;
    if (isDue && !this.#measuring.has(downloader)) {
      this.#measuring.add(downloader);
      downloader.probe
        .freeSpace()
        .catch(() => null)
        .then((freeBytes) => {
          this.#measuring.delete(downloader);
          this.#space.set(downloader, { freeBytes, heldBytes, at: clock.steady() });
          this.#onChange();
        })
        .catch(report);
    }
    return last?.freeBytes ?? null;
  }
}
