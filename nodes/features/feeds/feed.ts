import { setImmediate as nextTurn } from 'node:timers/promises';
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
import type { FollowUp } from './follow-up.ts';
import type { Ledger } from './ledger.ts';
import type { FeedParts } from './parts.ts';

export interface FeedSettings {
  /** What it has seen is kept under this id. */
  id: string;
  name: string;
  url: string;
  cookie?: string | undefined;
  /** Zero for a feed that is polled only when asked. */
  everyMs: number;
  firstRun: 'skip' | 'emit';
  zoneOffsetMinutes?: number | undefined;
  /** May reject, and then every poll fails with that. */
  filter: Promise<Filter>;
  /** Whether all that it sends is sure to go to an add. Then an item that reaches none is sent again. */
  leadsToAdd?(): boolean;
  /** `attempt` is 1, or more when an earlier add did not happen. */
  emit(release: Release, attempt: number): void;
  /** A poll has ended, or the feed was stopped or started. `unasked` is the error of a poll that nobody waits for. */
  changed(feed: Feed, unasked?: unknown): void;
}

export interface PollerParts extends FeedParts {
  ledger: Ledger;
  followUp: FollowUp;
}

export const Standing = Type.Object({
  /** A hash of the URL whose first poll has been made. Another URL is another feed, with a baseline of its own. */
  address: Type.Optional(Type.String()),
  mostListed: Type.Optional(Type.Number()),
  stopped: Type.Optional(Type.Boolean()),
  /** Counted only as far as the alert. */
  failures: Type.Optional(Type.Number()),
  /** The server's `Retry-After`. */
  pause: Type.Optional(Type.Object({ address: Type.String(), until: Type.Number() })),
});
export type Standing = Type.Static<typeof Standing>;

const MOST_FORMER = 500;
const FAILURES_TO_ALERT = 3;
const LONGEST_BACK_OFF_MS = 2 * HOUR;
const LONGEST_PAUSE_MS = DAY;
/** Up to so many items are recorded and sent one by one, so that a kill loses none that were not yet sent. */
const MOST_SINGLY = 200;
/** More than that is a flood, for which a synced write each would take seconds. */
const FLOOD_STEP = 200;

/** Polls one feed, and sends each item that is new, or due for another try, and that passes the filters. */
export class Feed {
  readonly settings: FeedSettings;
  readonly ledger: Ledger;
  /** As last read. */
  items: readonly FeedItem[] = [];
  /** The latest that it no longer lists, newest first. */
  former: readonly FeedItem[] = [];
  polledAt: number | undefined;
  nextPollAt: number | undefined;
  /** Why the last poll failed, if it did. */
  error: unknown;
  readonly #parts: PollerParts;
  readonly #table: Table<Standing>;
  readonly #address: string;
  readonly #stop = new AbortController();
  /** In memory only, since a 304 is of use only while `items` are at hand. */
  #validators: Validators | undefined;
  #failures = 0;
  #polling: Promise<Release[]> | undefined;
  #cancelPoll: Cancel | undefined;

  constructor(parts: PollerParts, settings: FeedSettings) {
    this.#parts = parts;
    this.settings = settings;
    this.ledger = parts.ledger;
    this.#table = parts.tables.feeds;
    this.#address = shortDigest(settings.url);
    this.#schedule(0);
  }

  get stopped(): boolean {
    return this.#standing.stopped ?? false;
  }

  /** Lasts across restarts. */
  setStopped(stopped: boolean): void {
    this.#parts.journal.commit(this.#table.put(this.settings.id, { ...this.#standing, stopped }));
    this.#schedule(0);
    this.settings.changed(this);
  }

  /** Resolves with what it sent. It does not wait out a back-off, but refuses while the server has asked for a pause. */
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

