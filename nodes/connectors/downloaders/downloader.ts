import { setImmediate as nextTurn } from 'node:timers/promises';
import { backOffMs } from '../../lib/back-off.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { InFlight, sleep, type Cancel, type Clock } from '../../lib/clock.ts';
import { causeOf, codeOf, Fault, Refusal } from '../../lib/fault.ts';
import { parentOf } from '../../lib/paths.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { ABLE, checkNeeds, type Needs } from './abilities.ts';
import type { Abilities, Adapter, AddOrder, Destination, Entry } from './contract.ts';
import { Loading } from './loading.ts';
import { DownloaderLock } from './lock.ts';
import type { PathMapping } from './path-map.ts';
import { findEntry, snapshotOf, type Snapshot } from './snapshot.ts';

/** A torrent on a downloader. */
export interface Seen {
  downloader: Downloader;
  entry: Entry;
}

/** What every poll ends in, whoever asked for it. */
export type Poll = { snapshot: Snapshot; fault?: undefined } | { snapshot?: undefined; fault: Fault };

/** The list after a write. Without a snapshot, nobody can tell what the write did. */
export interface ReadBack {
  snapshot: Snapshot | undefined;
  fault: Fault | undefined;
}

export interface DownloaderParts {
  name: string;
  adapter: Adapter;
  pollEveryMs: number;
  minFreeBytes: number | undefined;
  paths?: readonly PathMapping[];
  clock: Clock;
  report: Report;
}

/** Everything of an adapter that changes nothing. Writes go through the downloader, which reads them back. */
export type Probe = Omit<
  Adapter,
  'list' | 'add' | 'pause' | 'resume' | 'move' | 'relocate' | 'recheck' | 'remove' | 'close'
>;

/** qBittorrent shows a change up to 1.5 s late, and longer when it is busy. */
const READ_BACK_PATIENCE_MS = 8 * SECOND;
const READ_BACK_WAITS = { firstMs: 50, mostMs: 400, factor: 1.5 };
/** The first request loads the HTTP library, and the house's other flows should be running before that. */
const FIRST_POLL_MS = 100;
const CLOSE_PATIENCE_MS = 10 * SECOND;
const LOADING_PATIENCE_MS = 3 * MINUTE;
/** After these, the client has certainly not acted. */
const NOT_ACTED = ['wrong_password', 'banned', 'certificate', 'wrong_url', 'rejected', 'bad_id', 'unsupported'];

/** Whether the content is directly in this tidy folder, and at rest. Files with no top folder have it as their path. */
export function liesIn({ path, state }: Entry, folder: string): boolean {
  return path !== null && state !== 'moving' && (path === folder || parentOf(path) === folder);
}

/** One login, one poller and one snapshot for a client, shared by every node that uses it. */
export class Downloader {
  readonly name: string;
  readonly pollEveryMs: number;
  readonly minFreeBytes: number | undefined;
  readonly paths: readonly PathMapping[];
  readonly probe: Probe;
  readonly loading: Loading;
  readonly lock = new DownloaderLock();
  /** Ids that snapshots leave out: torrents that we add only to check files. */
  readonly hidden = new Set<string>();
  readonly polled: Broadcast<Poll>;
  readonly #adapter: Adapter;
  readonly #clock: Clock;
  readonly #work = new InFlight();
  readonly #stop = new AbortController();
  #snapshot: Snapshot | undefined;
  #hiddenEntries: Entry[] = [];
  #fault: Fault | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #next: { whole: boolean; result: Promise<Snapshot> } | undefined;
  #cancelPoll: Cancel | undefined;
  #pollDueAt = Infinity;
  #closing = false;

