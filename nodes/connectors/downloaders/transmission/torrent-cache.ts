import type { Clock } from '../../../lib/clock.ts';
import { inSlices } from '../../../lib/slices.ts';
import { MINUTE, SECOND } from '../../../lib/units.ts';
import type { Entry } from '../contract.ts';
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
  #lastSync: { generation: number; listed: Moment; listedInFull: Moment } | undefined;

  constructor(session: TransmissionSession, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
    this.#trackers = new TrackerReadings(session, clock);
  }

  async list(whole: boolean): Promise<Entry[]> {
    const listed = { steadyMs: this.#clock.steady(), wallMs: this.#clock.now() };
    const last = whole ? undefined : this.#lastSync;
    // Whatever goes wrong from here on, the next call asks for everything.
    this.#lastSync = undefined;
    const canUseDelta = (): boolean =>
      last?.generation === this.#session.generation &&
      this.#ageMs(last.listed) < DELTA_VALID_MS &&
      this.#ageMs(last.listedInFull) < FULL_LIST_EVERY_MS;

    if (canUseDelta()) await this.#catchUp();
    // Asked again, since a restart or a slow reply shows only afterwards.
    if (last && canUseDelta()) this.#lastSync = { ...last, listed };
    else this.#lastSync = { generation: await this.#reload(), listed, listedInFull: listed };
    await this.#trackers.readSome([...this.#entries.values()]);
    for (const [number, entry] of this.#entries) this.#entries.set(number, this.#trackers.applyTo(entry));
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

  async #catchUp(): Promise<void> {
    const [summaries, active] = await Promise.all([
      getRows(this.#session, SUMMARY_FIELDS, 'everything'),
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
    if (entries.size + differing.length !== summaries.length) {
      const present = new Set(summaries.map(({ id }) => id));
      for (const id of entries.keys()) if (!present.has(id)) entries.delete(id);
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
