import { randomUUID } from 'node:crypto';
import * as Type from '@sinclair/typebox';
import { backOffMs } from '../../lib/back-off.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { InFlight, type Cancel, type Clock } from '../../lib/clock.ts';
import { causeOf, Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { renamed } from '../../lib/row-ids.ts';
import { OneOf } from '../../lib/schema.ts';
import { DAY, MINUTE, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { Flows } from '../hub/flows.ts';
import type { JournalWriter } from '../journal/journal.ts';
import { defineTable, type Table, type Tables } from '../journal/table.ts';

export const QueuedNotice = Type.Object({
  route: OneOf('chat', 'mail', 'webhook'),
  /** A person's name, so that a corrected address applies to what is already waiting. */
  to: Type.String(),
  /** Already redacted. */
  text: Type.String(),
  /** The language of `text`. A later release may not have it. */
  language: Type.String(),
  event: Type.Optional(Type.String()),
  at: Type.Number(),
});
export type QueuedNotice = Type.Static<typeof QueuedNotice>;
export type Route = QueuedNotice['route'];

export const OUTBOX_TABLES = {
  outbox: defineTable(QueuedNotice, {
    renameRow: (notice, { people }) =>
      notice.route === 'webhook' ? notice : { ...notice, to: renamed(notice.to, people) },
  }),
};

export interface OutboxParts {
  journal: JournalWriter;
  tables: Tables<typeof OUTBOX_TABLES>;
  flows: Flows;
  clock: Clock;
  report: Report;
}

/** Delivers one recipient's notices as one message. Rejects if that may not have happened. */
export type Deliver = (notices: readonly [QueuedNotice, ...QueuedNotice[]], signal: AbortSignal) => Promise<void>;

/** For each recipient and route, so that one who cannot be reached leaves room for the others. */
const MOST_QUEUED = 2000;
const MOST_IN_A_DIGEST = 500;
/** A burst ends after this much quiet, or after the longest wait. */
const QUIET_MS = 1.5 * SECOND;
const LONGEST_GATHER_MS = 15 * SECOND;
const LONGEST_RETRY_MS = 10 * MINUTE;
/**
 * A notice is given up only when both limits are passed, so that neither downtime nor a clock jump drops it untried.
 */
const GIVE_UP = { afterMs: 3 * DAY, afterTries: 10 };

interface Queue {
  cancel?: Cancel | undefined;
  gatheringSince?: number | undefined;
  sending: boolean;
  tries: number;
}

const queueKey = (notice: Pick<QueuedNotice, 'route' | 'to'>): string => `${notice.route}/${notice.to}`;

/** Delivers at least once: a notice leaves the journal only after it was delivered, or given up on and reported. */
export class Outbox {
  /** Sent after each delivery: the fault, or `undefined` if it worked. */
  readonly attempted: Broadcast<Fault | undefined>;
  readonly #journal: JournalWriter;
  readonly #flows: Flows;
  readonly #notices: Table<QueuedNotice>;
  readonly #clock: Clock;
  readonly #deliverBy: Record<Route, Deliver>;
  readonly #report: Report;
  readonly #queues = new Map<string, Queue>();
  readonly #inFlight = new InFlight();
  readonly #stop = new AbortController();
  #closing = false;

  constructor(parts: OutboxParts & { deliverBy: Record<Route, Deliver> }) {
    this.#journal = parts.journal;
    this.#notices = parts.tables.outbox;
    this.#flows = parts.flows;
    this.#clock = parts.clock;
    this.#deliverBy = parts.deliverBy;
    this.#report = parts.report;
    this.attempted = new Broadcast(parts.report);
    this.retrySoon();
  }

  get waiting(): number {
    return this.#notices.rows.size;
  }

  /** Whether the last try to deliver to this recipient by this route failed. */
  isFailing(address: Pick<QueuedNotice, 'route' | 'to'>): boolean {
    return (this.#queues.get(queueKey(address))?.tries ?? 0) > 0;
  }

  /** The notices that wait behind a failed try, with their ids. */
  failing(): [string, QueuedNotice][] {
    return [...this.#notices.rows].filter(([, notice]) => this.isFailing(notice));
  }

  withdraw(ids: readonly string[]): void {
    this.#journal.commitOrDefer(...ids.filter((id) => this.#notices.rows.has(id)).map((id) => this.#notices.drop(id)));
  }

  /**
   * Takes the notices even when the disk does not, since that is one of the things to tell the owner. If a recipient has
   * too many waiting, it takes the others' and then throws.
   */
  post(notices: readonly QueuedNotice[]): void {
    const full = notices.filter(
      (notice) => this.waiting >= MOST_QUEUED && this.#noticesFor(queueKey(notice)).length >= MOST_QUEUED,
    );
    const taken = notices.filter((notice) => !full.includes(notice));
    this.#journal.commitOrDefer(...taken.map((notice) => this.#notices.put(randomUUID(), notice)));
    for (const key of taken.map(queueKey)) {
      const queue = this.#queue(key);
      if (queue.sending || queue.tries > 0) continue;
      queue.gatheringSince ??= this.#clock.steady();
      this.#schedule(key, Math.min(QUIET_MS, queue.gatheringSince + LONGEST_GATHER_MS - this.#clock.steady()));
    }
    if (!full[0]) return;
    throw new Fault('outbox_full', t('core.outboxFull', { most: MOST_QUEUED, to: full[0].to }));
  }

  /** Tries again without waiting out the back-off: at start-up, or for one route when it has come back. */
  retrySoon(route?: Route): void {
    const notices = [...this.#notices.rows.values()].filter((notice) => (route ?? notice.route) === notice.route);
    for (const key of new Set(notices.map(queueKey))) {
      const queue = this.#queue(key);
      if (queue.sending || this.#closing) continue;
      queue.cancel?.();
      queue.cancel = this.#flows.whenStarted(() => this.#schedule(key, 0));
    }
  }

  async close(): Promise<void> {
    this.#closing = true;
    for (const queue of this.#queues.values()) queue.cancel?.();
    await this.#inFlight.drain(this.#clock, 2 * SECOND);
    this.#stop.abort();
  }

  #queue(key: string): Queue {
    const queue = this.#queues.get(key) ?? { sending: false, tries: 0 };
    this.#queues.set(key, queue);
    return queue;
  }

  #schedule(key: string, ms: number): void {
    const queue = this.#queue(key);
    if (queue.sending || this.#closing) return;
    queue.cancel?.();
    queue.cancel = this.#clock.after(Math.max(0, ms), () => {
      this.#inFlight.track(this.#deliver(key, queue)).catch(this.#report);
    });
  }

  #noticesFor(key: string): [string, QueuedNotice][] {
    return [...this.#notices.rows].filter(([, notice]) => queueKey(notice) === key);
  }

  async #deliver(key: string, queue: Queue): Promise<void> {
    const batch = this.#noticesFor(key).slice(0, MOST_IN_A_DIGEST);
    const [first, ...rest] = batch.map(([, notice]) => notice);
    if (!first) return void this.#queues.delete(key);
    queue.gatheringSince = undefined;
    queue.sending = true;
    try {
      await this.#deliverBy[first.route]([first, ...rest], this.#stop.signal);
      this.#journal.commitOrDefer(...batch.map(([id]) => this.#notices.drop(id)));
      queue.tries = 0;
      this.attempted.send(undefined);
    } catch (error) {
      if (!this.#closing) this.#failed(error, first, batch, ++queue.tries);
    }
    queue.sending = false;
    if (this.#noticesFor(key).length === 0) this.#queues.delete(key);
    else this.#schedule(key, backOffMs(queue.tries, { firstMs: SECOND, mostMs: LONGEST_RETRY_MS }));
  }

  #failed(error: unknown, { route, to }: QueuedNotice, batch: [string, QueuedNotice][], tries: number): void {
    const cause = causeOf(error);
    const fault = new Fault('undelivered', t('core.noticeWaits', { to, route, cause }));
    if (tries === 1) this.#report(fault);
    this.attempted.send(fault);
    const lost = batch.filter(
      ([, notice]) => tries >= GIVE_UP.afterTries && this.#clock.now() - notice.at > GIVE_UP.afterMs,
    );
    if (lost.length === 0) return;
    this.#journal.commitOrDefer(...lost.map(([id]) => this.#notices.drop(id)));
    const texts = lost
      .slice(0, 20)
      .map(([, notice]) => plain(notice.text, 200))
      .join(' | ');
    this.#report(new Fault('gave_up', t('core.noticesGivenUp', { n: lost.length, to, route, cause, texts })));
  }
}
