import { DAY, HOUR, MINUTE, SECOND, parseDuration } from '../../lib/units.ts';
import type { NumberWords } from '../../locales/grammar.ts';
import type { Words } from './words.ts';

export interface NumberRead {
  value: number;
  end: number;
}

const valueIn = (table: Readonly<Record<string, number>> | undefined, word: string): number | undefined =>
  table && Object.hasOwn(table, word) ? table[word] : undefined;

function readWhole(words: Words, from: number, numbers: NumberWords | undefined): NumberRead | undefined {
  let [total, lastScale, hadZero] = [0, Infinity, false];
  let rest: number | undefined;
  let end = from;
  for (let at = from, word = words.at(at); word && (at === from || word.gap !== ', '); word = words.at(at)) {
    const scale = valueIn(numbers?.scales, word.text);
    const digits = at === from && /^\d+(\.\d+)?$/.test(word.text) ? Number(word.text) : undefined;
    const value = digits ?? valueIn(numbers?.values, word.text);
    at += word.text.length;
    if (word.text === numbers?.joiner && total > 0 && rest === undefined) continue;
    if (scale !== undefined && scale < lastScale)
      [total, rest, lastScale] = [total + (rest ?? 1) * scale, undefined, scale];
    else if (value === undefined) break;
    else if (rest === undefined || (rest === 0 && total > 0)) [hadZero, rest] = [rest === 0, value];
    else if (/^\D/.test(words.at(from)?.text ?? '') && rest >= 20 && rest % 10 === 0 && value < 10) rest += value;
    else break;
    end = at;
  }
  const place = numbers?.dropsLastScale && total > 0 && !hadZero ? lastScale / 10 : 1;
  return end > from ? { value: total + (rest ?? 0) * place, end } : undefined;
}

/** The longest number that starts here, in digits or words: "2.5", "a hundred and eighty", 二点五. */
export function readNumber(words: Words, from: number, numbers: NumberWords | undefined): NumberRead | undefined {
  const whole = readWhole(words, from, numbers);
  const point = words.at(whole?.end ?? from)?.text;
  if (point === undefined || point !== numbers?.point) return whole;
  let [decimals, end] = ['', (whole?.end ?? from) + point.length];
  for (let word = words.at(end); word; word = words.at(end)) {
    const digit = /^\d+$/.test(word.text) ? word.text : String(valueIn(numbers.values, word.text) ?? '');
    if (digit === '') break;
    [decimals, end] = [decimals + digit, end + word.text.length];
  }
  const value = Number(`${whole?.value ?? 0}.${decimals}`);
  return decimals === '' || Number.isNaN(value) ? whole : { value, end };
}

/** As a `where` takes it, and an approver reads it. */
export function durationText(ms: number): string {
  const units = Object.entries({ d: DAY, h: HOUR, m: MINUTE });
  const [name, unit] = units.find(([, each]) => ms % each === 0) ?? ['s', SECOND];
  return `${Math.round(ms / unit)}${name}`;
}

/** Unlike `formatSize`, it does not round. */
function sizeText(bytes: number): string {
  const units = Object.entries({ TB: 1e12, GB: 1e9, MB: 1e6 });
  const [name, unit] = units.find(([, each]) => bytes >= each) ?? ['kB', 1e3];
  return `${Math.round(bytes) / unit} ${name}`;
}

/** What the slots of an amount's template add up to. Zero is none, since a limit of zero means no limit. */
export function amountOf(kind: 'duration' | 'size' | 'rate', slots: Record<string, unknown>): string | undefined {
  const { number = 0, half = 0, unit, more = '0' } = slots;
  const amount = (Number(number) + Number(half)) * Number(unit) + parseDuration(more, kind);
  if (!(amount >= 1 && amount <= (kind === 'duration' ? 100 * 365 * DAY : 1e15))) return undefined;
  return kind === 'duration' ? durationText(amount) : sizeText(amount);
}
