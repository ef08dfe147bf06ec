import type { Contact, Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { isAnnouncing } from '../../connectors/downloaders/shared/values.ts';
import { sleep } from '../../lib/clock.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { shouldDownload } from './idle-times.ts';
import type { StallParts } from './parts.ts';

type Parts = Pick<StallParts, 'clock' | 'closing'>;

const MOST_OF_A_KIND = 10;
const MOST_ANNOUNCED = 3;
/** Transmission may ignore a re-announce within the tracker's minimum interval. An answer this recent then counts. */
const RECENT_MS = 5 * MINUTE;
/** The first lets the announce begin. Together they outlast a client's wait for a tracker that is silent. */
const WAITS_MS = [3, 2, 5, 20, 30, 60].map((seconds) => seconds * SECOND);

/** Some downloads, and a running torrent of each of some sites, since a dead download's tracker may be dead too. */
function sampleOf(entries: readonly Entry[]): string[] {
  const healthy = entries.filter(({ state, site, error }) => isAnnouncing(state) && site !== null && error === null);
  const kinds = [entries.filter(shouldDownload), [...new Map(healthy.map((entry) => [entry.site, entry])).values()]];
  return [...new Set(kinds.flatMap((kind) => kind.slice(0, MOST_OF_A_KIND).map(({ id }) => id)))];
}

/** A tracker's last answer may be from before the network went, so only a new one counts. */
async function hasNetwork({ clock, closing }: Parts, downloader: Downloader): Promise<boolean> {
  const read = async (ids: string[]) => [...((await downloader.probe.contacts?.(ids)) ?? [])];
  const contacts = await read(sampleOf([...(downloader.snapshot?.entries.values() ?? [])]));
  if (contacts.some(([, { hasPeers }]) => hasPeers)) return true;
  const idsOf = (state: string): string[] =>
    contacts.filter(([, { trackers }]) => trackers === state).map(([id]) => id);
  const announced = idsOf('answered').slice(-MOST_ANNOUNCED);
  const awaited = [...announced, ...idsOf('waiting')];
  if (awaited.length === 0) return false;
  const before = new Map(contacts);
  const isNewAnswer = ([id, { trackers, announcedAtMs: at }]: [string, Contact]): boolean =>
    trackers === 'answered' &&
    (at === undefined || at !== before.get(id)?.announcedAtMs || clock.now() - at < RECENT_MS);
  await downloader.reannounce(announced);
  for (const waitMs of WAITS_MS) {
    await sleep(clock, waitMs, closing);
    if (closing.aborted) return false;
    const now = await read(awaited);
    if (now.some(isNewAnswer)) return true;
    if (now.every(([, { trackers }]) => trackers !== 'waiting')) return false;
  }
  return false;
}

/** Finds out, between polls, whether a client on which nothing moves still reaches peers or trackers. */
export class NetworkCheck {
  readonly #parts: Parts;
  #isRunning = false;
  #endedAt = -Infinity;
  #result: boolean | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Does nothing while one runs, or within `gapMs` of the last. Its end brings a poll. */
  start(downloader: Downloader, gapMs = 0): void {
    const { clock } = this.#parts;
    if (!downloader.probe.contacts || this.#isRunning || clock.steady() - this.#endedAt < gapMs) return;
    this.#isRunning = true;
    const end = (result: boolean): void => {
      [this.#isRunning, this.#endedAt, this.#result] = [false, clock.steady(), result];
      downloader.pollWithin(0);
    };
    hasNetwork(this.#parts, downloader).then(end, () => end(false));
  }

  /** The result of a check that has ended since the last call. A client that cannot be asked never shows a network. */
  take(downloader: Downloader): boolean | undefined {
    const result = downloader.probe.contacts ? this.#result : false;
    this.#result = undefined;
    return result;
  }
}
