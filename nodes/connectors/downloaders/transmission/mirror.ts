import type { Clock } from '../../../lib/clock.ts';
import { inSlices } from '../../../lib/slices.ts';
import { MINUTE, SECOND } from '../../../lib/units.ts';
import type { Entry } from '../contract.ts';
import { amountOf, keepIfOnlyTicked, sameTexts, seedTimeMoved } from '../shared/values.ts';
import { getRows, getTemporaryFolder } from './queries.ts';
import type { Session } from './session.ts';
import { FIELDS, labelsOf, toEntry, type Row } from './translation.ts';

/** `recently-active` looks back 60 s. */
const DELTA_REACH_MS = 50 * SECOND;
/** For what neither the delta nor the roll call shows, such as an edited tracker or a new incomplete folder. */
const FULL_LIST_EVERY_MS = 10 * MINUTE;

/**
 * Pausing, moving and renaming make a torrent recently active. Seeding idly and choosing files do not, nor does a new
 * label on 3.00 and the 4.1 beta. So a roll call of these few fields goes with each delta, and also shows who has gone.
 */
const ROLL_CALL = ['id', 'labels', 'sizeWhenDone', 'secondsSeeding'] as const;

interface Moment {
  steadyMs: number;
  wallMs: number;
}

/** Our copy of the daemon's list. */
export class Mirror {
  readonly #session: Session;
  readonly #clock: Clock;
  /** By the daemon's own numbers, which hold for one generation of the session. */
  #entries = new Map<unknown, Entry>();
  #temporary: string | undefined;
  #good: { generation: number; listed: Moment; listedInFull: Moment } | undefined;

  constructor(session: Session, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  async list(whole: boolean): Promise<Entry[]> {
    const listed = { steadyMs: this.#clock.steady(), wallMs: this.#clock.now() };
    const good = whole ? undefined : this.#good;
    // Whatever goes wrong from here on, the next call asks for everything.
    this.#good = undefined;
    const deltaServes = (): boolean =>
      good?.generation === this.#session.generation &&
      this.#ageMs(good.listed) < DELTA_REACH_MS &&
      this.#ageMs(good.listedInFull) < FULL_LIST_EVERY_MS;

    if (deltaServes()) await this.#catchUp();
    // Asked again, since a restart or a slow reply shows only afterwards.
    if (good && deltaServes()) this.#good = { ...good, listed };
    else this.#good = { generation: await this.#reload(), listed, listedInFull: listed };
    return [...this.#entries.values()];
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
    const [rollCall, active] = await Promise.all([
      getRows(this.#session, ROLL_CALL, 'everything'),
      getRows(this.#session, FIELDS, 'recently-active'),
    ]);
    await this.#apply(active);
    const entries = this.#entries;
    const differing: number[] = [];
    for (const row of rollCall) {
      const entry = entries.get(row.id);
      const renewed = entry && agrees(entry, row) ? withSeedTime(entry, row) : undefined;
      if (!renewed) differing.push(Number(row.id));
      else if (renewed !== entry) entries.set(row.id, renewed);
    }
    for (const id of differing) entries.delete(id);
    if (entries.size + differing.length !== rollCall.length) {
      const present = new Set(rollCall.map(({ id }) => id));
      for (const id of entries.keys()) if (!present.has(id)) entries.delete(id);
    }
    if (differing.length > 0) await this.#apply(await getRows(this.#session, FIELDS, differing));
  }

  #apply(rows: Row[]): Promise<void> {
    return inSlices(rows, (row) => this.#entries.set(row.id, this.#renewed(this.#entries.get(row.id), row)));
  }

  #renewed(old: Entry | undefined, row: Row): Entry {
    return keepIfOnlyTicked(old, toEntry(row, this.#temporary));
  }
}

const agrees = (entry: Entry, row: Row): boolean =>
  (entry.sizeBytes ?? 0) === row.sizeWhenDone && sameTexts(entry.labels, labelsOf(row.labels));

function withSeedTime(entry: Entry, row: Row): Entry {
  const seededSeconds = amountOf(row.secondsSeeding);
  return seedTimeMoved(entry.seededSeconds ?? 0, seededSeconds ?? 0) ? { ...entry, seededSeconds } : entry;
}
