import type { Clock } from '../../../lib/clock.ts';
import { isRecord } from '../../../lib/json.ts';
import { MINUTE, SECOND } from '../../../lib/units.ts';
import { isId, type Entry } from '../contract.ts';
import { badReply } from '../shared/faults.ts';
import { amountOf, keepIfSame, listOf, seedTimeMoved } from '../shared/values.ts';
import type { Session } from './session.ts';
import {
  absorb,
  blankRow,
  hasMetadata,
  readTrackers,
  stateOf,
  toEntry,
  type Findings,
  type Row,
} from './translation.ts';

interface Held extends Findings {
  readonly id: string;
  row: Row;
  /** Steady time at which the row's state or seeding time last changed, or it came in a full update. */
  sinceMs: number;
  /** Steady time from which its trackers are worth asking about. */
  askAtMs: number;
  entry: Entry | undefined;
  stale: boolean;
}

/** The most extra requests that one call makes. */
const MAX_INQUIRIES = 25;
const PARALLEL_INQUIRIES = 4;
/** The rest that each question about a tracker earns, which keeps thousands of torrents to a trickle. */
const INQUIRY_GAP_MS = 400;
const ASK_AGAIN_MS = 5 * MINUTE;
const ASK_SOON_MS = 2 * SECOND;

/** Our copy of the client's list, kept up by the deltas of `sync/maindata`. */
export class Mirror {
  readonly #session: Session;
  readonly #clock: Clock;
  #held = new Map<string, Held>();
  #rid = 0;
  #freeBytes: number | null = null;
  #turn: Promise<unknown> = Promise.resolve();
  #nextInquiryMs = -Infinity;

