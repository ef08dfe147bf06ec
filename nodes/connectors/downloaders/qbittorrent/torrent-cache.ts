import pLimit from 'p-limit';
import type { Clock } from '../../../lib/clock.ts';
import { isRecord } from '../../../lib/json.ts';
import { chunksOf, inParallel, inSlices, letTimersRun } from '../../../lib/slices.ts';
import { MINUTE, SECOND } from '../../../lib/units.ts';
import { isId, type Entry } from '../contract.ts';
import { badReply } from '../shared/faults.ts';
import { amountOf, isAnnouncing, keepIfSame, listOf, seedTimeMoved, seedTimeStep } from '../shared/values.ts';
import type { QbittorrentSession } from './session.ts';
import {
  mergeFields,
  blankRow,
  hasMetadata,
  stateOf,
  toEntry,
  type TrackerFindings,
  type QbittorrentRow,
} from './translation.ts';
import { readManyTrackers, readTrackers, type TrackerReading } from './trackers.ts';

interface CachedTorrent extends TrackerFindings {
  readonly id: string;
  row: QbittorrentRow;
  /** Steady time at which the row's state or seeding time last changed, or it came in a full update. */
  sinceMs: number;
  /** Steady time from which its trackers are worth asking about. */
  askAtMs: number;
  entry: Entry | undefined;
  stale: boolean;
  /** Steady time until which the entry holds, unless it is stale. */
  holdsUntilMs: number;
  /** Its trackers have nothing to tell, unless it is stale. */
  needsNoQuery: boolean;
}

const ENTRIES_AT_ONCE = 200;
/** The most extra requests that one call makes. */
const MOST_TRACKER_QUERIES = 25;
const TRACKER_QUERIES_AT_ONCE = 4;
/** Each routine query delays the next round by this much, so that thousands of torrents do not flood the client. */
const TRACKER_QUERY_GAP_MS = 400;
const ASK_AGAIN_MS = 5 * MINUTE;
const ASK_SOON_MS = 2 * SECOND;

/** Our copy of the client's list, kept up by the deltas of `sync/maindata`. */
export class QbittorrentCache {
  readonly #session: QbittorrentSession;
  readonly #clock: Clock;
  #torrents = new Map<string, CachedTorrent>();
  #rid = 0;
  #freeBytes: number | null = null;
  readonly #oneAtATime = pLimit(1);
  #nextQueryAtMs = -Infinity;

