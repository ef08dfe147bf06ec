import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Loading } from '../../connectors/downloaders/loading.ts';
import { findEntry, type Snapshot } from '../../connectors/downloaders/snapshot.ts';
import { commitOrDeferAll } from '../../core/journal/bulk.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { Nullable } from '../../lib/schema.ts';
import { HOUR, MINUTE, SECOND } from '../../lib/units.ts';

export const TORRENT_EVENTS = ['added', 'completed', 'errored', 'removed'] as const;
export type TorrentEvent = (typeof TORRENT_EVENTS)[number];

const Facts = Type.Object({
  name: Type.String(),
  sizeBytes: Nullable(Type.Number()),
  site: Nullable(Type.String()),
  labels: Type.Array(Type.String()),
});

/** What has been reported of a torrent, as bits; then the facts that describe it if it is removed while the hub is down. */
export const KnownTorrent = Type.Union([Type.Tuple([Type.Number()]), Type.Tuple([Type.Number(), Facts])]);
type Row = [reported: number] | [reported: number, facts: Type.Static<typeof Facts>];
const [COMPLETED, ERRORED, TRACKER_ERROR] = [1, 2, 4];

/** In a larger library, torrents that were finished when first seen are kept by id alone. */
const MOST_DESCRIBED = 5000;
/** How far the client's clock may be behind ours. */
const SKEW_MS = 10 * MINUTE;
/** Tracker errors come and go, and qBittorrent's are learnt anew after each start. */
const TRACKER_ERROR_ENDS_AFTER_MS = 12 * HOUR;
const LONGEST_ERROR_HOLD_MS = 5 * MINUTE;
/** A hybrid magnet is missing for a moment when it changes its id. */
const MISSING_MS = 2 * SECOND;

const errorBitsOf = ({ state, error }: Entry): number =>
  state === 'error' ? ERRORED : error === null ? 0 : TRACKER_ERROR;
const factsOf = ({ name, sizeBytes, site, labels }: Entry): Type.Static<typeof Facts> => ({
  name,
  sizeBytes,
  site,
  labels,
});

interface KnownTorrentsParts {
  journal: JournalWriter;
  tables: { torrents: (downloader: string) => Table<Row>; torrentsSince: Table<number> };
}

/** The torrents that one downloader is known to have, and what each new list changes about that. */
export class KnownTorrents {
  readonly #journal: JournalWriter;
  readonly #name: string;
  readonly #rows: Table<Row>;
  readonly #starts: Table<number>;
  readonly #missing = new Map<string, { since: number; entry: Entry | undefined }>();
  readonly #errorFreeSince = new Map<string, number>();
  #previous: Snapshot | undefined;
  #heldErrors: { since: number; count: number } | undefined;

  constructor({ journal, tables }: KnownTorrentsParts, downloader: string) {
    this.#journal = journal;
    this.#name = downloader;
    this.#rows = tables.torrents(downloader);
    this.#starts = tables.torrentsSince;
  }

  get started(): boolean {
    return this.#starts.rows.has(this.#name);
  }

