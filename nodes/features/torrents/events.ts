import type { Cancel } from '../../lib/clock.ts';
import { HOUR } from '../../lib/units.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, Poll } from '../../connectors/downloaders/downloader.ts';
import { MANY } from '../../connectors/downloaders/loading.ts';
import { toTorrent } from './view.ts';
import type { Match } from './conditions.ts';
import { Audience, type Happening } from './subscribers.ts';
import { eventWords, FAILED_TOGETHER } from '../stalls/wording.ts';
import { EVENTS, Roster, type TorrentEvent } from './known-torrents.ts';
import type { WatchParts } from '../stalls/detector.ts';

export interface EventWatcher {
  events: readonly TorrentEvent[];
  match: Match;
  hear(happening: Happening): void;
}

interface Watched {
  roster: Roster;
  audience: Audience<EventWatcher>;
  /** When many torrents last failed together. */
  waveAt: number;
}

/** qBittorrent's tracker errors are learnt a few at a time, so one outage can come as many batches. */
const WAVE_MS = HOUR;

function summaryOf(event: TorrentEvent, downloader: Downloader, entries: readonly Entry[]): Text {
  const together = event === 'errored' && entries.length >= MANY;
  return sentences(eventWords(event, downloader.name, entries), together && FAILED_TOGETHER);
}

/** Tells of each torrent that is added, completes, fails or is removed: once as news, and once to each watcher. */
export class TorrentEvents {
  readonly #parts: WatchParts;
  readonly #watched = new Map<string, Watched>();

  constructor(parts: WatchParts) {
    this.#parts = parts;
    const { fleet, closing } = parts.workshop;
    fleet.changed.listen(() => {
      for (const { name, snapshot, loading } of fleet.all()) if (!snapshot) loading.expect(this.#of(name).roster.ids);
    });
    fleet.polled.listen((poll) => {
      if (!closing.aborted) this.#observe(poll.downloader, poll);
    });
  }

  watch(downloader: string, watcher: EventWatcher): Cancel {
    return this.#of(downloader).audience.join(watcher);
  }

  #of(name: string): Watched {
    const watched = this.#watched.get(name) ?? {
      roster: new Roster(this.#parts.journal, name),
      audience: new Audience(this.#parts.workshop.clock),
      waveAt: -Infinity,
    };
    this.#watched.set(name, watched);
    return watched;
  }

  #observe(downloader: Downloader, { snapshot }: Poll): void {
    const { clock } = this.#parts.workshop;
    const watched = this.#of(downloader.name);
    const { roster, audience } = watched;
    if (!snapshot) return;
    if (!roster.started) return roster.start(snapshot, clock.now());
    if (audience.waitMs > 0) return downloader.pollWithin(audience.waitMs);
    const found = roster.compare(snapshot, downloader.loading);
    for (const event of EVENTS) if (found[event].length > 0) this.#tell(watched, downloader, event, found[event]);
  }

  #tell(watched: Watched, downloader: Downloader, event: TorrentEvent, entries: readonly Entry[]): void {
    const { workshop, news } = this.#parts;
    const { clock, alerts } = workshop;
    const torrents = entries.map((entry) => toTorrent(workshop, { downloader, entry }, false));
    for (const watcher of watched.audience.members) {
      if (!watcher.events.includes(event)) continue;
      const own = entries.filter((_, n) => torrents[n] && watcher.match(torrents[n], clock.now()));
      if (own.length === 0) continue;
      const summary = summaryOf(event, downloader, own);
      watcher.hear({ event, summary, torrents: own.map((entry) => ({ downloader, entry })) });
    }
    const isWave = event === 'errored' && entries.length >= MANY;
    const isAlert = isWave && clock.steady() - watched.waveAt > WAVE_MS;
    if (isWave) watched.waveAt = clock.steady();
    const summary = summaryOf(event, downloader, entries);
    (isAlert ? alerts : news).send({ event, downloader: downloader.name, summary, torrents });
  }
}
