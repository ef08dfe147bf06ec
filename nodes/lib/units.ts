import { Refusal } from './fault.ts';
import { plain } from './plain.ts';
import { memoize } from './recent.ts';
import { LANGUAGES, type Language } from '../locales/languages.ts';
import { render, t, type Text } from '../locales/text.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const TIME_UNITS: [Text, number][] = [
  [t('words.milliseconds'), 1],
  [t('words.seconds'), SECOND],
  [t('words.minutes'), MINUTE],
  [t('words.hours'), HOUR],
  [t('words.days'), DAY],
  [t('words.weeks'), 7 * DAY],
  [t('words.months'), 30 * DAY],
  [t('words.years'), 365 * DAY],
];

const unitsIn = memoize(
  Infinity,
  (language) =>
    new Map(
      TIME_UNITS.flatMap(([words, ms]) =>
        render(words, language as Language)
          .split(', ')
          .map((word) => [word, ms]),
      ),
    ),
);

/** English is looked at first, and is mostly enough. */
function timeUnitOf(word: string): number {
  const language = LANGUAGES.find((each) => unitsIn(each).has(word));
  return unitsIn(language ?? 'en').get(word) ?? NaN;
}

const tidy = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).normalize('NFKC').trim().toLowerCase() : '';

const shown = (value: unknown): string => plain(typeof value === 'string' ? value : String(JSON.stringify(value)), 40);

/** A decimal point or comma. `1,500` could be either a fraction or thousands, so it is not read. */
export function decimal(text: string): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return NaN;
  if (/^\d{1,3}(,\d{3}){2,}$|^\d{1,3}(,\d{3})+\.\d+$/.test(text)) return Number(text.replaceAll(',', ''));
  return /^(\d+([.,]\d+)?|\.\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}

/** Bytes for `20 GB`, `20GiB`, `1,5 TB` or a bare number of bytes. `setting` names the value in the refusal. */
export function parseSize(value: unknown, setting: string): number {
  const [, digits = '', prefix = '', binary] =
    /^([\d.,]+)\s*(?:([kmgtp])(i)?)?(?:b|bytes?|字节)?$/.exec(tidy(value)) ?? [];
  const power = prefix === '' ? 0 : 'kmgtp'.indexOf(prefix) + 1;
  const bytes = Math.round(decimal(digits) * (binary ? 1024 : 1000) ** power);
  if (Number.isSafeInteger(bytes)) return bytes;
  throw new Refusal('bad_size', t('common.badSize', { setting, value: shown(value) }));
}

/** Milliseconds for `90d`, `5 minutes`, `7天` or `1h 30m`. Only zero may go without a unit. */
export function parseDuration(value: unknown, setting: string): number {
  const text = tidy(value);
  if (text === '0') return 0;
  const parts = text.length > 60 ? [] : [...text.matchAll(/([\d.,]+)\s*([^\d\s.,]+)\s*/gy)];
  const whole = parts.length > 0 && parts.map(([part]) => part).join('') === text;
  const ms = parts.reduce((sum, [, digits = '', unit = '']) => {
    return sum + decimal(digits) * timeUnitOf(unit);
  }, 0);
  if (whole && ms <= 1000 * 365 * DAY) return Math.round(ms);
  throw new Refusal('bad_duration', t('common.badDuration', { setting, value: shown(value) }));
}

/** Three significant digits in decimal units, the same in every language. */
export function formatSize(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB', 'PB'];
  let power = 0;
  while (power < units.length - 1 && Math.abs(bytes) / 1000 ** power >= 999.5) power += 1;
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`;
}

export function formatDuration(ms: number): Text {
  const rounded = (unitMs: number) => ({ n: Math.round(ms / unitMs) });
  if (ms >= 2 * DAY) return t('common.days', rounded(DAY));
  if (ms >= 2 * HOUR) return t('common.hours', rounded(HOUR));
  return ms >= 2 * MINUTE ? t('common.minutes', rounded(MINUTE)) : t('common.seconds', rounded(SECOND));
}

/** As `2027-01-05 21:00 UTC`, in this machine's time zone. Swedish is the locale that writes it so. */
export const formatTime = (ms: number): string =>
  new Date(ms).toLocaleString('sv', {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
