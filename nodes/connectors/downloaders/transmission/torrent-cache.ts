import type { Clock } from '../../../lib/clock.ts';
import { inSlices } from '../../../lib/slices.ts';
import { MINUTE, SECOND } from '../../../lib/units.ts';
import type { Entry, ListNeeds } from '../contract.ts';
import { amountOf, keepIfNearlySame, sameTexts, seedTimeMoved } from '../shared/values.ts';
import { getRows, getTemporaryFolder } from './queries.ts';
import type { TransmissionSession } from './session.ts';
import { TrackerReadings } from './trackers.ts';
import { FIELDS, labelsOf, toEntry, type TransmissionRow } from './translation.ts';

/** `recently-active` looks back 60 s. */
const DELTA_VALID_MS = 50 * SECOND;
/** For what neither the delta nor the summary shows, such as an edited tracker or a new incomplete folder. */
const FULL_LIST_EVERY_MS = 10 * MINUTE;

/**
 * Pausing, moving and renaming make a torrent recently active. Seeding idly and choosing files do not, nor does a new
 * label on 3.00 and the 4.1 beta. So each delta comes with these few fields of every torrent, which also show removals.
 */
const SUMMARY_FIELDS = ['id', 'labels', 'sizeWhenDone', 'secondsSeeding'] as const;

/** A list about a few torrents asks for those fields only of them, unless all were last asked longer ago than this. */
const SUMMARY_VALID_MS = 10 * SECOND;
const FEW = 500;

interface Moment {
  steadyMs: number;
  wallMs: number;
}

/** Our copy of the daemon's list. */
export class TransmissionCache {
  readonly #session: TransmissionSession;
  readonly #clock: Clock;
  /** By the daemon's own numbers, which hold for one generation of the session. */
  #entries = new Map<unknown, Entry>();
  readonly #trackers: TrackerReadings;
  #temporary: string | undefined;
  #summarised: Moment | undefined;
  #lastSync: { generation: number; listed: Moment; listedInFull: Moment } | undefined;

  constructor(session: TransmissionSession, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
    this.#trackers = new TrackerReadings(session, clock);
  }

  async list({ whole, about }: ListNeeds = {}): Promise<Entry[]> {
    const listed = { steadyMs: this.#clock.steady(), wallMs: this.#clock.now() };
    const last = whole ? undefined : this.#lastSync;
    // Whatever goes wrong from here on, the next call asks for everything.
    this.#lastSync = undefined;
    const canUseDelta = (): boolean =>
      last?.generation === this.#session.generation &&
      this.#ageMs(last.listed) < DELTA_VALID_MS &&
      this.#ageMs(last.listedInFull) < FULL_LIST_EVERY_MS;

    const few = about && this.#fewAmong(about);
    if (canUseDelta()) await this.#catchUp(few);
    if (!few) this.#summarised = listed;
    // Asked again, since a restart or a slow reply shows only afterwards.
    if (last && canUseDelta()) this.#lastSync = { ...last, listed };
    else this.#lastSync = { generation: await this.#reload(), listed, listedInFull: listed };
    await this.#trackers.readSome([...this.#entries.values()]);
    for (const [number, entry] of this.#entries) {
      const renewed = this.#trackers.applyTo(entry);
      if (renewed !== entry) this.#entries.set(number, renewed);
    }
    return [...this.#entries.values()];
  }

  unregistered(ids: readonly string[]): Promise<Map<string, boolean | null>> {
    const wanted = new Set(ids);
    return this.#trackers.read([...this.#entries.values()].filter(({ id }) => wanted.has(id)));
  }

  /** The steady clock stops while the machine sleeps, and the wall clock can be set back. */
  #ageMs(moment: Moment): number {
    return Math.max(this.#clock.steady() - moment.steadyMs, this.#clock.now() - moment.wallMs);
  }

  /** Gives the generation that the list is no older than. */
  async #reload(): Promise<number> {
    this.#temporary = await getTemporaryFolder(this.#session);
    const { generation } = this.#session;
    const rows = await getRows(this.#session, FIELDS, 'everything');
    const before = new Map<unknown, Entry>();
    for (const entry of this.#entries.values()) before.set(entry.id, entry);
    const after = new Map<unknown, Entry>();
    await inSlices(rows, (row) => after.set(row.id, this.#renewed(before.get(row.hashString), row)));
    this.#entries = after;
    return generation;
  }

  /** Their numbers, if a summary of those alone will do. */
  #fewAmong(about: (entry: Entry) => boolean): number[] | undefined {
    if (!this.#summarised || this.#ageMs(this.#summarised) > SUMMARY_VALID_MS) return undefined;
    const numbers: number[] = [];
    for (const [number, entry] of this.#entries)
      if (about(entry) && numbers.push(Number(number)) > FEW) return undefined;
    return numbers;
  }

  async #catchUp(few: number[] | undefined): Promise<void> {
    const [summaries, active] = await Promise.all([
      few?.length === 0 ? [] : getRows(this.#session, SUMMARY_FIELDS, few ?? 'everything'),
      getRows(this.#session, FIELDS, 'recently-active'),
    ]);
    await this.#apply(active);
    const entries = this.#entries;
    const differing: number[] = [];
    for (const row of summaries) {
      const entry = entries.get(row.id);
      const renewed = entry && agrees(entry, row) ? withSeedTime(entry, row) : undefined;
      if (!renewed) differing.push(Number(row.id));
      else if (renewed !== entry) entries.set(row.id, renewed);
    }
    for (const id of differing) entries.delete(id);
    if ((few?.length ?? entries.size + differing.length) !== summaries.length) {
      const present = new Set(summaries.map(({ id }) => id));
      for (const id of few ?? entries.keys()) if (!present.has(id)) entries.delete(id);
    }
    if (differing.length > 0) await this.#apply(await getRows(this.#session, FIELDS, differing));
  }

  #apply(rows: TransmissionRow[]): Promise<void> {
    return inSlices(rows, (row) => this.#entries.set(row.id, this.#renewed(this.#entries.get(row.id), row)));
  }

  #renewed(old: Entry | undefined, row: TransmissionRow): Entry {
    return keepIfNearlySame(old, this.#trackers.applyTo(toEntry(row, this.#temporary)));
  }
}

const agrees = (entry: Entry, row: TransmissionRow): boolean =>
  (entry.sizeBytes ?? 0) === row.sizeWhenDone && sameTexts(entry.labels, labelsOf(row.labels));

function withSeedTime(entry: Entry, row: TransmissionRow): Entry {
  const seededSeconds = amountOf(row.secondsSeeding);
  return seedTimeMoved(entry.seededSeconds ?? 0, seededSeconds ?? 0) ? { ...entry, seededSeconds } : entry;
}
