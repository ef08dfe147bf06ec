import * as Type from '@sinclair/typebox';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import type { Table } from '../../core/journal/table.ts';
import { dayOf } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments, Nullable } from '../../lib/schema.ts';
import { DAY, formatSize } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { DOWNLOADER_ARGUMENT } from '../torrents/view.ts';
import type { QuotaParts } from './parts.ts';
import { visibleQuotas } from './status.ts';

export const UseSample = Type.Object({
  /** In UTC, as `2026-12-25`. */
  day: Type.String(),
  usedBytes: Type.Number(),
  freeBytes: Nullable(Type.Number()),
});
export type UseSample = Type.Static<typeof UseSample>;

export interface Forecast {
  kind: 'downloader' | 'quota';
  name: string;
  /** Each is from the first poll of its day. */
  samples: UseSample[];
  /** At this moment; `null` if that is not known. */
  freeBytes: number | null;
  /** How fast the free space shrinks; `null` without enough history. */
  bytesPerDay: number | null;
  /** `null` also when it is not filling up. */
  daysUntilFull: number | null;
  fullOn: string | null;
}

const WINDOW_DAYS = 30;
const FEWEST_SAMPLES = 3;
const HORIZON_DAYS = 3650;

const recent = (samples: readonly UseSample[], now: number): UseSample[] =>
  samples.filter(({ day }) => day > dayOf(now - WINDOW_DAYS * DAY) && day <= dayOf(now));

/** Fits a straight line to the free space by least squares, and extends it from the last sample. */
export function extrapolate(
  samples: readonly UseSample[],
  now: number,
  freeNow: number | null = null,
): Pick<Forecast, 'bytesPerDay' | 'daysUntilFull' | 'fullOn'> {
  const today = Math.floor(now / DAY);
  const points = samples.flatMap(({ day, freeBytes }) =>
    freeBytes === null ? [] : [{ x: Date.parse(day) / DAY - today, y: freeBytes }],
  );
  const last = points.at(-1);
  if (!last || points.length < FEWEST_SAMPLES) return { bytesPerDay: null, daysUntilFull: null, fullOn: null };
  const sum = (term: (point: { x: number; y: number }) => number): number =>
    points.reduce((total, point) => total + term(point), 0);
  const meanX = sum(({ x }) => x) / points.length;
  const bytesPerDay = Math.round(sum(({ x, y }) => (meanX - x) * (y - last.y)) / sum(({ x }) => (x - meanX) ** 2)) || 0;
  const { x, y } = freeNow === null ? last : { x: 0, y: freeNow };
  const days = y === 0 ? 0 : bytesPerDay > 0 ? Math.max(0, Math.floor(x + y / bytesPerDay)) : Infinity;
  if (days > HORIZON_DAYS) return { bytesPerDay, daysUntilFull: null, fullOn: null };
  return { bytesPerDay, daysUntilFull: days, fullOn: dayOf(now + days * DAY) };
}

/** One sample a day for each downloader and each quota. */
export class UseHistory {
  readonly #parts: QuotaParts;
  readonly #table: Table<UseSample[]>;
  readonly #sampling = new Set<Downloader>();

  constructor(parts: QuotaParts, table: Table<UseSample[]>) {
    this.#parts = parts;
    this.#table = table;
    parts.downloaders.polled.listen(({ downloader, snapshot }) => {
      if (!snapshot || this.#sampling.has(downloader) || !this.#isDue(`downloader/${downloader.name}`)) return;
      this.#sampling.add(downloader);
      this.#sample(downloader)
        .finally(() => this.#sampling.delete(downloader))
        .catch(parts.report);
    });
  }

  /** The trend comes from the daily samples alone. It is followed from the present free space, if that is given. */
  forecast(kind: Forecast['kind'], name: string, freeBytes: number | null = null): Forecast {
    const now = this.#parts.clock.now();
    const samples = recent(this.#table.rows.get(`${kind}/${name}`) ?? [], now).map((sample) => ({ ...sample }));
    return { kind, name, samples, freeBytes, ...extrapolate(samples, now, freeBytes) };
  }

  #isDue(key: string): boolean {
    const today = dayOf(this.#parts.clock.now());
    return !this.#table.rows.get(key)?.some(({ day }) => day === today);
  }

  async #sample(downloader: Downloader): Promise<void> {
    const { quotas, clock, closing } = this.#parts;
    const freeBytes = await downloader.probe.freeSpace().catch(() => null);
    await Promise.all(quotas.all.map((quota) => quotas.measure(quota)));
    if (closing.aborted) return;
    let usedBytes = 0;
    for (const entry of downloader.snapshot?.entries.values() ?? [])
      usedBytes += (entry.sizeBytes ?? 0) - (entry.remainingBytes ?? 0);
    const readings = [
      { key: `downloader/${downloader.name}`, usedBytes, freeBytes },
      ...quotas.all
        .map((quota) => quotas.useOf(quota))
        .map((use) => ({ key: `quota/${use.name}`, usedBytes: use.usedBytes, freeBytes: use.remainingBytes })),
    ];
    const changes = readings
      .filter(({ key }) => this.#isDue(key))
      .map(({ key, ...reading }) => {
        // Trimmed by count and not by date, so that a wrong clock does not erase the history.
        const samples = [...(this.#table.rows.get(key) ?? []), { day: dayOf(clock.now()), ...reading }].slice(
          -2 * WINDOW_DAYS,
        );
        return this.#table.put(
          key,
          samples.sort((a, b) => a.day.localeCompare(b.day)),
        );
      });
    this.#parts.journal.commitOrDefer(...changes);
  }
}

function describe({ kind, name, bytesPerDay, daysUntilFull, fullOn }: Forecast): Text {
  const shown = plain(name, 60);
  const what = kind === 'quota' ? t('quotas.named', { name: shown }) : shown;
  if (bytesPerDay === null) return t('quotas.tooLittleHistory', { what });
  if (daysUntilFull === null) return t('quotas.notFillingUp', { what });
  const pace = formatSize(Math.max(0, bytesPerDay));
  return t('quotas.fullBy', { what, date: String(fullOn), days: daysUntilFull, pace });
}

export const diskForecast = defineReadTool({
  name: 'disk_forecast',
  description: 'Gives daily use over the last 30 days, and the date by which each disk and quota will be full.',
  effect: 'read',
  schema: Arguments({ downloader: DOWNLOADER_ARGUMENT }),
  async run({ downloader }, context, parts: QuotaParts & { useHistory: UseHistory }) {
    const chosen = context.principal.ownOnly ? [] : parts.downloaders.select(downloader);
    const quotas = downloader === undefined ? visibleQuotas(parts, context) : [];
    const free = await Promise.all(
      chosen.map(({ fault, probe }) => (fault ? Promise.resolve(null) : probe.freeSpace().catch(() => null))),
    );
    const data = [
      ...chosen.map(({ name }, index) => parts.useHistory.forecast('downloader', name, free[index])),
      ...quotas.map((quota) =>
        parts.useHistory.forecast('quota', quota.name, parts.quotas.useOf(quota).remainingBytes),
      ),
    ];
    return { status: 'done', summary: sentences(...data.map(describe)), data };
  },
});