  constructor(session: QbittorrentSession, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  async list(): Promise<Entry[]> {
    await this.#sync();
    await this.#queryAllTrackers(this.#dueForQuery());
    const now = this.#clock.steady();
    const entries: Entry[] = [];
    await inSlices(chunksOf([...this.#torrents.values()], ENTRIES_AT_ONCE), (some) => {
      for (const cached of some) entries.push(entryOf(cached, now));
    });
    return entries;
  }

  /** As of the last list. */
  rowOf(id: string): QbittorrentRow | undefined {
    return this.#torrents.get(id)?.row;
  }

  /** Queries the trackers now if a poll has not yet done so. */
  async isPrivate(id: string): Promise<boolean | null> {
    const cached = this.#torrents.get(id);
    if (cached && lacksPrivate(cached)) await this.#queryTrackers(cached);
    return typeof cached?.row.private === 'boolean' ? cached.row.private : (cached?.private ?? null);
  }

  /** As the trackers' rows are now. */
  async unregistered(ids: readonly string[]): Promise<Map<string, boolean | null>> {
    const verdicts = new Map<string, boolean | null>();
    const asked = ids.filter((id) => {
      const row = this.rowOf(id);
      if (row) verdicts.set(id, row.trackers_count === 0 ? false : null);
      return row && usesTrackers(row);
    });
    await readManyTrackers(this.#session, asked, (id, reading) => {
      const cached = this.#torrents.get(id);
      if (!cached) return;
      this.#keep(cached, reading);
      verdicts.set(id, cached.unregistered);
    });
    return verdicts;
  }

  /** The free space of the default folder. The client measures it every 30 s. */
  async freeBytes(): Promise<number | null> {
    await this.#sync();
    if (this.#freeBytes === null) await this.#sync();
    return this.#freeBytes;
  }

  /** One at a time, since each delta builds on the one before. */
  #sync(): Promise<void> {
    return this.#oneAtATime(() => this.#applyNext());
  }

  async #applyNext(): Promise<void> {
    const rid = this.#rid;
    // Whatever goes wrong from here on, the next call asks for everything.
    this.#rid = 0;
    const reply = await this.#session.send(`sync/maindata?rid=${rid}`);
    if (rid === 0) await letTimersRun();
    const data = this.#session.jsonOf(reply, isRecord);
    const full = data.full_update === true;
    const torrents = data.torrents ?? {};
    if (typeof data.rid !== 'number' || !isRecord(torrents) || (rid === 0 && !full))
      throw badReply(this.#session.server);

    const now = this.#clock.steady();
    const before = this.#torrents;
    const after = full ? new Map<string, CachedTorrent>() : before;
    for (const id of listOf(data.torrents_removed)) if (isId(id)) after.delete(id);
    const rows = Object.entries(torrents).map(([id, fields]) => {
      if (!isId(id) || !isRecord(fields)) throw badReply(this.#session.server);
      return { id, fields };
    });
    // A delta for a torrent that is not cached: the client is out of step with us.
    if (!full && rows.some(({ id, fields }) => !before.has(id) && fields.name === undefined)) return this.#applyNext();
    if (full) await letTimersRun();
    await inSlices(rows, ({ id, fields }) => {
      const cached = before.get(id) ?? newCachedTorrent(id, now);
      update(cached, fields, now, full);
      after.set(id, cached);
    });
    this.#torrents = after;
    this.#rid = data.rid;

    const free = isRecord(data.server_state) ? data.server_state.free_space_on_disk : undefined;
    // A new login reports 0 until the first measurement is in, so only a delta's 0 is a full disk.
    if (full) this.#freeBytes = amountOf(free) || null;
    else if (free !== undefined) this.#freeBytes = amountOf(free);
  }

  #dueForQuery(): CachedTorrent[] {
    const now = this.#clock.steady();
    const mayQuery = now >= this.#nextQueryAtMs;
    const unknown: CachedTorrent[] = [];
    const due: CachedTorrent[] = [];
    for (const cached of this.#torrents.values()) {
      if (cached.needsNoQuery && !cached.stale) continue;
      if (lacksPrivate(cached)) unknown.push(cached);
      else if (mayQuery && cached.askAtMs <= now && isWorthAsking(cached)) due.push(cached);
    }
    const room = Math.max(0, MOST_TRACKER_QUERIES - unknown.length);
    const routine = due.sort((a, b) => a.askAtMs - b.askAtMs).slice(0, room);
    if (routine.length > 0) this.#nextQueryAtMs = now + routine.length * TRACKER_QUERY_GAP_MS;
    return [...unknown.slice(0, MOST_TRACKER_QUERIES), ...routine];
  }

  /** The list is good without the answers, so a failure only ends this round. */
  async #queryAllTrackers(torrents: CachedTorrent[]): Promise<void> {
    let failed = false;
    await inParallel(torrents, TRACKER_QUERIES_AT_ONCE, async (cached) => {
      if (!failed) await this.#queryTrackers(cached).catch(() => (failed = true));
    });
  }

  async #queryTrackers(cached: CachedTorrent): Promise<void> {
    const hadMetadata = hasMetadata(cached.row);
    const found = await readTrackers(this.#session, cached.id);
    if (!found) return;
    if (hadMetadata) cached.private = found.private;
    cached.stale = true;
    this.#keep(cached, found);
  }

  #keep(cached: CachedTorrent, { complaint, unregistered, seeders }: TrackerReading): void {
    if (!usesTrackers(cached.row)) return;
    const found = { complaint: complaint === undefined ? cached.complaint : complaint, unregistered, seeders };
    cached.stale ||=
      found.complaint !== cached.complaint || unregistered !== cached.unregistered || seeders !== cached.seeders;
    Object.assign(cached, found);
    cached.askAtMs = this.#clock.steady() + (complaint === undefined ? ASK_SOON_MS : ASK_AGAIN_MS);
  }
}

