import { backOffMs } from '../../lib/back-off.ts';
import { InFlight, sleep, type Clock } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { parentOf } from '../../lib/paths.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { ALL_ABILITIES, checkNeeds, lacks, type Control, type NeededAbilities } from './abilities.ts';
import type {
  Abilities,
  Adapter,
  AddOrder,
  Destination,
  Entry,
  LabelChange,
  QueueMove,
  SpeedLimits,
} from './contract.ts';
import { isInCategory, showsLabels } from './labels.ts';
import { DownloaderLock } from './lock.ts';
import type { PathMapping } from './path-map.ts';
import { Poller, type PollerParts } from './poller.ts';
import type { Snapshot } from './snapshot.ts';

/** A torrent on a downloader. */
export interface ListedTorrent {
  downloader: Downloader;
  entry: Entry;
}

/** The list after a write. Without a snapshot, nobody can tell what the write did. */
export interface ReadBack {
  snapshot: Snapshot | undefined;
  fault: Fault | undefined;
}

export interface DownloaderParts extends PollerParts {
  minFreeBytes: number | undefined;
  paths?: readonly PathMapping[];
}

/** Everything of an adapter that changes nothing. Writes go through the downloader, which reads them back. */
export type Probe = Omit<
  Adapter,
  | 'list'
  | 'add'
  | 'pause'
  | 'resume'
  | 'label'
  | 'setCategory'
  | 'setLimits'
  | 'setTorrentLimit'
  | 'queue'
  | 'startCheck'
  | 'move'
  | 'relocate'
  | 'recheck'
  | 'remove'
  | 'close'
>;

/** qBittorrent shows a change up to 1.5 s late, and longer when it is busy. */
const READ_BACK_TIMEOUT_MS = 8 * SECOND;
const READ_BACK_WAITS = { firstMs: 50, mostMs: 400, factor: 1.5 };
const CLOSE_TIMEOUT_MS = 10 * SECOND;
const LOADING_TIMEOUT_MS = 3 * MINUTE;
/** After these, the client has certainly not acted. */
const NOT_ACTED = [
  'wrong_password',
  'banned',
  'certificate',
  'wrong_url',
  'rejected',
  'bad_id',
  'bad_arguments',
  'unsupported',
];

/**
 * Whether the content is directly in this tidy folder, and is not being moved. Files with no top folder have it as
 * their path.
 */
export function liesIn({ path, state }: Entry, folder: string): boolean {
  return path !== null && state !== 'moving' && (path === folder || parentOf(path) === folder);
}

/** A client, shared by every node that uses it. It extends the poller with the writes, each of which is read back. */
export class Downloader extends Poller {
  readonly minFreeBytes: number | undefined;
  readonly paths: readonly PathMapping[];
  readonly probe: Probe;
  readonly lock = new DownloaderLock();
  readonly #adapter: Adapter;
  readonly #clock: Clock;
  readonly #work = new InFlight();
  readonly #stop = new AbortController();

  constructor(parts: DownloaderParts) {
    super(parts);
    this.minFreeBytes = parts.minFreeBytes;
    this.paths = parts.paths ?? [];
    this.probe = this.#adapter = parts.adapter;
    this.#clock = parts.clock;
  }

