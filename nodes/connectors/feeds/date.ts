import { iso } from '../../lib/clock.ts';
import { MINUTE } from '../../lib/units.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Hours east of UTC. The American names are those of RFC 822. */
const ZONES = new Map(
  `z+0 ut+0 utc+0 gmt+0 wet+0 west+1 bst+1 cet+1 cest+2 eet+2 eest+3 msk+3 hkt+8 sgt+8 awst+8 jst+9 kst+9 aest+10 aedt+11
  nzst+12 nzdt+13 brt-3 est-5 edt-4 cst-6 cdt-5 mst-7 mdt-6 pst-8 pdt-7 akst-9 akdt-8 hst-10`
    .split(/\s+/)
    .map((zone) => [zone.replace(/[+-].*/, ''), Number(zone.replace(/^[a-z]+/, ''))]),
);
const CHINA_MINUTES = 480;

const TIME = /(?<![\d:+])(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?(?: ?([ap])\.?m\b\.?)?/;
const OFFSET = /^ ?(?:gmt|utc?|z)? ?([+-])(\d{1,2}):?(\d\d)?(?!\d)/;

/** RFC 822 as nearly every feed writes it, with a day that each month has. The runtime reads this much faster. */
const USUAL = new RegExp(
  String.raw`^[a-z]{3}, (?:0[1-9]|1\d|2[0-8]) (?:${MONTHS.join('|')}) 20\d\d \d\d:\d\d:\d\d (?:gmt|[+-]0\d[03]0)$`,
  'i',
);

type Day = [year: number, month: number, day: number];

/** Brings Chinese and compact spellings to the usual one. */
function respell(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\([^()]*\)|(?:星期|[周週])./g, '')
    .trim()
    .replace(
      /^(\d{4})(\d\d)(\d\d)(?:[t ]?(\d\d)(\d\d)(\d\d)?)?(?![\d:])/,
      (_, y, mo, d, h = '00', mi = '00', s = '00') => {
        return `${y}-${mo}-${d} ${h}:${mi}:${s}`;
      },
    )
    .replace(/ ?[年月] ?/g, '-')
    .replace(/[时時点點](\d\d)分?(?:(\d\d)秒)?/, (_, minute, second = '00') => `:${minute}:${second}`)
    .replace(/(上午|凌晨|下午|晚上) ?([\d:]+)/, (_, half, time) => ` ${time} ${/下|晚/.test(half) ? 'pm' : 'am'}`);
}

const fullYear = (year: number): number => (year >= 100 ? year : year + (year < 70 ? 2000 : 1900));

function dayIn(text: string): Day | null {
  const [a, b, c] = (text.match(/\d+/g) ?? []).map(Number);
  if (a === undefined || b === undefined) return null;
  const month = (text.match(/[a-z]{3,}/g) ?? []).map((word) => MONTHS.indexOf(word.slice(0, 3)) + 1).findLast(Boolean);
  if (month) return a > 31 ? [a, month, b] : [fullYear(b), month, a];
  if (c === undefined) return null;
  if (a > 31) return [a, b, c];
  if (b > 12) return [fullYear(c), a, b];
  // With dots the day always comes first. With slashes, 01/02/2024 could be either, and is not guessed.
  return a > 12 || a === b || /\d\. ?\d/.test(text) ? [fullYear(c), b, a] : null;
}

function namedZoneMinutes(text: string, assumedMinutes: number): number {
  const name = text.match(/[a-z]+/g)?.find((word) => ZONES.has(word));
  // China Standard Time shares its letters with the American zone.
  if (name === undefined || (name === 'cst' && assumedMinutes === CHINA_MINUTES)) return assumedMinutes;
  return (ZONES.get(name) ?? 0) * 60;
}

/**
 * An ISO time, or `null` for a date that is unreadable, ambiguous or a placeholder such as the start of 1970. A date
 * without a zone is taken to be `assumedMinutes` east of UTC, never in this machine's zone.
 */
export function readDate(written: string, assumedMinutes = 0): string | null {
  if (written.length > 200) return null;
  const usual = USUAL.test(written) ? Date.parse(written.slice('Mon, '.length)) : NaN;
  if (!Number.isNaN(usual)) return iso(usual);
  if (/^\d{9,10}(?:\.\d+)?$/.test(written)) return iso(Math.round(Number(written) * 1000));
  if (/^1\d{12}$/.test(written)) return iso(Number(written));
  const text = respell(written);
  const time = TIME.exec(text);
  const after = time ? text.slice(time.index + time[0].length) : '';
  const offset = OFFSET.exec(after);
  const day = dayIn(time ? `${text.slice(0, time.index)} ${after.slice(offset?.[0].length ?? 0)}` : text);
  if (!day) return null;

  const [year, month, date] = day;
  const [, hours = '0', minutes = '0', seconds = '0', fraction = '0', half] = time ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const zoneMinutes = offset
    ? (offset[1] === '-' ? -1 : 1) * (Number(offset[2]) * 60 + Number(offset[3] ?? 0))
    : namedZoneMinutes(after, assumedMinutes);
  const midnight = new Date(Date.UTC(year, month - 1, date));
  const exists = midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === date;
  const inRange = year > 1970 && year < 2200 && hour <= 24 && Number(minutes) < 60 && Number(seconds) <= 60;
  if (!exists || !inRange || !(Math.abs(zoneMinutes) <= 14 * 60)) return null;
  const sinceMidnight = (hour * 60 + Number(minutes) - zoneMinutes) * MINUTE + Number(seconds) * 1000;
  return iso(midnight.getTime() + sinceMidnight + Number(fraction.padEnd(3, '0').slice(0, 3)));
}
