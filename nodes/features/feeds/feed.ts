import { setImmediate } from 'node:timers/promises';
import * as Type from '@sinclair/typebox';
import { fetchFeed, type Validators } from '../../connectors/feeds/fetch.ts';
import type { Filter } from '../../connectors/feeds/filter.ts';
import { shortDigest } from '../../connectors/feeds/keys.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { BusyFault } from '../../connectors/web/fetch.ts';
import { hubClosed } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { backOffMs } from '../../lib/back-off.ts';
import type { Cancel } from '../../lib/clock.ts';
import { causeOf, Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { DAY, formatDuration, HOUR } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import type { AddTracker } from './add-tracker.ts';
import type { FeedHistory } from './history.ts';
import type { FeedParts } from './parts.ts';

export interface FeedSettings {
  /** The feed's history and state are stored under this id. */
  id: string;
  name: string;
  url: string;
  cookie?: string | undefined;
  /** Zero for a feed that is polled only when asked. */
  everyMs: number;
  firstRun: 'skip' | 'emit';
  zoneOffsetMinutes?: number | undefined;
  /** If this rejects, every poll fails with its error. */
  filter: Promise<Filter>;
  /** Whether its wires lead straight to an add. If so, an item that never reaches the add is sent again. */
  leadsToAdd?(): boolean;
  /** `attempt` is 1, or more when an earlier add did not happen. */
  emit(release: Release, attempt: number): void;
  /** Called after a poll, a stop and a start. `scheduledError` is given when a scheduled poll failed. */
  changed(feed: Feed, scheduledError?: unknown): void;
}

export interface SingleFeedParts extends FeedParts {
  history: FeedHistory;
  addTracker: AddTracker;
}

export const FeedState = Type.Object({
  /** A hash of the URL whose first poll has been made. Another URL is another feed, with a baseline of its own. */
  address: Type.Optional(Type.String()),
  mostListed: Type.Optional(Type.Number()),
  stopped: Type.Optional(Type.Boolean()),
  /** Failed polls in a row, counted only up to `FAILURES_TO_ALERT`. */
  failures: Type.Optional(Type.Number()),
  /** The server's `Retry-After`. */
  pause: Type.Optional(Type.Object({ address: Type.String(), until: Type.Number() })),
});
export type FeedState = Type.Static<typeof FeedState>;

const MOST_UNLISTED_IN_MEMORY = 500;
const FAILURES_TO_ALERT = 3;
const LONGEST_BACK_OFF_MS = 2 * HOUR;
const LONGEST_PAUSE_MS = DAY;
/** Up to this many items are recorded and sent one by one, so that a kill loses none that were not yet sent. */
const MOST_SINGLY = 200;
/** More are recorded in batches of this size, since a synced write for each would take seconds. */
const BATCH_SIZE = 200;

/** Polls one feed, and sends each item that is new, or due for another try, and that passes the filters. */
export class Feed {
  readonly settings: FeedSettings;
  readonly history: FeedHistory;
  /** As last read. */
  items: readonly FeedItem[] = [];
  /** Recent items that the feed no longer lists, newest first. */
  unlisted: readonly FeedItem[] = [];
  polledAt: number | undefined;
  nextPollAt: number | undefined;
  /** Why the last poll failed, if it did. */
  error: unknown;
  readonly #parts: SingleFeedParts;
  readonly #table: Table<FeedState>;
  readonly #address: string;
  readonly #stop = new AbortController();
  /** In memory only, since a 304 is of no use after a restart has emptied `items`. */
  #validators: Validators | undefined;
  #failures = 0;
  #polling: Promise<Release[]> | undefined;
  #cancelPoll: Cancel | undefined;

  constructor(parts: SingleFeedParts, settings: FeedSettings) {
    this.#parts = parts;
    this.settings = settings;
    this.history = parts.history;
    this.#table = parts.tables.feeds;
    this.#address = shortDigest(settings.url);
    this.#schedule(0);
  }

  get stopped(): boolean {
    return this.#state.stopped ?? false;
  }

  /** Lasts across restarts. */
  setStopped(stopped: boolean): void {
    this.#parts.journal.commit(this.#table.put(this.settings.id, { ...this.#state, stopped }));
    this.#schedule(0);
    this.settings.changed(this);
  }

  /** Resolves with what it sent. Ignores a back-off, but refuses while the server has asked for a pause. */
  async poll(): Promise<Release[]> {
    const name = plain(this.settings.name, 60);
    if (this.stopped) throw new Refusal('feed_stopped', t('feeds.isStopped', { name }));
    const pauseMs = this.#pauseMs();
    if (pauseMs === 0) return this.#pollOnce(false);
    throw new Refusal('rate_limited', t('feeds.pausedByServer', { name, time: formatDuration(pauseMs) }));
  }

  /** The cookie goes only to the feed's own origin. */
  cookieFor(link: string): string | undefined {
    const { url, cookie } = this.settings;
    return cookie !== undefined && URL.canParse(link) && new URL(link).origin === new URL(url).origin
      ? cookie
      : undefined;
  }

  close(): void {
    this.#stop.abort();
    this.#cancelPoll?.();
  }

  get #state(): Readonly<FeedState> {
    return this.#table.rows.get(this.settings.id) ?? {};
  }

  #updateState(changes: FeedState): void {
    const next = { ...this.#state, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(this.#state))
      this.#parts.journal.commitOrDefer(this.#table.put(this.settings.id, next));
  }

  /** Ignores a pause beyond the longest allowed, since it was stored while the clock was wrong. */
  #pauseMs(): number {
    const { pause } = this.#state;
    const ms = pause?.address === this.#address ? pause.until - this.#parts.clock.now() : 0;
    return ms > 0 && ms <= LONGEST_PAUSE_MS ? ms : 0;
  }

  #schedule(ms: number): void {
    const { clock } = this.#parts;
    this.#cancelPoll?.();
    this.nextPollAt = undefined;
    if (this.settings.everyMs === 0 || this.stopped || this.#stop.signal.aborted) return;
    const waitMs = Math.max(ms, this.#pauseMs());
    this.nextPollAt = clock.now() + waitMs;
    // A failed poll has already gone to `changed`.
    const poll = (): void => void this.#pollOnce(true).catch(() => undefined);
    this.#cancelPoll = waitMs > 0 ? clock.after(waitMs, poll) : this.#parts.flows.whenStarted(poll);
  }

  #pollOnce(isScheduled: boolean): Promise<Release[]> {
    const attempt = async (): Promise<Release[]> => {
      try {
        const sent = await this.#readAndSend();
        this.#succeeded();
        return sent;
      } catch (error) {
        if (this.#stop.signal.aborted) throw hubClosed();
        this.#failed(error);
        throw error;
      } finally {
        const { everyMs } = this.settings;
        this.#polling = undefined;
        const backOff = { firstMs: everyMs, mostMs: LONGEST_BACK_OFF_MS };
        this.#schedule(Math.max(everyMs, backOffMs(Math.max(0, this.#failures - 1), backOff)));
        if (!this.#stop.signal.aborted) this.settings.changed(this, isScheduled ? this.error : undefined);
      }
    };
    return (this.#polling ??= attempt());
  }

  async #readAndSend(): Promise<Release[]> {
    const { name, url, cookie, zoneOffsetMinutes, firstRun } = this.settings;
    const { clock } = this.#parts;
    const { signal } = this.#stop;
    const filter = await this.settings.filter;
    const validators = this.#validators;
    const reply = await fetchFeed({
      url,
      cookie,
      validators,
      source: name,
      zoneOffsetMinutes,
      signal,
      now: clock.now(),
    });
    await this.#parts.flows.untilStarted(signal);
    signal.throwIfAborted();
    if (!reply.unchanged) {
      const keys = new Set(reply.items.map(({ key }) => key));
      this.unlisted = [...this.items, ...this.unlisted]
        .filter(({ key }) => !keys.has(key))
        .slice(0, MOST_UNLISTED_IN_MEMORY);
      [this.items, this.#validators] = [reply.items, reply.validators];
    }
    this.polledAt = clock.now();
    const mostListed = Math.max(this.items.length, this.#state.mostListed ?? 0);
    if (this.#state.address !== this.#address) {
      const started = this.#table.put(this.settings.id, { ...this.#state, address: this.#address, mostListed });
      this.history.takeBaseline(firstRun === 'skip' ? this.items : [], started);
    }
    this.#updateState({ mostListed });
    this.history.trim(this.items, mostListed);
    return this.#send(this.#due(filter));
  }

  /** An item that a filter drops is not recorded, so it can be taken once it gains seeders or becomes freeleech. */
  #due(filter: Filter): FeedItem[] {
    const { addTracker, clock } = this.#parts;
    const now = clock.now();
    const sent = new Map(addTracker.sentBy(this.history).map((each) => [each.item.key, each]));
    // An item can be tried again after the feed has dropped it, for as long as its link is in memory.
    const remembered = [...sent.values()].map(({ item }) => item).filter(({ key }) => this.history.records.has(key));
    const known = new Map([...remembered, ...this.items].map((item) => [item.key, item]));
    let isRepeat: ((item: FeedItem) => boolean) | undefined;
    return [...known.values()].filter((item) => {
      const record = this.history.records.get(item.key);
      if (!record) return filter(item.release, now).take && !(isRepeat ??= this.history.repeatTest())(item);
      const interrupted = record.state === 'adding' && !addTracker.isBeingAdded(sent.get(item.key));
      return (
        (interrupted || (record.state === 'retry' && now >= (record.dueAt ?? 0))) && filter(item.release, now).take
      );
    });
  }

  async #send(due: readonly FeedItem[]): Promise<Release[]> {
    const { history, settings } = this;
    const { addTracker } = this.#parts;
    const sent: Release[] = [];
    const step = due.length > MOST_SINGLY ? BATCH_SIZE : 1;
    for (let at = 0; at < due.length && !this.stopped && !this.#stop.signal.aborted; at += step) {
      const leadsToAdd = settings.leadsToAdd?.() ?? false;
      const items = due.slice(at, at + step).filter((item) => addTracker.mayTry(history, item));
      for (const item of history.commitSending(items, leadsToAdd ? 'adding' : 'sent')) {
        const cookie = this.cookieFor(item.release.link ?? '');
        addTracker.track({ item, history, everyMs: settings.everyMs, cookie, leadsToAdd });
        const { categories } = item.release;
        const copy = { ...item.release, ...(categories && { categories: [...categories] }) };
        settings.emit(copy, history.records.get(item.key)?.tries ?? 1);
        sent.push(item.release);
      }
      await setImmediate();
    }
    return sent;
  }

  #succeeded(): void {
    const { failures = 0, pause } = this.#state;
    [this.error, this.#failures] = [undefined, 0];
    if (failures > 0 || pause) this.#updateState({ failures: 0, pause: undefined });
    if (failures < FAILURES_TO_ALERT) return;
    const name = plain(this.settings.name, 60);
    this.#parts.news.send({ event: 'feed', summary: t('feeds.worksAgain', { name }) });
  }

  #failed(error: unknown): void {
    const { clock, alerts } = this.#parts;
    const before = this.#state.failures ?? 0;
    const askedMs = error instanceof BusyFault ? error.retryAfterMs : null;
    this.error = error;
    this.#failures += 1;
    this.#updateState({
      failures: Math.min(before + 1, FAILURES_TO_ALERT),
      ...(askedMs && { pause: { address: this.#address, until: clock.now() + Math.min(askedMs, LONGEST_PAUSE_MS) } }),
    });
    if (before + 1 !== FAILURES_TO_ALERT) return;
    const name = plain(this.settings.name, 60);
    alerts.send({ event: 'feed', summary: sentences(t('feeds.keepsFailing', { name }), causeOf(error)) });
  }
}
