import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import { findEntry, type Snapshot } from '../../connectors/downloaders/snapshot.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Clock } from '../../lib/clock.ts';
import { Nullable, OneOf } from '../../lib/schema.ts';
import { DAY, MINUTE, SECOND } from '../../lib/units.ts';
import type { BinnedTorrents } from './binned.ts';

/**
 * A torrent that was added through the gate, with its owner and quota. Until the client lists it, it is a reservation.
 */
export const Holding = Type.Object({
  downloader: Type.String(),
  ids: Type.Array(Type.String()),
  name: Type.String(),
  owner: Nullable(Type.String()),
  quota: Nullable(Type.String()),
  folder: Nullable(Type.String()),
  /** Its full size; for a magnet whose size is awaited, what was set aside. */
  bytes: Type.Number(),
  /** A magnet under a limit: its size is `awaited`, did not fit so that it is `held`, or never came so that it `lapsed`. */
  magnet: Type.Optional(OneOf('awaited', 'held', 'lapsed')),
  /** Whether an awaited magnet should run once it is found to fit. */
  start: Type.Optional(Type.Boolean()),
  /** Its owner no longer wants it. It counts against no quota for as long as it does not run. */
  unwanted: Type.Optional(Type.Boolean()),
  minSeedSeconds: Type.Optional(Type.Number()),
  reservedAt: Type.Number(),
  /** For how long after `reservedAt` it counts even though the client does not list it. */
  graceMs: Type.Number(),
  addedAt: Type.Optional(Nullable(Type.String())),
  goneAt: Type.Optional(Type.Number()),
});
export type Holding = Type.Static<typeof Holding>;

export type Reservation = Omit<Holding, 'reservedAt' | 'graceMs'>;

/** After a crash, the request was either already on its way or never sent. */
const CRASH_GRACE_MS = 5 * SECOND;
/** A client that did not answer in time may still be working through the request. */
const TIMEOUT_GRACE_MS = MINUTE;
/** A client that has lost a disk lists fewer torrents than it has, so their owners are remembered for a while. */
const REMEMBER_GONE_MS = 7 * DAY;

/** A held or lapsed magnet counts against no limit while it stays paused. */
export const isIdleMagnet = ({ magnet }: Holding, entry: Entry | undefined): boolean =>
  (magnet === 'held' || magnet === 'lapsed') && entry?.state === 'paused';

const keyOf = ({ downloader, ids }: Pick<Holding, 'downloader' | 'ids'>): string => `${downloader}/${ids[0]}`;

/** Who added each torrent and what it takes of a quota, kept in step with what the clients list. */
export class Holdings {
  readonly #journal: JournalWriter;
  readonly #table: Table<Holding>;
  readonly #downloaders: DownloaderRegistry;
  readonly #binned: BinnedTorrents;
  readonly #clock: Clock;
  /** The key of each hybrid, by its second hash. Deluge lists it under that one, and does not tell the first. */
  readonly #hybrids = new Map<string, string>();
  readonly #adding = new Set<string>();
  /** On the steady clock: how long an add that got no answer still counts. */
  readonly #countedUntil = new Map<string, number>();