  /** Records the first list, with no events. */
  start({ entries }: Snapshot, now: number): void {
    const rows = Array.from(entries.values(), (entry) =>
      this.#put(entry, (entry.complete ? COMPLETED : 0) | errorBitsOf(entry), entries.size <= MOST_DESCRIBED),
    );
    commitOrDeferAll(this.#journal, [...rows, this.#starts.put(this.#name, now)]);
  }

  get ids(): Iterable<string> {
    return this.#rows.rows.keys();
  }

  /** What happened since the last list. It is in the journal by the time that this returns. */
  compare(snapshot: Snapshot, loading: Loading): Record<TorrentEvent, Entry[]> {
    const found: Record<TorrentEvent, Entry[]> = { added: [], completed: [], errored: [], removed: [] };
    const undecided = this.#heldErrors !== undefined || this.#missing.size > 0 || this.#errorFreeSince.size > 0;
    if (snapshot.entries === this.#previous?.entries && !undecided) return found;
    const startedAt = (this.#starts.rows.get(this.#name) ?? 0) - SKEW_MS;
    const isOld = (time: string | null): boolean => time !== null && Date.parse(time) < startedAt;
    const changed = new Map<Entry, number>();
    const changes: Change[] = [];
    for (const entry of snapshot.entries.values()) {
      const own = this.#rows.rows.get(entry.id);
      // A hybrid magnet can be listed under its other hash once it has its metadata.
      const row = own ?? this.#rows.rows.get(entry.otherId ?? '');
      if (row && !own) changes.push(this.#rows.drop(entry.otherId ?? ''));
      const errorBits = errorBitsOf(entry);
      const wasThere = !row && isOld(entry.addedAt);
      let reported = this.#withoutEndedErrors(entry, row?.[0] ?? (wasThere ? errorBits : 0), snapshot.at);
      if (!row && !wasThere) found.added.push(entry);
      if (entry.complete && !(reported & COMPLETED)) {
        reported |= COMPLETED;
        if (!isOld(entry.completedAt ?? (wasThere ? entry.addedAt : null))) found.completed.push(entry);
      }
      if (errorBits & ~reported) found.errored.push(entry);
      const gotMetadata = own?.[1]?.sizeBytes === null && entry.sizeBytes !== null;
      if (reported !== own?.[0] || gotMetadata) changed.set(entry, reported);
    }
    if (this.#areErrorsIncreasing(found.errored.length, snapshot.at)) found.errored = [];
    for (const entry of found.errored)
      changed.set(entry, (changed.get(entry) ?? this.#rows.rows.get(entry.id)?.[0] ?? 0) | errorBitsOf(entry));
    const withFacts = snapshot.entries.size <= MOST_DESCRIBED || changed.size <= MOST_DESCRIBED / 10;
    for (const [entry, reported] of changed) changes.push(this.#put(entry, reported, withFacts));
    found.removed = this.#gone(snapshot, loading);
    this.#previous = snapshot;
    commitOrDeferAll(this.#journal, [...changes, ...found.removed.map(({ id }) => this.#rows.drop(id))]);
    return found;
  }

  #put(entry: Entry, reported: number, withFacts: boolean): Change {
    return this.#rows.put(entry.id, withFacts || !entry.complete ? [reported, factsOf(entry)] : [reported]);
  }

  /** Clears the bits of errors that have ended, so that the next error is an event again. */
  #withoutEndedErrors({ id, state, error }: Entry, reported: number, at: number): number {
    const rest = state === 'downloading' || state === 'seeding' ? reported & ~ERRORED : reported;
    if (!(reported & TRACKER_ERROR)) return rest;
    if (error !== null || !this.#errorFreeSince.has(id)) this.#errorFreeSince.set(id, at);
    if (at - (this.#errorFreeSince.get(id) ?? at) < TRACKER_ERROR_ENDS_AFTER_MS) return rest;
    this.#errorFreeSince.delete(id);
    return rest & ~TRACKER_ERROR;
  }

  /** Errors wait for a poll that brings no more of them, so that one cause is one event. */
  #areErrorsIncreasing(count: number, at: number): boolean {
    const { since = at, count: before = 0 } = this.#heldErrors ?? {};
    const increasing = count > before && at - since < LONGEST_ERROR_HOLD_MS;
    this.#heldErrors = increasing ? { since, count } : undefined;
    return increasing;
  }

  /** The torrents that have been missing for long enough, and that the client is not still loading. */
  #gone(snapshot: Snapshot, loading: Loading): Entry[] {
    const { at } = snapshot;
    for (const id of this.#missing.keys()) if (findEntry(snapshot, [id])) this.#missing.delete(id);
    for (const id of this.#rows.rows.keys()) {
      if (snapshot.entries.has(id) || snapshot.aliases.has(id) || this.#missing.has(id)) continue;
      this.#missing.set(id, { since: at, entry: this.#previous?.entries.get(id) });
    }
    const gone = [...this.#missing].filter(
      ([id, { since }]) => loading.isBeingRemoved(id) || (at - since >= MISSING_MS && !loading.mayStillList(id)),
    );
    return gone.map(([id, { entry }]) => {
      this.#missing.delete(id);
      this.#errorFreeSince.delete(id);
      return entry ?? entryFromRow(id, this.#rows.rows.get(id) ?? [0]);
    });
  }
}

/** A torrent that was removed while the hub was down. */
function entryFromRow(id: string, [reported, facts]: Readonly<Row>): Entry {
  const complete = (reported & COMPLETED) !== 0;
  return {
    id,
    name: id,
    state: 'paused',
    complete,
    progress: complete ? 1 : 0,
    sizeBytes: null,
    remainingBytes: null,
    ratio: null,
    downloadRate: null,
    uploadRate: null,
    etaSeconds: null,
    seededSeconds: null,
    addedAt: null,
    completedAt: null,
    lastActiveAt: null,
    site: null,
    labels: [],
    category: null,
    seeders: null,
    unregistered: null,
    private: null,
    error: null,
    path: null,
    roots: [],
    otherId: null,
    uploadedBytes: null,
    downloadedBytes: null,
    ...facts,
  };
}