  /** A whole list that shows every change made before this call, also by a client whose list lags. */
  async caughtUp(): Promise<Snapshot> {
    const lagMs = await this.#adapter.lagMs?.().catch((error: unknown) => Promise.reject(this.namedFault(error)));
    if (lagMs) await sleep(this.#clock, lagMs, this.#stop.signal);
    return this.fresh({ whole: true });
  }

  /**
   * Polls until the client has loaded its list, or just these torrents. Rejects with `cannot_check` if that takes too
   * long.
   */
  async untilLoaded(ids?: readonly string[]): Promise<void> {
    const deadline = this.#clock.steady() + LOADING_TIMEOUT_MS;
    while (ids ? ids.some((id) => this.loading.mayStillList(id)) : this.loading.isUnderWay) {
      if (this.isStopped || this.#clock.steady() >= deadline)
        throw this.namedFault(new Fault('cannot_check', t('downloaders.stillLoading')));
      await sleep(this.#clock, SECOND, this.#stop.signal);
      await this.fresh();
    }
  }

  async abilities(): Promise<Abilities> {
    try {
      return (await this.#adapter.abilities?.()) ?? ALL_ABILITIES;
    } catch (error) {
      throw this.namedFault(error);
    }
  }

  /** Rejects with the refusal `unsupported` unless the client can do all this. Tools ask before they make a plan. */
  async require(needs: NeededAbilities): Promise<void> {
    const asksAnything = needs.deleteFiles || needs.move || needs.freeSpace || needs.labels?.length;
    if (asksAnything) checkNeeds(this.name, await this.abilities(), needs);
  }

  /** Throws the refusal `unsupported` unless this kind of client has the control. */
  requireControl(control: Control): void {
    if (!this.probe.controls[control]) throw lacks(this.name, control);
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
    const running = (entry?: Entry): boolean => entry?.state !== 'paused' && entry?.state !== 'error';
    return this.#write(
      () => this.#adapter.resume(ids),
      ({ entries }) => ids.every((id) => running(entries.get(id))),
    );
  }

  label(ids: readonly string[], change: LabelChange): Promise<ReadBack> {
    const shows = (entry?: Entry): boolean => !entry || showsLabels(entry, change);
    return this.#write(
      () => this.#adapter.label(ids, change),
      ({ entries }) => ids.every((id) => shows(entries.get(id))),
    );
  }

  setCategory(ids: readonly string[], category: string, options?: { manage: boolean }): Promise<ReadBack> {
    const shows = (entry?: Entry): boolean => !entry || isInCategory(entry, category);
    return this.#write(
      () => this.#adapter.setCategory(ids, category, options),
      ({ entries }) => ids.every((id) => shows(entries.get(id))),
    );
  }

  limits(): Promise<SpeedLimits> {
    return this.#call(this.#adapter.limits());
  }

  /** Gives the limits as the client has them afterwards. */
  setLimits(limits: Partial<SpeedLimits>): Promise<SpeedLimits> {
    return this.#call(this.#adapter.setLimits(limits).then(() => this.#adapter.limits()));
  }

  async setTorrentLimit(id: string, bytesPerSecond: number | null): Promise<void> {
    await this.#call(Promise.resolve(this.#adapter.setTorrentLimit?.(id, bytesPerSecond)));
  }

  queue(ids: readonly string[], to: QueueMove): Promise<void> {
    return this.#call(this.#adapter.queue(ids, to));
  }

  /** A short check can be over before any list shows it. */
  startCheck(ids: readonly string[]): Promise<void> {
    return this.#call(this.#adapter.startCheck(ids));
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
    this.stopPolling();
    await this.#work.drain(this.#clock, CLOSE_TIMEOUT_MS);
    this.#stop.abort();
    this.#adapter.close();
  }

  /** For a call whose effect no list shows. */
  #call<T>(call: Promise<T>): Promise<T> {
    return this.#work.track(call.catch((error: unknown) => Promise.reject(this.namedFault(error))));
  }

  /** Rejects only when the client has certainly not acted. A write is never sent twice. */
  #write(send: () => Promise<void>, tookEffect: (snapshot: Snapshot) => boolean): Promise<ReadBack> {
    const write = async (): Promise<ReadBack> => {
      const back: ReadBack = { snapshot: undefined, fault: undefined };
      try {
        await send();
      } catch (error) {
        back.fault = this.namedFault(error);
        if (NOT_ACTED.includes(back.fault.code)) throw back.fault;
      }
      const deadline = this.#clock.steady() + READ_BACK_TIMEOUT_MS;
      for (let waits = 0; ; waits += 1) {
        try {
          back.snapshot = await this.fresh();
        } catch (error) {
          return { snapshot: undefined, fault: this.namedFault(error) };
        }
        if (tookEffect(back.snapshot) || this.#clock.steady() >= deadline) return back;
        await sleep(this.#clock, backOffMs(waits, READ_BACK_WAITS), this.#stop.signal);
      }
    };
    return this.#work.track(write());
  }
}