const UNREAD = { complaint: null, unregistered: null, seeders: undefined };

function newCachedTorrent(id: string, now: number): CachedTorrent {
  return {
    id,
    row: blankRow(),
    private: null,
    hadSeeders: false,
    ...UNREAD,
    sinceMs: now,
    askAtMs: now,
    entry: undefined,
    stale: true,
    holdsUntilMs: now,
    needsNoQuery: false,
  };
}

function update(cached: CachedTorrent, fields: Record<string, unknown>, now: number, replace = false): void {
  const { state, seeding_time: seeded } = cached.row;
  const signs = trackerStatusOf(cached.row);
  // A full update may follow a restart: another version has other fields, and an outage is not seeding time.
  if (replace && state !== null) cached.row = blankRow();
  if (!mergeFields(cached.row, fields)) return;
  cached.stale = true;
  cached.hadSeeders ||= Boolean(amountOf(cached.row.num_complete));
  if (replace || state !== cached.row.state || seeded !== cached.row.seeding_time) cached.sinceMs = now;
  if (!usesTrackers(cached.row)) Object.assign(cached, UNREAD, { askAtMs: now });
  if (state === null || signs === trackerStatusOf(cached.row)) return;
  Object.assign(cached, showsNoTrouble(cached.row) ? UNREAD : { unregistered: null }, { askAtMs: 0 });
}

const lacksPrivate = ({ row, private: known }: CachedTorrent): boolean =>
  known === null && typeof row.private !== 'boolean' && hasMetadata(row);

const trackerStatusOf = (row: QbittorrentRow): string =>
  [row.trackerHost, row.trackers_count, row.num_complete === 0, ...troubleSignsOf(row)].join();

const troubleSignsOf = (row: QbittorrentRow): unknown[] => [
  row.has_tracker_error,
  row.has_tracker_warning,
  row.has_other_announce_error,
];

const showsNoTrouble = (row: QbittorrentRow): boolean => troubleSignsOf(row).every((sign) => sign === false);

const usesTrackers = (row: QbittorrentRow): boolean => row.trackers_count !== 0 && isAnnouncing(stateOf(row));

/** Older builds give no sign of a tracker's message, so there each running torrent is asked in turn. */
const isWorthAsking = ({ row, unregistered }: CachedTorrent): boolean =>
  usesTrackers(row) && (unregistered !== false || !showsNoTrouble(row));

/**
 * The client refreshes a torrent's counters only when something happens to it, so an idle seed's `seeding_time` stands
 * still, in full lists too (4.5 to 5.3). So the time since it last changed is added.
 */
function entryOf(cached: CachedTorrent, now: number): Entry {
  if (cached.entry && !cached.stale && now < cached.holdsUntilMs) return cached.entry;
  const reported = amountOf(cached.row.seeding_time);
  const idleSeconds = stateOf(cached.row) === 'seeding' ? Math.floor((now - cached.sinceMs) / SECOND) : 0;
  const seconds = reported === null ? null : reported + Math.max(0, idleSeconds);
  const shown = cached.entry?.seededSeconds ?? null;
  const moved = seconds === null || shown === null ? seconds !== shown : seedTimeMoved(shown, seconds);
  const keepsShown = !moved && shown !== null && (!cached.stale || (reported ?? 0) <= shown);
  const seededSeconds = keepsShown ? shown : seconds;
  const leftSeconds = (seededSeconds ?? 0) + seedTimeStep(seededSeconds ?? 0) - (seconds ?? 0);
  cached.holdsUntilMs = now + (leftSeconds - 1) * SECOND;
  if (cached.entry && !cached.stale && !moved) return cached.entry;
  // Thousands of idle seeds come due in the same poll, and translating each anew would hold up the event loop.
  if (cached.entry && !cached.stale) return (cached.entry = { ...cached.entry, seededSeconds });
  cached.entry = keepIfSame(cached.entry, Object.assign(toEntry(cached.id, cached.row, cached), { seededSeconds }));
  cached.stale = false;
  cached.needsNoQuery = !lacksPrivate(cached) && !isWorthAsking(cached);
  return cached.entry;
}