  constructor(session: Session, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  async list(): Promise<Entry[]> {
    await this.#sync();
    await this.#inquire(this.#worthAsking());
    const now = this.#clock.steady();
    return Array.from(this.#held.values(), (held) => entryOf(held, now));
  }

  /** As of the last list. */
  rowOf(id: string): Row | undefined {
    return this.#held.get(id)?.row;
  }

  /** Asks now what the list would learn in its turn. */
  async isPrivate(id: string): Promise<boolean | null> {
    const held = this.#held.get(id);
    if (held && lacksPrivate(held)) await this.#ask(held);
    return typeof held?.row.private === 'boolean' ? held.row.private : (held?.private ?? null);
  }

  /** Of the default folder. The client measures it every 30 s. */
  async freeBytes(): Promise<number | null> {
    await this.#sync();
    if (this.#freeBytes === null) await this.#sync();
    return this.#freeBytes;
  }

  /** One at a time, since each delta builds on the one before. */
  #sync(): Promise<void> {
    const done = this.#turn.then(() => this.#applyNext());
    this.#turn = done.catch(() => {});
    return done;
  }

  async #applyNext(): Promise<void> {
    const rid = this.#rid;
    // Whatever goes wrong from here on, the next call asks for everything.
    this.#rid = 0;
    const data = this.#session.jsonOf(await this.#session.send(`sync/maindata?rid=${rid}`), isRecord);
    const full = data.full_update === true;
    const torrents = data.torrents ?? {};
    if (typeof data.rid !== 'number' || !isRecord(torrents) || (rid === 0 && !full)) throw badReply(this.#session.peer);

    const now = this.#clock.steady();
    const before = this.#held;
    const after = full ? new Map<string, Held>() : before;
    for (const id of listOf(data.torrents_removed)) if (isId(id)) after.delete(id);
    for (const [id, fields] of Object.entries(torrents)) {
      if (!isId(id) || !isRecord(fields)) throw badReply(this.#session.peer);
      const known = before.get(id);
      // Half a torrent that we do not hold: the client's idea of what we have is not ours.
      if (!known && !full && fields.name === undefined) return this.#applyNext();
      const held = known ?? hold(id, now);
      update(held, fields, now, full);
      after.set(id, held);
    }
    this.#held = after;
    this.#rid = data.rid;

    const free = isRecord(data.server_state) ? data.server_state.free_space_on_disk : undefined;
    // A new login reports 0 until the first measurement is in, so only a delta's 0 is a full disk.
    if (full) this.#freeBytes = amountOf(free) || null;
    else if (free !== undefined) this.#freeBytes = amountOf(free);
  }

  #worthAsking(): Held[] {
    const now = this.#clock.steady();
    const rested = now >= this.#nextInquiryMs;
    const unknown: Held[] = [];
    const due: Held[] = [];
    for (const held of this.#held.values()) {
      if (lacksPrivate(held)) unknown.push(held);
      else if (rested && held.askAtMs <= now && mayHaveComplaint(held.row)) due.push(held);
    }
    const room = Math.max(0, MAX_INQUIRIES - unknown.length);
    const routine = due.sort((a, b) => a.askAtMs - b.askAtMs).slice(0, room);
    if (routine.length > 0) this.#nextInquiryMs = now + routine.length * INQUIRY_GAP_MS;
    return [...unknown.slice(0, MAX_INQUIRIES), ...routine];
  }

  /** The list is good without the answers, so a failure only ends this round. */
  async #inquire(queue: Held[]): Promise<void> {
    const work = async (): Promise<void> => {
      for (let held = queue.shift(); held; held = queue.shift()) await this.#ask(held);
    };
    const giveUp = (): void => void queue.splice(0);
    await Promise.all(Array.from({ length: PARALLEL_INQUIRIES }, () => work().catch(giveUp)));
  }

  async #ask(held: Held): Promise<void> {
    const hadMetadata = hasMetadata(held.row);
    const reply = await this.#session.send(`torrents/trackers?hash=${held.id}`);
    if (reply.status === 404) return;
    const found = readTrackers(this.#session.jsonOf(reply, Array.isArray));
    if (hadMetadata) held.private = found.private;
    held.stale = true;
    if (!mayHaveComplaint(held.row)) return;
    if (found.complaint !== undefined) held.complaint = found.complaint;
    held.askAtMs = this.#clock.steady() + (found.complaint === undefined ? ASK_SOON_MS : ASK_AGAIN_MS);
  }
}

function hold(id: string, now: number): Held {
  return {
    id,
    row: blankRow(),
    private: null,
    complaint: null,
    sinceMs: now,
    askAtMs: now,
    entry: undefined,
    stale: true,
  };
}

function update(held: Held, fields: Record<string, unknown>, now: number, replace = false): void {
  const { state, seeding_time: seeded } = held.row;
  const signs = trackerSigns(held.row);
  // A full update may follow a restart: fields of another version must not linger, and the outage was no seeding.
  if (replace && state !== null) held.row = blankRow();
  if (!absorb(held.row, fields)) return;
  held.stale = true;
  if (replace || state !== held.row.state || seeded !== held.row.seeding_time) held.sinceMs = now;
  if (!mayHaveComplaint(held.row)) Object.assign(held, { complaint: null, askAtMs: now });
  if (state !== null && signs !== trackerSigns(held.row)) held.askAtMs = 0;
}

const lacksPrivate = ({ row, private: known }: Held): boolean =>
  known === null && typeof row.private !== 'boolean' && hasMetadata(row);

const trackerSigns = (row: Row): string =>
  [row.trackerHost, row.has_tracker_error, row.has_tracker_warning, row.has_other_announce_error].join();

/** Older builds give no sign of a tracker's message, so there each running torrent is asked in turn. */
function mayHaveComplaint(row: Row): boolean {
  if (row.trackers_count === 0 || !['metadata', 'downloading', 'seeding'].includes(stateOf(row))) return false;
  return [row.has_tracker_error, row.has_tracker_warning, row.has_other_announce_error].some((sign) => sign !== false);
}

/**
 * The client refreshes a torrent's counters only when something happens to it, so an idle seed's `seeding_time`
 * stands still, in full lists too (4.5 to 5.3). The time for which we have seen it stand is added.
 */
function entryOf(held: Held, now: number): Entry {
  const reported = amountOf(held.row.seeding_time);
  const idleSeconds = stateOf(held.row) === 'seeding' ? Math.floor((now - held.sinceMs) / SECOND) : 0;
  const seconds = reported === null ? null : reported + Math.max(0, idleSeconds);
  const shown = held.entry?.seededSeconds ?? null;
  const moved = seconds === null || shown === null ? seconds !== shown : seedTimeMoved(shown, seconds);
  if (held.entry && !held.stale && !moved) return held.entry;
  const seededSeconds = moved || shown === null || (reported ?? 0) > shown ? seconds : shown;
  // Thousands of idle seeds come due in the same poll, and translating each anew would hold up the event loop.
  if (held.entry && !held.stale) return (held.entry = { ...held.entry, seededSeconds });
  held.entry = keepIfSame(held.entry, Object.assign(toEntry(held.id, held.row, held), { seededSeconds }));
  held.stale = false;
  return held.entry;
}
