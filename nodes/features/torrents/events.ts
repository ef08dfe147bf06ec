import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { MANY_TORRENTS } from '../../connectors/downloaders/loading.ts';
import type { Poll } from '../../connectors/downloaders/poller.ts';
import type { TorrentFilter } from '../../core/features/rules.ts';
import type { Cancel } from '../../lib/clock.ts';
import { HOUR } from '../../lib/units.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { describeEvent, FAILED_TOGETHER } from './event-wording.ts';
import { KnownTorrents, TORRENT_EVENTS, type TorrentEvent } from './known-torrents.ts';
import type { TorrentParts } from './parts.ts';
import { toTorrent } from './view.ts';
import { groupsOf, type WatchEvent } from './watch-event.ts';

export interface EventWatcher {
  events: readonly TorrentEvent[];
  match: TorrentFilter;
  perTorrent?: boolean;
  onEvent(event: WatchEvent): void;
}

interface Watched {
  known: KnownTorrents;
  watchers: Set<EventWatcher>;
  /** When many torrents last failed together. */
  massFailureAt: number;
}

/** qBittorrent's tracker errors are learnt a few at a time, so one outage can come as many batches. */
const MASS_FAILURE_ALERT_GAP_MS = HOUR;

function summaryOf(event: TorrentEvent, downloader: Downloader, entries: readonly Entry[]): Text {
  const together = event === 'errored' && entries.length >= MANY_TORRENTS;
  return sentences(describeEvent(event, downloader.name, entries), together && FAILED_TOGETHER);
}

/** Reports each torrent that is added, completes, fails or is removed: once as news, and once to each watcher. */
export class TorrentEvents {
  readonly #parts: TorrentParts;
  readonly #watched = new Map<string, Watched>();

  constructor(parts: TorrentParts) {
    this.#parts = parts;
    const { downloaders, closing } = parts;
    downloaders.changed.listen(() => {
      for (const { name, snapshot, loading } of downloaders.all())
        if (!snapshot) loading.expect(this.#watchedFor(name).known.ids);
    });
    // Last, so that the end of a stall or an outage is reported before what came of it.
    downloaders.afterPolled.listen((poll) => {
      if (!closing.aborted) this.#observe(poll.downloader, poll);
    });
  }

  watch(downloader: string, watcher: EventWatcher): Cancel {
    const { watchers } = this.#watchedFor(downloader);
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }

  #watchedFor(name: string): Watched {
    const watched = this.#watched.get(name) ?? {
      known: new KnownTorrents(this.#parts, name),
      watchers: new Set(),
      massFailureAt: -Infinity,
    };
    this.#watched.set(name, watched);
    return watched;
  }

  #observe(downloader: Downloader, { snapshot }: Poll): void {
    const { clock, flows, binned } = this.#parts;
    const watched = this.#watchedFor(downloader.name);
    const { known } = watched;
    if (!snapshot) return;
    if (!known.started) return known.start(snapshot, clock.now());
    // Events are held during a deploy, so that restarted nodes do not miss them.
    if (!flows.areStarted) return void flows.whenStarted(() => downloader.pollWithin(0));
    const found = known.compare(snapshot, downloader.loading);
    for (const event of TORRENT_EVENTS) {
      // Of a torrent in the bin, only its removal from the client is an event.
      const entries = found[event].filter((entry) => event === 'removed' || !binned.has({ downloader, entry }));
      if (entries.length > 0) this.#emit(watched, downloader, event, entries);
    }
  }

  #emit(watched: Watched, downloader: Downloader, event: TorrentEvent, entries: readonly Entry[]): void {
    const { clock, news, alerts } = this.#parts;
    const torrents = entries.map((entry) => toTorrent(this.#parts, { downloader, entry }, false));
    for (const watcher of watched.watchers) {
      if (!watcher.events.includes(event)) continue;
      const own = entries.filter((_, n) => torrents[n] && watcher.match(torrents[n], clock.now()));
      if (own.length === 0) continue;
      for (const group of groupsOf(own, watcher)) {
        const summary = summaryOf(event, downloader, group);
        watcher.onEvent({ event, summary, torrents: group.map((entry) => ({ downloader, entry })) });
      }
    }
    const isMassFailure = event === 'errored' && entries.length >= MANY_TORRENTS;
    const isAlert = isMassFailure && clock.steady() - watched.massFailureAt > MASS_FAILURE_ALERT_GAP_MS;
    if (isMassFailure) watched.massFailureAt = clock.steady();
    const summary = summaryOf(event, downloader, entries);
    (isAlert ? alerts : news).send({ event, downloader: downloader.name, summary, torrents });
  }
}
