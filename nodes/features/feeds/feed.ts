import { downloadFeed, type FeedResult } from '../../connectors/feeds/fetch.ts';
import type { Filter } from '../../connectors/feeds/filter.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { BusyFault } from '../../connectors/web/fetch.ts';
import { hubClosed } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { backOffMs } from '../../lib/back-off.ts';
import type { Cancel } from '../../lib/clock.ts';
import { causeOf, codeOf, Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { DAY, formatDuration, HOUR } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import type { FeedAccess } from './access.ts';
import type { AddTracker } from './add-tracker.ts';
import { digestsOf } from './address.ts';
import { decide } from './decide.ts';
import { findingOf, type Finding } from './findings.ts';
import type { FeedHistory } from './history.ts';
import { Listing } from './listing.ts';
import type { ItemNotices } from './notices.ts';
import type { FeedParts } from './parts.ts';
import type { FeedRules } from './rules.ts';
import { ItemSender } from './sender.ts';
import type { TakenParts } from './series/taken.ts';
import { recognize, type FeedState } from './state.ts';

export interface FeedSettings extends FeedAccess {
  /** The feed's history and state are stored under this id. */
  id: string;
  name: string;
  /** Zero for a feed that is polled only when asked. */
  everyMs: number;
  firstRun: 'skip' | 'emit';
  zoneOffsetMinutes?: number | undefined;
  /** If this rejects, every poll fails with its error. */
  filter: Promise<Filter>;
  rules?: FeedRules;
  /** Its URL and cookie before the deploy. They open what was kept under them. */
  previousAccess?: FeedAccess | undefined;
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
  taken: TakenParts;
  notices: ItemNotices;
  /** For a whole poll. Only so many are under way at once, since each holds its document. */
  amongFew: <T>(work: () => Promise<T>) => Promise<T>;
  /** For reading a document and sending its items. One at a time, so that two feeds cannot both find an episode free. */
  inTurn: <T>(feed: Feed, work: () => Promise<T>) => Promise<T>;
}

const FAILURES_TO_ALERT = 3;
const LOGIN_CODES = ['login_refused', 'login_page'];
const LONGEST_BACK_OFF_MS = 2 * HOUR;
const LONGEST_PAUSE_MS = DAY;

/** Polls one feed, backs off while it fails, and knows its recent items. */
export class Feed {
  readonly settings: FeedSettings;
  readonly history: FeedHistory;
  readonly sender: ItemSender;
  readonly listing = new Listing();
  polledAt: number | undefined;
  nextPollAt: number | undefined;
  /** Why the last poll failed, if it did. */
  error: unknown;
  readonly #parts: SingleFeedParts;
  readonly #table: Table<FeedState>;
  readonly #digests: ReturnType<typeof digestsOf>;
  readonly #stop = new AbortController();
  #failures = 0;
  #polling: Promise<Release[]> | undefined;
  #cancelPoll: Cancel | undefined;

  constructor(parts: SingleFeedParts, settings: FeedSettings) {
    this.#parts = parts;
    this.settings = settings;
    this.history = parts.history;
    this.#table = parts.tables.feeds;
    this.#digests = digestsOf(settings.url);
    this.sender = new ItemSender(parts, settings);
    // State of release 0.1.0 has only the address, and the feed may never answer at that again.
    if (this.#state.address === this.#digests.address) this.#updateState(this.#digests);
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
    this.#refuseIfStopped();
    const pauseMs = this.#pauseMs();
    if (pauseMs === 0) return this.#pollOnce(false);
    throw new Refusal('rate_limited', t('feeds.pausedByServer', { name, time: formatDuration(pauseMs) }));
  }

  /** Sends an item into the flow, whatever became of it. */
  async take(item: FeedItem): Promise<void> {
    const { flows, addTracker } = this.#parts;
    await flows.untilStarted(this.#stop.signal);
    if (this.#stop.signal.aborted) throw hubClosed();
    this.#refuseIfStopped();
    if (addTracker.find(item.release.link ?? '')?.underWay) throw new Refusal('duplicate', t('feedItems.isBeingAdded'));
    this.sender.take(item);
  }

  /** Those that are listed, then those that were sent or kept, newest first, then those that were listed lately. */
  recentItems(): FeedItem[] {
    const { kept } = this.history;
    const sent = Array.from(this.#parts.addTracker.sentBy(this.history).values(), ({ item }) => item);
    const own = [...sent, ...[...kept.rows.keys()].flatMap((key) => kept.item(key) ?? [])];
    const items = new Map<string, FeedItem>();
    for (const item of [...this.listing.items, ...own.reverse(), ...this.listing.unlisted])
      if (!items.has(item.key)) items.set(item.key, item);
    return [...items.values()];
  }

  /** What has become of the recent items whose titles match, or will at the next poll. */
  async explain(matches: (title: string) => boolean): Promise<(Finding & { item: FeedItem })[]> {
    const filter = await this.settings.filter.catch(() => undefined);
    const items = this.recentItems().filter(({ release }) => matches(release.title));
    if (!filter || items.length === 0) return [];
    const context = this.sender.contextFor(filter);
    // Releases of one episode compete, so all of them take part.
    const rivals = context.rules.following ? this.sender.withOwed(this.listing.items) : new Map<string, FeedItem>();
    const decisions = await decide([...rivals.values(), ...items.filter(({ key }) => !rivals.has(key))], context);
    return items.map((item) => ({ item, ...findingOf(item, decisions.get(item.key), context) }));
  }

  /** What a poll of this URL would make of the items. */
  recognize(url: string, listed: readonly FeedItem[]): ReturnType<typeof recognize> {
    return recognize(this.#state, url, this.history, listed);
  }

  close(): void {
    this.#stop.abort();
    this.#cancelPoll?.();
  }

  get #state(): Readonly<FeedState> {
    return this.#table.rows.get(this.settings.id) ?? {};
  }

  #refuseIfStopped(): void {
    if (this.stopped) throw new Refusal('feed_stopped', t('feeds.isStopped', { name: plain(this.settings.name, 60) }));
  }

  #updateState(changes: FeedState): void {
    const next = { ...this.#state, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(this.#state))
      this.#parts.journal.commitOrDefer(this.#table.put(this.settings.id, next));
  }

  /** Ignores a pause beyond the longest allowed, since it was stored while the clock was wrong. */
  #pauseMs(): number {
    const { pause } = this.#state;
    const ms = pause?.address === this.#digests.address ? pause.until - this.#parts.clock.now() : 0;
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
        this.#parts.notices.tellRest(this.history);
        const sent = await this.#parts.amongFew(() => this.#downloadAndSend(!isScheduled));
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

  async #downloadAndSend(isManual: boolean): Promise<Release[]> {
    const { name, url, cookie, cookieHosts, zoneOffsetMinutes } = this.settings;
    const { clock } = this.#parts;
    const { signal } = this.#stop;
    const filter = await this.settings.filter;
    const { validators } = this.listing;
    const read = await downloadFeed({
      url,
      cookie,
      cookieHosts,
      validators,
      source: name,
      zoneOffsetMinutes,
      signal,
      now: clock.now(),
    });
    await this.#parts.flows.untilStarted(signal);
    await this.sender.measureAwaitedQuotas();
    return this.#parts.inTurn(this, async () => this.#send(await read(), filter, isManual));
  }

  async #send(reply: FeedResult, filter: Filter, isManual: boolean): Promise<Release[]> {
    const { listing, history } = this;
    const { signal } = this.#stop;
    signal.throwIfAborted();
    if (!reply.unchanged) this.#list(reply);
    this.polledAt = this.#parts.clock.now();
    // It was cut while the request was under way. The next poll reads it all.
    if (!listing.isWhole) return [];
    const mostListed = Math.max(listing.count, this.#state.mostListed ?? 0);
    this.#updateState({ mostListed });
    history.trimLinks();
    this.#parts.taken.trim();
    const sent = await this.sender.sendDue(listing.items, filter, isManual, () => !this.stopped && !signal.aborted);
    history.trim(listing.items, mostListed);
    return sent;
  }

  #list({ items: listed, validators }: FeedResult & { unchanged: false }): void {
    const { id, url, firstRun } = this.settings;
    const { items, isFirstPoll } = this.recognize(url, listed);
    this.listing.replace(items, validators);
    this.history.noteKeys(listed, items);
    if (this.#state.address === this.#digests.address) return;
    const started = this.#table.put(id, { ...this.#state, ...this.#digests });
    this.history.takeBaseline(isFirstPoll && firstRun === 'skip' ? items : [], started);
  }

  #succeeded(): void {
    const { failures = 0, pause } = this.#state;
    [this.error, this.#failures] = [undefined, 0];
    if (failures > 0 || pause) this.#updateState({ failures: 0, pause: undefined, isLockedOut: undefined });
    if (failures < FAILURES_TO_ALERT) return;
    const name = plain(this.settings.name, 60);
    this.#parts.alerts.send({ event: 'feed', summary: t('feeds.worksAgain', { name }) });
  }

  #failed(error: unknown): void {
    const { clock, alerts } = this.#parts;
    const before = this.#state.failures ?? 0;
    const askedMs = error instanceof BusyFault ? error.retryAfterMs : null;
    this.error = error;
    this.#failures += 1;
    this.#updateState({
      failures: Math.min(before + 1, FAILURES_TO_ALERT),
      ...(LOGIN_CODES.includes(codeOf(error) ?? '') &&
        this.#state.place === this.#digests.place && { isLockedOut: true }),
      ...(askedMs && {
        pause: { address: this.#digests.address, until: clock.now() + Math.min(askedMs, LONGEST_PAUSE_MS) },
      }),
    });
    if (before + 1 !== FAILURES_TO_ALERT) return;
    const name = plain(this.settings.name, 60);
    alerts.send({ event: 'feed', summary: sentences(t('feeds.keepsFailing', { name }), causeOf(error)) });
  }
}

export const openFeed = (parts: SingleFeedParts, settings: FeedSettings): Feed => new Feed(parts, settings);
