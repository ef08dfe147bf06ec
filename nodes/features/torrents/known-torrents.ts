import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Loading } from '../../connectors/downloaders/loading.ts';
import { findEntry, type Snapshot } from '../../connectors/downloaders/snapshot.ts';
import { noteAll } from '../../core/journal/bulk.ts';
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

/** What has been told of a torrent, as bits; then what describes it if it is removed while nobody looks. */
export const KnownTorrent = Type.Union([Type.Tuple([Type.Number()]), Type.Tuple([Type.Number(), Facts])]);
type Row = [told: number] | [told: number, facts: Type.Static<typeof Facts>];
const [COMPLETED, BROKEN, COMPLAINT] = [1, 2, 4];

/** In a larger library, torrents that were finished when first seen are kept by id alone. */
const MOST_DESCRIBED = 5000;
/** How far the client's clock may be behind ours. */
const SKEW_MS = 10 * MINUTE;
/** Trackers complain on and off, and qBittorrent's complaints are learnt anew after each start. */
const COMPLAINT_ENDS_AFTER_MS = 12 * HOUR;
const LONGEST_GATHER_MS = 5 * MINUTE;
/** A hybrid magnet is missing for a moment when it changes its id. */
const MISSING_MS = 2 * SECOND;

const troubleOf = ({ state, error }: Entry): number => (state === 'error' ? BROKEN : error === null ? 0 : COMPLAINT);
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
  readonly #calmSince = new Map<string, number>();
  #previous: Snapshot | undefined;
  #gathering: { since: number; count: number } | undefined;

  constructor({ journal, tables }: KnownTorrentsParts, downloader: string) {
    this.#journal = journal;
    this.#name = downloader;
    this.#rows = tables.torrents(downloader);
    this.#starts = tables.torrentsSince;
  }

  get started(): boolean {
    return this.#starts.rows.has(this.#name);
  }

  /** Takes the first list as it is. */
  start({ entries }: Snapshot, now: number): void {
    const rows = Array.from(entries.values(), (entry) =>
      this.#put(entry, (entry.complete ? COMPLETED : 0) | troubleOf(entry), entries.size <= MOST_DESCRIBED),
    );
    noteAll(this.#journal, [...rows, this.#starts.put(this.#name, now)]);
  }

  get ids(): Iterable<string> {
    return this.#rows.rows.keys();
  }

  /** What happened since the last list. It is in the journal by the time that this returns. */
  compare(snapshot: Snapshot, loading: Loading): Record<TorrentEvent, Entry[]> {
    const found: Record<TorrentEvent, Entry[]> = { added: [], completed: [], errored: [], removed: [] };
    const undecided = this.#gathering !== undefined || this.#missing.size > 0 || this.#calmSince.size > 0;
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
      const trouble = troubleOf(entry);
      const wasThere = !row && isOld(entry.addedAt);
      let told = this.#healed(entry, row?.[0] ?? (wasThere ? trouble : 0), snapshot.at);
      if (!row && !wasThere) found.added.push(entry);
      if (entry.complete && !(told & COMPLETED)) {
        told |= COMPLETED;
        if (!isOld(entry.completedAt ?? (wasThere ? entry.addedAt : null))) found.completed.push(entry);
      }
      if (trouble & ~told) found.errored.push(entry);
      const named = own?.[1]?.sizeBytes === null && entry.sizeBytes !== null;
      if (told !== own?.[0] || named) changed.set(entry, told);
    }
    if (this.#stillSpreading(found.errored.length, snapshot.at)) found.errored = [];
    for (const entry of found.errored)
      changed.set(entry, (changed.get(entry) ?? this.#rows.rows.get(entry.id)?.[0] ?? 0) | troubleOf(entry));
    const describes = snapshot.entries.size <= MOST_DESCRIBED || changed.size <= MOST_DESCRIBED / 10;
    for (const [entry, told] of changed) changes.push(this.#put(entry, told, describes));
    found.removed = this.#gone(snapshot, loading);
    this.#previous = snapshot;
    noteAll(this.#journal, [...changes, ...found.removed.map(({ id }) => this.#rows.drop(id))]);
    return found;
  }

  #put(entry: Entry, told: number, describes: boolean): Change {
    return this.#rows.put(entry.id, describes || !entry.complete ? [told, factsOf(entry)] : [told]);
  }

  /** Clears the trouble that is over, so that the next is an event again. */
  #healed({ id, state, error }: Entry, told: number, at: number): number {
    const rest = state === 'downloading' || state === 'seeding' ? told & ~BROKEN : told;
    if (!(told & COMPLAINT)) return rest;
    if (error !== null || !this.#calmSince.has(id)) this.#calmSince.set(id, at);
    if (at - (this.#calmSince.get(id) ?? at) < COMPLAINT_ENDS_AFTER_MS) return rest;
    this.#calmSince.delete(id);
    return rest & ~COMPLAINT;
  }

  /** Errors wait for a poll that brings no more of them, so that one cause is one event. */
  #stillSpreading(count: number, at: number): boolean {
    const { since = at, count: before = 0 } = this.#gathering ?? {};
    const spreading = count > before && at - since < LONGEST_GATHER_MS;
    this.#gathering = spreading ? { since, count } : undefined;
    return spreading;
  }

  /** Those that have stayed away, and that the client is not still loading. */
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
      this.#calmSince.delete(id);
      return entry ?? remembered(id, this.#rows.rows.get(id) ?? [0]);
    });
  }
}

/** A torrent that was removed while the hub was down. */
function remembered(id: string, [told, facts]: Readonly<Row>): Entry {
  const complete = (told & COMPLETED) !== 0;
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
