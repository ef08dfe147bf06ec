import pLimit, { type LimitFunction } from 'p-limit';
import type { SpeedLimits } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { Broadcast } from '../../lib/broadcast.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { afterPolls } from './follow-up.ts';
import type { ControlParts } from './parts.ts';
import { describeLimits } from './speed-wording.ts';
import { keyOf, rowsOn, type TimedLimit } from './tables.ts';

type Setting = keyof SpeedLimits;

interface Watched {
  oneAtATime: LimitFunction;
  limits?: SpeedLimits | undefined;
  /** On the steady clock. */
  readAtMs: number;
}

/** Polls come in bursts while a write is read back. */
const READING_GAP_MS = 2 * SECOND;

export const settingsIn = (limits: Partial<SpeedLimits>): Setting[] =>
  (['down', 'up', 'turtle'] as const).filter((setting) => limits[setting] !== undefined);

/** The downloaders' speed limits: changes them, brings back those that were set for a time, and keeps the last reading. */
export class Speeds {
  readonly changed: Broadcast;
  readonly #parts: ControlParts;
  readonly #watched = new WeakMap<Downloader, Watched>();

  constructor(parts: ControlParts) {
    this.#parts = parts;
    this.changed = new Broadcast(parts.report);
    afterPolls(parts, async (downloader) => {
      const rows = rowsOn(parts, parts.tables.timedLimits, downloader, () => parts.downloaders.all().length === 1);
      const isDue = rows.some(({ periods }) => periods.some(({ dueAt }) => dueAt <= parts.clock.now()));
      if (isDue || (rows.length > 0 && this.#isStale(downloader)))
        await this.#watch(downloader).oneAtATime(() => this.#endPeriods(downloader));
      this.#pollWhenDue(downloader);
      return true;
    });
  }

  /** The last reading. If that is old, a new one is taken, and `changed` tells of it. */
  shown(downloader: Downloader): SpeedLimits | undefined {
    const watched = this.#watch(downloader);
    if (this.#isStale(downloader)) {
      watched.readAtMs = this.#parts.clock.steady();
      this.read(downloader).catch(() => this.#keep(downloader, undefined));
    }
    return watched.limits;
  }

  read(downloader: Downloader): Promise<SpeedLimits> {
    return this.#watch(downloader).oneAtATime(async () => this.#keep(downloader, await downloader.limits()));
  }

  /** Gives the limits afterwards. With `forMs` it rejects, having changed nothing, unless the way back is on disk. */
  set(downloader: Downloader, wanted: Partial<SpeedLimits>, forMs: number | undefined): Promise<SpeedLimits> {
    const { journal, tables } = this.#parts;
    const table = tables.timedLimits;
    return this.#watch(downloader).oneAtATime(async () => {
      const before = await downloader.limits();
      const settings = settingsIn(wanted);
      const rows =
        forMs === undefined
          ? []
          : settings.map((id) => this.#withPeriod(downloader, id, before[id], wanted[id] ?? null, forMs));
      journal.commit(...rows.map((row) => table.put(keyOf(row), row)));
      const after = this.#keep(downloader, await downloader.setLimits(wanted));
      const keys = forMs === undefined ? settings.map((id) => keyOf({ downloader: downloader.name, id })) : [];
      journal.commitOrDefer(
        ...rows.map((row) => table.put(keyOf(row), { ...row, expected: [after[row.id]] })),
        ...keys.filter((key) => table.rows.has(key)).map((key) => table.drop(key)),
      );
      this.#pollWhenDue(downloader);
      return after;
    });
  }

  #withPeriod(
    { name }: Downloader,
    id: Setting,
    present: TimedLimit['original'],
    value: TimedLimit['original'],
    forMs: number,
  ): TimedLimit {
    const { tables, clock } = this.#parts;
    const earlier = tables.timedLimits.rows.get(keyOf({ downloader: name, id }));
    const { original, periods } = earlier?.expected.includes(present) ? earlier : { original: present, periods: [] };
    const dueAt = clock.now() + forMs;
    // A period that ends within the new one will never apply again.
    const outlasting = periods.filter((period) => period.dueAt > dueAt);
    return { downloader: name, id, original, periods: [...outlasting, { value, dueAt }], expected: [present, value] };
  }

  /** Forgets what somebody else has changed, and sets what applies after the periods that are due. */
  async #endPeriods(downloader: Downloader): Promise<void> {
    const { journal, tables, clock, gate } = this.#parts;
    const table = tables.timedLimits;
    const present = this.#keep(downloader, await downloader.limits());
    for (const row of this.#rowsOf(downloader)) {
      const key = keyOf(row);
      const periods = row.periods.filter(({ dueAt }) => dueAt > clock.now());
      if (!row.expected.includes(present[row.id])) journal.commitOrDefer(table.drop(key));
      else if (periods.length < row.periods.length) {
        const { value } = periods.at(-1) ?? { value: row.original };
        if (value !== present[row.id]) {
          const args = { [row.id]: value };
          journal.commitOrDefer(table.put(key, { ...row, expected: [present[row.id], value] }));
          this.#keep(downloader, await downloader.setLimits(args));
          const summary = t('controls.limitsBack', { downloader: downloader.name, limits: describeLimits(args) });
          const call = { door: 'timer', tool: 'speed_limit', args: { downloader: downloader.name, ...args } };
          gate.recordFollowUp(call, { status: 'done', summary });
        }
        journal.commitOrDefer(
          periods.length > 0 ? table.put(key, { ...row, periods, expected: [value] }) : table.drop(key),
        );
      }
    }
  }

  #rowsOf({ name }: Downloader): TimedLimit[] {
    return [...this.#parts.tables.timedLimits.rows.values()].filter(({ downloader }) => downloader === name);
  }

  #pollWhenDue(downloader: Downloader): void {
    for (const { dueAt } of this.#rowsOf(downloader).flatMap(({ periods }) => periods))
      downloader.pollWithin(Math.max(SECOND, dueAt - this.#parts.clock.now()));
  }

  #isStale(downloader: Downloader): boolean {
    return this.#parts.clock.steady() - this.#watch(downloader).readAtMs >= READING_GAP_MS;
  }

  #keep<Limits extends SpeedLimits | undefined>(downloader: Downloader, limits: Limits): Limits {
    const watched = this.#watch(downloader);
    const isNews = JSON.stringify(limits) !== JSON.stringify(watched.limits);
    Object.assign(watched, { limits, readAtMs: this.#parts.clock.steady() });
    if (isNews) this.changed.send();
    return limits;
  }

  #watch(downloader: Downloader): Watched {
    const watched = this.#watched.get(downloader) ?? { oneAtATime: pLimit(1), readAtMs: -Infinity };
    this.#watched.set(downloader, watched);
    return watched;
  }
}
