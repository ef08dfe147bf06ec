import type { Clock } from '../../../lib/clock.ts';
import { recordOf } from '../../../lib/json.ts';
import { chunksOf } from '../../../lib/slices.ts';
import { MINUTE, SECOND } from '../../../lib/units.ts';
import type { Contact, Entry } from '../contract.ts';
import { contactOf, verdictOf, type TrackerAnswer } from '../shared/tracker-verdict.ts';
import { highestOf, isAnnouncing, listOf, textOf } from '../shared/values.ts';
import { getRows } from './queries.ts';
import type { TransmissionSession } from './session.ts';

interface Reading extends Pick<Entry, 'seeders' | 'unregistered'> {
  /** What the list showed at the time. A change there outdates the reading. */
  signs: string;
  /** On the steady clock. */
  dueAtMs: number;
}

const FIELDS = ['id', 'hashString', 'startDate', 'trackerStats'] as const;
const ANNOUNCE = { inactive: 0, queued: 2, active: 3 };
/** The most that one request reads, and that one poll adds. */
const ROWS_AT_ONCE = 250;
/** Each torrent that a poll reads delays the next round by this much, so that lists in quick succession stay cheap. */
const ROUND_GAP_MS = 8;
const ASK_AGAIN_MS = 5 * MINUTE;
const ASK_SOON_MS = 2 * SECOND;

const signsOf = ({ state, error, site }: Entry): string => `${isAnnouncing(state)} ${site} ${error}`;

/** Of a tier's trackers only the present one shows its answer, and that outlasts a pause. */
function answerOf(stats: Record<string, unknown>, startDate: unknown): TrackerAnswer {
  const isHeard = stats.hasAnnounced === true && Number(stats.lastAnnounceTime) >= Number(startDate);
  if (!isHeard || stats.isBackup === true || stats.announceState === ANNOUNCE.inactive) return { status: 'waiting' };
  if (stats.lastAnnounceSucceeded === true) return { status: 'working' };
  if (stats.announceState === ANNOUNCE.active) return { status: 'waiting' };
  return { status: 'failed', message: textOf(stats.lastAnnounceResult) };
}

export async function readContacts(
  session: TransmissionSession,
  ids: readonly string[],
): Promise<Map<string, Contact>> {
  const rows = ids.length > 0 ? await getRows(session, [...FIELDS, 'peersConnected'], ids) : [];
  return new Map(
    rows.map((row) => {
      const trackers = listOf(row.trackerStats).map(recordOf);
      const working = trackers.filter(({ lastAnnounceSucceeded }) => lastAnnounceSucceeded === true);
      const announcedAtMs =
        (highestOf((working.length > 0 ? working : trackers).map(({ lastAnnounceTime }) => lastAnnounceTime)) ?? 0) *
        SECOND;
      const answers = trackers
        .filter(({ isBackup }) => isBackup !== true)
        .map((stats): TrackerAnswer =>
          Number(stats.announceState) >= ANNOUNCE.queued ? { status: 'waiting' } : answerOf(stats, row.startDate),
        );
      return [
        textOf(row.hashString).toLowerCase(),
        { ...contactOf(Number(row.peersConnected), answers), announcedAtMs },
      ];
    }),
  );
}

/** What the trackers said. That is several times the size of the list, so each poll reads only a part. */
export class TrackerReadings {
  readonly #session: TransmissionSession;
  readonly #clock: Clock;
  readonly #readings = new Map<string, Reading>();
  #nextRoundAtMs = -Infinity;

  constructor(session: TransmissionSession, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  /** The same entry, if it already shows the last reading. */
  applyTo(entry: Entry): Entry {
    const reading = entry.site === null ? undefined : this.#readings.get(entry.id);
    if (!reading) return entry;
    const { seeders } = reading;
    const unregistered = reading.signs === signsOf(entry) ? reading.unregistered : null;
    return entry.seeders === seeders && entry.unregistered === unregistered
      ? entry
      : { ...entry, seeders, unregistered };
  }

  /** Reads those that are longest due. `entries` is the whole list. */
  async readSome(entries: readonly Entry[]): Promise<void> {
    const now = this.#clock.steady();
    if (now < this.#nextRoundAtMs) return;
    if (this.#readings.size > entries.length) {
      const listed = new Set(entries.map(({ id }) => id));
      for (const id of this.#readings.keys()) if (!listed.has(id)) this.#readings.delete(id);
    }
    const due = entries
      .filter(({ site }) => site !== null)
      .map((entry) => {
        const reading = this.#readings.get(entry.id);
        return { entry, atMs: reading?.signs === signsOf(entry) ? reading.dueAtMs : -1 };
      })
      .filter(({ atMs }) => atMs <= now)
      .sort((a, b) => a.atMs - b.atMs)
      .slice(0, ROWS_AT_ONCE);
    this.#nextRoundAtMs = now + due.length * ROUND_GAP_MS;
    // The list is good without the answers.
    await this.read(due.map(({ entry }) => entry)).catch(() => undefined);
  }

  async read(entries: readonly Entry[]): Promise<Map<string, boolean | null>> {
    const verdicts = new Map<string, boolean | null>();
    for (const chunk of chunksOf(entries, ROWS_AT_ONCE)) {
      const byId = new Map(chunk.map((entry) => [entry.id, entry]));
      for (const row of await getRows(this.#session, FIELDS, [...byId.keys()])) {
        const entry = byId.get(textOf(row.hashString).toLowerCase());
        if (!entry || !Array.isArray(row.trackerStats)) continue;
        const trackers = listOf(row.trackerStats).map(recordOf);
        const answers = trackers.map((stats) => answerOf(stats, row.startDate));
        // Just after a pause, the trackers still show as active while they are told of it.
        const unregistered = isAnnouncing(entry.state) || answers.length === 0 ? verdictOf(answers) : null;
        const isUnheard = isAnnouncing(entry.state) && answers.every(({ status }) => status === 'waiting');
        this.#readings.set(entry.id, {
          unregistered,
          seeders: highestOf(trackers.map(({ seederCount }) => seederCount)),
          signs: signsOf(entry),
          dueAtMs: this.#clock.steady() + (isUnheard ? ASK_SOON_MS : ASK_AGAIN_MS),
        });
        verdicts.set(entry.id, unregistered);
      }
    }
    return verdicts;
  }
}