  constructor(parts: {
    journal: JournalWriter;
    tables: { holdings: Table<Holding> };
    downloaders: DownloaderRegistry;
    binned: BinnedTorrents;
    clock: Clock;
  }) {
    this.#binned = parts.binned;
    this.#journal = parts.journal;
    this.#table = parts.tables.holdings;
    this.#downloaders = parts.downloaders;
    this.#clock = parts.clock;
    parts.downloaders.polled.listen(({ downloader, snapshot }) => snapshot && this.#reconcile(downloader, snapshot));
  }

  holdingOf(downloader: string, { id, otherId }: Entry): Holding | undefined {
    const { rows } = this.#table;
    if (rows.size === 0) return undefined;
    const key = `${downloader}/${id}`;
    return rows.get(key) ?? rows.get(otherId === null ? (this.#hybrids.get(key) ?? key) : `${downloader}/${otherId}`);
  }

  /** The seed time that its tracker asked for. If its holding cannot be read, no time is enough. */
  askedSeedMs(downloader: string, entry: Entry): number {
    const ids = [entry.id, entry.otherId ?? entry.id];
    if (ids.some((id) => this.#table.isUnreadable(keyOf({ downloader, ids: [id] })))) return Infinity;
    return (this.holdingOf(downloader, entry)?.minSeedSeconds ?? 0) * SECOND;
  }

  entryOf(holding: Holding): Entry | undefined {
    return findEntry(this.#downloaders.find(holding.downloader)?.snapshot, holding.ids);
  }

  /** The holdings whose torrent is in a client, or may be about to be, and is not in the bin. */
  current(): Holding[] {
    return [...this.#table.rows.values()].filter((holding) => this.#counts(holding));
  }

  /** The holdings whose torrent was there when its client last answered. */
  notGone(): Holding[] {
    return [...this.#table.rows.values()].filter(({ goneAt }) => goneAt === undefined);
  }

  /** How much the holding counts against its quota. */
  bytesOf(holding: Holding): number {
    const entry = this.entryOf(holding);
    const isGivenUp = holding.unwanted && (entry?.state === 'paused' || entry?.state === 'error');
    return isGivenUp || isIdleMagnet(holding, entry) ? 0 : holding.bytes;
  }

  /** What a quota already counts for this very torrent, as after an add that got no answer. */
  bytesCounted(quota: string | undefined, torrent: Pick<Holding, 'downloader' | 'ids'>): number {
    const holding = this.#table.rows.get(keyOf(torrent));
    return holding && holding.quota === quota && this.#counts(holding) ? this.bytesOf(holding) : 0;
  }

  isBeingAdded(holding: Pick<Holding, 'downloader' | 'ids'>): boolean {
    return this.#adding.has(keyOf(holding));
  }

  /** Writes the reservation to disk before the client is asked. Every reservation must end in `settle`. */
  reserve(reservation: Reservation): void {
    const holding = { ...reservation, reservedAt: this.#clock.now(), graceMs: CRASH_GRACE_MS };
    this.#journal.commit(this.#table.put(keyOf(holding), holding));
    this.#adding.add(keyOf(holding));
  }

  settle(reservation: Reservation, result: Entry | 'failed' | 'unknown'): void {
    const key = keyOf(reservation);
    const holding = this.#table.rows.get(key);
    this.#adding.delete(key);
    if (!holding) return;
    if (result === 'unknown') this.#countedUntil.set(key, this.#clock.steady() + TIMEOUT_GRACE_MS);
    if (result === 'failed') this.#journal.commitOrDefer(this.#table.drop(key));
    else if (result === 'unknown') this.update(holding, { reservedAt: this.#clock.now(), graceMs: TIMEOUT_GRACE_MS });
    else this.update(holding, { graceMs: 0, addedAt: result.addedAt });
  }

  update(holding: Holding, changes: Partial<Holding>): void {
    const latest = this.#table.rows.get(keyOf(holding));
    if (latest) this.#journal.commitOrDefer(this.#table.put(keyOf(holding), { ...latest, ...changes }));
  }

  #isBinned(holding: Holding): boolean {
    const { downloader, ids } = holding;
    const entry = this.entryOf(holding);
    if (entry) return this.#binned.rowOf(downloader, entry) !== undefined;
    return !this.isBeingAdded(holding) && ids.some((id) => this.#binned.find({ downloader, id })?.stage === 'binned');
  }

  #counts(holding: Holding): boolean {
    if (this.#isBinned(holding)) return false;
    const downloader = this.#downloaders.find(holding.downloader);
    // A downloader that has not started may also have been renamed.
    if (!downloader?.snapshot)
      return holding.goneAt === undefined && (!!downloader || this.#downloaders.unstarted().length > 0);
    return this.entryOf(holding) !== undefined || this.#mayStillAppear(holding);
  }

  #mayStillAppear(holding: Holding): boolean {
    const loading = this.#downloaders.find(holding.downloader)?.loading;
    const mayBeLoading = loading?.isLikely && holding.ids.some((id) => loading.mayStillList(id));
    if (holding.goneAt === undefined && mayBeLoading) return true;
    if (this.#clock.steady() < (this.#countedUntil.get(keyOf(holding)) ?? -Infinity)) return true;
    return this.isBeingAdded(holding) || Math.abs(this.#clock.now() - holding.reservedAt) < holding.graceMs;
  }

  #reconcile(downloader: Downloader, snapshot: Snapshot): void {
    const changes: Change[] = [];
    const now = this.#clock.now();
    for (const [key, holding] of this.#table.rows) {
      const entry = findEntry(snapshot, holding.ids);
      const isOver = entry !== undefined || (this.#countedUntil.get(key) ?? 0) <= snapshot.at;
      if (holding.downloader === downloader.name && isOver) this.#countedUntil.delete(key);
      const put = (changed: Partial<Holding>): number =>
        changes.push(this.#table.put(keyOf({ ...holding, ...changed }), { ...holding, ...changed }));
      if (holding.downloader !== downloader.name) {
        // The downloader was renamed.
        if (!entry || entry.addedAt !== holding.addedAt || this.#downloaders.isConfigured(holding.downloader)) continue;
        changes.push(this.#table.drop(key));
        put({ downloader: downloader.name });
      } else if (this.isBeingAdded(holding)) {
        continue;
      } else if (!entry) {
        if (holding.goneAt === undefined && !this.#mayStillAppear(holding)) put({ goneAt: now });
        else if (now - (holding.goneAt ?? now) > REMEMBER_GONE_MS) changes.push(this.#table.drop(key));
      } else if (holding.goneAt !== undefined && (holding.addedAt ?? entry.addedAt) !== entry.addedAt) {
        // Somebody has added it anew, by another way.
        changes.push(this.#table.drop(key));
      } else if (holding.goneAt !== undefined || holding.addedAt !== entry.addedAt) {
        put({ goneAt: undefined, graceMs: 0, addedAt: entry.addedAt });
      }
    }
    this.#journal.commitOrDefer(...changes);
    this.#hybrids.clear();
    for (const [key, { downloader: name, ids }] of this.#table.rows)
      if (ids[1]) this.#hybrids.set(`${name}/${ids[1]}`, key);
  }
}
