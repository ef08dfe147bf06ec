import { Refusal } from './fault.ts';
import { count, words } from './words.ts';
import { plain } from './plain.ts';
import type { Text } from '../locales/text.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const TIME_UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?|毫秒)$/, 1],
  [/^(s|secs?|seconds?|秒[钟鐘]?)$/, SECOND],
  [/^(m|mins?|minutes?|分[钟鐘]?)$/, MINUTE],
  [/^(h|hrs?|hours?|[个個]?小[时時]|[时時])$/, HOUR],
  [/^(d|days?|天|日)$/, DAY],
  [/^(w|wks?|weeks?|[周週]|[个個]?星期)$/, 7 * DAY],
  [/^(mo|months?|[个個]?月)$/, 30 * DAY],
  [/^(y|yrs?|years?|年)$/, 365 * DAY],
];

const tidy = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).normalize('NFKC').trim().toLowerCase() : '';

const shown = (value: unknown): string => plain(typeof value === 'string' ? value : String(JSON.stringify(value)), 40);

/** A decimal point or comma. `1,500` could be either a fraction or thousands, so it is not read. */
function decimal(text: string): number {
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
  throw new Refusal(
    'bad_size',
    `${setting}: "${shown(value)}" is not a clear size; write it like 20 GB, 1500 MB or 1.5 TiB.`,
    `${setting}：“${shown(value)}”不是明确的大小，请写成 20 GB、1500 MB 或 1.5 TiB。`,
  );
}

/** Milliseconds for `90d`, `5 minutes`, `7天` or `1h 30m`. Only zero may go without a unit. */
export function parseDuration(value: unknown, setting: string): number {
  const text = tidy(value);
  if (text === '0') return 0;
  const parts = text.length > 60 ? [] : [...text.matchAll(/([\d.,]+)\s*([^\d\s.,]+)\s*/gy)];
  const whole = parts.length > 0 && parts.map(([part]) => part).join('') === text;
  const ms = parts.reduce((sum, [, digits = '', unit = '']) => {
    return sum + decimal(digits) * (TIME_UNITS.find(([names]) => names.test(unit))?.[1] ?? NaN);
  }, 0);
  if (whole && ms <= 1000 * 365 * DAY) return Math.round(ms);
  throw new Refusal(
    'bad_duration',
    `${setting}: "${shown(value)}" is not a duration; write it with a unit, like 30s, 5 minutes or 90d.`,
    `${setting}：“${shown(value)}”不是时长，请带上单位，例如 30秒、5分钟 或 90天。`,
  );
}

/** Three significant digits in decimal units, the same in both languages. */
export function formatSize(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB', 'PB'];
  let power = 0;
  while (power < units.length - 1 && Math.abs(bytes) / 1000 ** power >= 999.5) power += 1;
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`;
}

export function formatDuration(ms: number): Text {
  const say = (unit: number, en: string, zh: string): Text => {
    const n = Math.round(ms / unit);
    return words(count(n, en), `${n} ${zh}`);
  };
  if (ms >= 2 * DAY) return say(DAY, 'day', '天');
  if (ms >= 2 * HOUR) return say(HOUR, 'hour', '小时');
  return ms >= 2 * MINUTE ? say(MINUTE, 'minute', '分钟') : say(SECOND, 'second', '秒');
}