  constructor(parts: DownloaderParts) {
    this.name = parts.name;
    this.pollEveryMs = parts.pollEveryMs;
    this.minFreeBytes = parts.minFreeBytes;
    this.paths = parts.paths ?? [];
    this.loading = new Loading(parts.pollEveryMs);
    this.probe = this.#adapter = parts.adapter;
    this.#clock = parts.clock;
    this.polled = new Broadcast(parts.report);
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

  /**
   * A list that was asked for after this call. Callers at the same moment share one request. With `whole`, it rests
   * on no guess, for when files are at stake.
   */
  fresh({ whole = false } = {}): Promise<Snapshot> {
    if (!this.#next) {
      const result = this.#running.then(() => nextTurn()).then(() => this.#sync());
      this.#running = result.catch(() => undefined);
      this.#next = { whole, result };
    }
    this.#next.whole ||= whole;
    return this.#next.result;
  }

  /** A whole list that shows every change made before this call, also by a client whose list lags. */
  async caughtUp(): Promise<Snapshot> {
    const lagMs = await this.#adapter.lagMs?.().catch((error: unknown) => Promise.reject(this.#named(error)));
    if (lagMs) await sleep(this.#clock, lagMs, this.#stop.signal);
    return this.fresh({ whole: true });
  }

  /** Polls until the client has loaded its list, or just these torrents. Rejects with `cannot_check` if it goes on. */
  async untilLoaded(ids?: readonly string[]): Promise<void> {
    const deadline = this.#clock.steady() + LOADING_PATIENCE_MS;
    while (ids ? ids.some((id) => this.loading.mayStillList(id)) : this.loading.isUnderWay) {
      if (this.#closing || this.#clock.steady() >= deadline)
        throw this.#named(new Fault('cannot_check', t('downloaders.stillLoading')));
      await sleep(this.#clock, SECOND, this.#stop.signal);
      await this.fresh();
    }
  }

  /** Like `findEntry` on the last snapshot, but it also finds a hidden torrent. */
  find(ids: readonly string[]): Entry | undefined {
    return findEntry(this.#snapshot, ids) ?? this.#hiddenEntries.find(({ id }) => ids.includes(id));
  }

  async abilities(): Promise<Abilities> {
    try {
      return (await this.#adapter.abilities?.()) ?? ABLE;
    } catch (error) {
      throw this.#named(error);
    }
  }

  /** Rejects with the refusal `unsupported` unless the client can do all this. Tools ask before they make a plan. */
  async require(needs: Needs): Promise<void> {
    const asksAnything = needs.deleteFiles || needs.move || needs.freeSpace || needs.labels?.length;
    if (asksAnything) checkNeeds(this.name, await this.abilities(), needs);
  }

  /** Brings the next poll forward. */
  pollWithin(ms: number): void {
    if (this.#closing || this.#clock.steady() + ms >= this.#pollDueAt) return;
    this.#cancelPoll?.();
    this.#pollDueAt = this.#clock.steady() + ms;
    // A failed poll has already gone to the listeners.
    this.#cancelPoll = this.#clock.after(ms, () => void this.fresh().catch(() => undefined));
  }

  /** Closing waits for this work, so that a deploy does not cut a plan in half. */
  keepOpenFor<T>(work: Promise<T>): Promise<T> {
    return this.#work.track(work);
  }

  pause(ids: readonly string[]): Promise<ReadBack> {
    const stopped = (entry?: Entry): boolean => !entry || entry.state === 'paused' || entry.state === 'error';
    return this.#write(
      () => this.#adapter.pause(ids),
      ({ entries }) => ids.every((id) => stopped(entries.get(id))),
    );
  }

  resume(ids: readonly string[]): Promise<ReadBack> {
    const going = (entry?: Entry): boolean => entry?.state !== 'paused' && entry?.state !== 'error';
    return this.#write(
      () => this.#adapter.resume(ids),
      ({ entries }) => ids.every((id) => going(entries.get(id))),
    );
  }

  remove(ids: readonly string[], deleteFiles: boolean): Promise<ReadBack> {
    return this.loading.whileRemoving(ids, () =>
      this.#write(
        () => this.#adapter.remove(ids, deleteFiles),
        () => !ids.some((id) => this.find([id])),
      ),
    );
  }

  /** `folder` is tidy. A move to another disk can outlast the read-back, and the torrent is then still `moving`. */
  move(id: string, folder: string): Promise<ReadBack> {
    return this.#write(
      () => this.#adapter.move([id], folder),
      ({ entries }) => {
        const entry = entries.get(id);
        return !entry || liesIn(entry, folder);
      },
    );
  }

  /** For a magnet that has just got its metadata in the folder `from`. */
  relocate(id: string, from: string, destination: Destination): Promise<ReadBack> {
    return this.#write(
      () => this.#adapter.relocate(id, destination),
      ({ entries }) => {
        const entry = entries.get(id);
        return !entry || (entry.state !== 'moving' && !liesIn(entry, from));
      },
    );
  }

  /** Has a paused torrent's files hashed. False if the client cannot do that without downloading. */
  async recheck(id: string): Promise<boolean> {
    if (!this.#adapter.recheck) return false;
    await this.#work.track(this.#adapter.recheck(id));
    return true;
  }

  add(order: AddOrder): Promise<ReadBack> {
    return this.#write(
      () => this.#adapter.add(order),
      () => {
        const entry = this.find(order.ids);
        if (!entry || entry.state === 'error' || order.stopAtMetadata || order.checkOnly) return entry !== undefined;
        return (entry.state === 'paused') === order.paused;
      },
    );
  }

  /** Changes nothing that could be read back. */
  reannounce(ids: readonly string[]): Promise<void> {
    return this.#adapter.reannounce(ids);
  }

  async close(): Promise<void> {
    this.#closing = true;
    this.#cancelPoll?.();
    await this.#work.drain(this.#clock, CLOSE_PATIENCE_MS);
    this.#stop.abort();
    this.#adapter.close();
  }

  async #sync(): Promise<Snapshot> {
    const whole = this.#next?.whole ?? false;
    this.#next = undefined;
    let poll: Poll;
    try {
      const list = await this.#adapter.list({ whole });
      this.#hiddenEntries = this.hidden.size > 0 ? list.filter(({ id }) => this.hidden.has(id)) : [];
      const shown = this.#hiddenEntries.length > 0 ? list.filter(({ id }) => !this.hidden.has(id)) : list;
      const snapshot = snapshotOf(shown, this.#clock.steady(), this.#snapshot);
      this.loading.listed(snapshot, this.#snapshot);
      poll = { snapshot };
    } catch (error) {
      this.loading.pollFailed();
      poll = { fault: this.#named(error) };
    }
    this.#snapshot = poll.snapshot ?? this.#snapshot;
    this.#fault = poll.fault;
    this.#pollDueAt = Infinity;
    this.pollWithin(this.pollEveryMs);
    if (!this.#closing) this.polled.send(poll);
    if (poll.fault) throw poll.fault;
    return poll.snapshot;
  }

  /** Rejects only when the client has certainly not acted. A write is never sent twice. */
  #write(send: () => Promise<void>, tookEffect: (snapshot: Snapshot) => boolean): Promise<ReadBack> {
    const write = async (): Promise<ReadBack> => {
      const back: ReadBack = { snapshot: undefined, fault: undefined };
      try {
        await send();
      } catch (error) {
        back.fault = this.#named(error);
        if (NOT_ACTED.includes(back.fault.code)) throw back.fault;
      }
      const deadline = this.#clock.steady() + READ_BACK_PATIENCE_MS;
      for (let waits = 0; ; waits += 1) {
        try {
          back.snapshot = await this.fresh();
        } catch (error) {
          return { snapshot: undefined, fault: this.#named(error) };
        }
        if (tookEffect(back.snapshot) || this.#clock.steady() >= deadline) return back;
        await sleep(this.#clock, backOffMs(waits, READ_BACK_WAITS), this.#stop.signal);
      }
    };
    return this.#work.track(write());
  }

  #named(error: unknown): Fault {
    if (error instanceof Fault && error.message.startsWith(`${this.name}: `)) return error;
    const Kind = error instanceof Refusal ? Refusal : Fault;
    return new Kind(codeOf(error) ?? 'internal', t('common.labelled', { label: this.name, text: causeOf(error) }));
  }
}