  get #standing(): Readonly<Standing> {
    return this.#table.rows.get(this.settings.id) ?? {};
  }

  #note(changes: Standing): void {
    const next = { ...this.#standing, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(this.#standing))
      this.#parts.journal.note(this.#table.put(this.settings.id, next));
  }

  /** A pause that ends later than any could was set by a wrong clock. */
  #pauseMs(): number {
    const { pause } = this.#standing;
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

  #pollOnce(unasked: boolean): Promise<Release[]> {
    const attempt = async (): Promise<Release[]> => {
      try {
        const sent = await this.#readAndSend();
        this.#worked();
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
        if (!this.#stop.signal.aborted) this.settings.changed(this, unasked ? this.error : undefined);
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
      this.former = [...this.items, ...this.former].filter(({ key }) => !keys.has(key)).slice(0, MOST_FORMER);
      [this.items, this.#validators] = [reply.items, reply.validators];
    }
    this.polledAt = clock.now();
    const mostListed = Math.max(this.items.length, this.#standing.mostListed ?? 0);
    if (this.#standing.address !== this.#address) {
      const started = this.#table.put(this.settings.id, { ...this.#standing, address: this.#address, mostListed });
      this.ledger.takeBaseline(firstRun === 'skip' ? this.items : [], started);
    }
    this.#note({ mostListed });
    this.ledger.trim(this.items, mostListed);
    return this.#send(this.#due(filter));
  }

  /** What a filter has dropped is not recorded, so it is taken once it gains seeders or turns free. */
  #due(filter: Filter): FeedItem[] {
    const { followUp, clock } = this.#parts;
    const now = clock.now();
    const sent = new Map(followUp.sentBy(this.ledger).map((each) => [each.item.key, each]));
    // An item can be tried again after the feed has dropped it, for as long as its link is in memory.
    const remembered = [...sent.values()].map(({ item }) => item).filter(({ key }) => this.ledger.fates.has(key));
    const known = new Map([...remembered, ...this.items].map((item) => [item.key, item]));
    let isRepeat: ((item: FeedItem) => boolean) | undefined;
    return [...known.values()].filter((item) => {
      const fate = this.ledger.fates.get(item.key);
      if (!fate) return filter(item.release, now).take && !(isRepeat ??= this.ledger.repeatTest())(item);
      const cutOff = fate.state === 'adding' && !followUp.isInHand(sent.get(item.key));
      return (cutOff || (fate.state === 'retry' && now >= (fate.dueAt ?? 0))) && filter(item.release, now).take;
    });
  }

  async #send(due: readonly FeedItem[]): Promise<Release[]> {
    const { ledger, settings } = this;
    const { followUp } = this.#parts;
    const sent: Release[] = [];
    const step = due.length > MOST_SINGLY ? FLOOD_STEP : 1;
    for (let at = 0; at < due.length && !this.stopped && !this.#stop.signal.aborted; at += step) {
      const leadsToAdd = settings.leadsToAdd?.() ?? false;
      const items = due.slice(at, at + step).filter((item) => followUp.mayTry(ledger, item));
      for (const item of ledger.commitSending(items, leadsToAdd ? 'adding' : 'sent')) {
        const cookie = this.cookieFor(item.release.link ?? '');
        followUp.follow({ item, ledger, everyMs: settings.everyMs, cookie, leadsToAdd });
        const { categories } = item.release;
        const copy = { ...item.release, ...(categories && { categories: [...categories] }) };
        settings.emit(copy, ledger.fates.get(item.key)?.tries ?? 1);
        sent.push(item.release);
      }
      await nextTurn();
    }
    return sent;
  }

  #worked(): void {
    const { failures = 0, pause } = this.#standing;
    [this.error, this.#failures] = [undefined, 0];
    if (failures > 0 || pause) this.#note({ failures: 0, pause: undefined });
    if (failures < FAILURES_TO_ALERT) return;
    const name = plain(this.settings.name, 60);
    this.#parts.news.send({ event: 'feed', summary: t('feeds.worksAgain', { name }) });
  }

  #failed(error: unknown): void {
    const { clock, alerts } = this.#parts;
    const before = this.#standing.failures ?? 0;
    const askedMs = error instanceof BusyFault ? error.retryAfterMs : null;
    this.error = error;
    this.#failures += 1;
    this.#note({
      failures: Math.min(before + 1, FAILURES_TO_ALERT),
      ...(askedMs && { pause: { address: this.#address, until: clock.now() + Math.min(askedMs, LONGEST_PAUSE_MS) } }),
    });
    if (before + 1 !== FAILURES_TO_ALERT) return;
    const name = plain(this.settings.name, 60);
    alerts.send({ event: 'feed', summary: sentences(t('feeds.keepsFailing', { name }), causeOf(error)) });
  }
}
