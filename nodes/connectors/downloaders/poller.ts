import { setImmediate as nextTurn } from 'node:timers/promises';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { causeOf, codeOf, Fault, Refusal } from '../../lib/fault.ts';
import { letTimersRun } from '../../lib/slices.ts';
import { t } from '../../locales/text.ts';
import type { Adapter, Entry, ListNeeds } from './contract.ts';
import { Loading } from './loading.ts';
import { findEntry, snapshotOf, type Snapshot } from './snapshot.ts';

/** The result of a poll, whether timed or on demand. */
export type Poll = { snapshot: Snapshot; fault?: undefined } | { snapshot?: undefined; fault: Fault };

export interface PollerParts {
  name: string;
  adapter: Adapter;
  pollEveryMs: number;
  clock: Clock;
  report: Report;
}

/** The first request loads the HTTP library, and the other flows should be running before that. */
const FIRST_POLL_MS = 100;
const LARGE_LIBRARY = 1000;

function allOf(needs: readonly ListNeeds[]): ListNeeds {
  const whole = needs.some((each) => each.whole);
  if (!needs.every((each) => each.about)) return { whole };
  return { whole, about: (entry) => needs.some(({ about }) => about?.(entry)) };
}

/** Reads one client's list, on a timer and on demand, and keeps the last snapshot. Its requests never overlap. */
export class Poller {
  readonly name: string;
  readonly pollEveryMs: number;
  readonly loading: Loading;
  /** Ids that snapshots leave out: torrents that we add only to check files. */
  readonly hidden = new Set<string>();
  readonly polled: Broadcast<Poll>;
  readonly #adapter: Adapter;
  readonly #clock: Clock;
  #snapshot: Snapshot | undefined;
  #hiddenEntries: Entry[] = [];
  #fault: Fault | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #next: { needs: ListNeeds[]; result: Promise<Snapshot> } | undefined;
  #cancelPoll: Cancel | undefined;
  #pollDueAt = Infinity;
  #stopped = false;

  constructor(parts: PollerParts) {
    this.name = parts.name;
    this.pollEveryMs = parts.pollEveryMs;
    this.loading = new Loading(parts.pollEveryMs);
    this.polled = new Broadcast(parts.report);
    this.#adapter = parts.adapter;
    this.#clock = parts.clock;
    this.pollWithin(FIRST_POLL_MS);
  }

  /** The last good list, however old. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  /** Why the last poll failed, if it did. */
  get fault(): Fault | undefined {
    return this.#fault;
  }

  /** A list that was asked for after this call. Callers at the same moment share one request. */
  fresh(needs: ListNeeds = {}): Promise<Snapshot> {
    if (!this.#next) {
      const result = this.#running.then(() => nextTurn()).then(() => this.#sync());
      this.#running = result.catch(() => undefined);
      this.#next = { needs: [], result };
    }
    this.#next.needs.push(needs);
    return this.#next.result;
  }

  /** Like `findEntry` on the last snapshot, but it also finds a hidden torrent. */
  find(ids: readonly string[]): Entry | undefined {
    return findEntry(this.#snapshot, ids) ?? this.#hiddenEntries.find(({ id }) => ids.includes(id));
  }

  /** Brings the next poll forward. */
  pollWithin(ms: number): void {
    if (this.#stopped || this.#clock.steady() + ms >= this.#pollDueAt) return;
    this.#cancelPoll?.();
    this.#pollDueAt = this.#clock.steady() + ms;
    // A failed poll has already gone to the listeners.
    this.#cancelPoll = this.#clock.after(ms, () => void this.fresh().catch(() => undefined));
  }

  protected get isStopped(): boolean {
    return this.#stopped;
  }

  /** Ends the timer and the broadcasts. `fresh` still works, for writes that are being read back. */
  protected stopPolling(): void {
    this.#stopped = true;
    this.#cancelPoll?.();
  }

  /** Anything thrown, as a fault that starts with this downloader's name. */
  protected namedFault(error: unknown): Fault {
    if (error instanceof Fault && error.message.startsWith(`${this.name}: `)) return error;
    const Kind = error instanceof Refusal ? Refusal : Fault;
    return new Kind(codeOf(error) ?? 'internal', t('common.labelled', { label: this.name, text: causeOf(error) }));
  }

  async #sync(): Promise<Snapshot> {
    const needs = allOf(this.#next?.needs ?? []);
    this.#next = undefined;
    const isFirst = !this.#snapshot;
    let poll: Poll;
    try {
      const list = await this.#adapter.list(needs);
      this.#hiddenEntries = this.hidden.size > 0 ? list.filter(({ id }) => this.hidden.has(id)) : [];
      const shown = this.#hiddenEntries.length > 0 ? list.filter(({ id }) => !this.hidden.has(id)) : list;
      const snapshot = snapshotOf(shown, this.#clock.steady(), this.#snapshot);
      this.loading.listed(snapshot, this.#snapshot);
      poll = { snapshot };
    } catch (error) {
      this.loading.pollFailed();
      poll = { fault: this.namedFault(error) };
    }
    this.#snapshot = poll.snapshot ?? this.#snapshot;
    this.#fault = poll.fault;
    this.#pollDueAt = Infinity;
    this.pollWithin(this.pollEveryMs);
    if (!this.#stopped) this.polled.send(poll);
    if (poll.fault) throw poll.fault;
    // The listeners have just taken in a whole library, and the callers are about to.
    if (isFirst && poll.snapshot.entries.size > LARGE_LIBRARY) await letTimersRun();
    return poll.snapshot;
  }
}
