// A number is said, typed and printed in different ways. Both sides of a comparison are folded to digits, and then
// spelled out again in the title's language, since a misheard number is still a sound.
import { HAN_DIGITS, ROMAN, SMALL, TENS } from '../numerals.ts';

export const isDigits = (unit: string | undefined): unit is string => /^\d+$/.test(unit ?? '');

export const isYear = (unit: string | undefined): boolean => /^(19|20)\d\d$/.test(unit ?? '');

type Read = [value: number, next: number];

function belowHundred(units: readonly string[], at: number): Read | undefined {
  const [small, tens] = [SMALL.indexOf(units[at] ?? ''), TENS.indexOf(units[at] ?? '')];
  if (tens < 0) return small < 0 ? undefined : [small, at + 1];
  const ones = SMALL.indexOf(units[at + 1] ?? '');
  return ones > 0 && ones < 10 ? [tens * 10 + 20 + ones, at + 2] : [tens * 10 + 20, at + 1];
}

function englishNumber(units: readonly string[], at: number): Read | undefined {
  const first = belowHundred(units, at);
  if (!first) return undefined;
  const [value, next] = first;
  const scale = units[next] === 'hundred' ? 100 : units[next] === 'thousand' ? 1000 : 0;
  if (scale > 0) {
    const [rest, end] = belowHundred(units, units[next + 1] === 'and' ? next + 2 : next + 1) ?? [0, next + 1];
    return [value * scale + rest, end];
  }
  const year = value === 19 || value === 20 ? belowHundred(units, next) : undefined;
  return year && year[0] >= 10 ? [value * 100 + year[0], year[1]] : first;
}

/** Of Chinese numerals only years are folded: the rest are too often part of a word. */
function hanYear(units: readonly string[], at: number): Read | undefined {
  const digits = units.slice(at, at + 4).map((unit) => HAN_DIGITS.indexOf(unit.replace('〇', '零')));
  if (isYear(digits.join(''))) return [Number(digits.join('')), at + 4];
  // 八七年 and 87年 are 1987, but 12年 is twelve years.
  const short = /^(?:\d\d)-1/.test(digits.join('')) && units[at + 2] === '年' ? digits.slice(0, 2).join('') : undefined;
  if (short) return [Number(short) + (short < '30' ? 2000 : 1900), at + 2];
  return /^[5-9]\d$/.test(units[at] ?? '') && units[at + 1] === '年' ? [1900 + Number(units[at]), at + 1] : undefined;
}

export function foldNumbers(units: readonly string[]): string[] {
  const folded: string[] = [];
  for (let at = 0; at < units.length;) {
    const unit = units[at] ?? '';
    const [value, next] = englishNumber(units, at) ?? hanYear(units, at) ?? [ROMAN.get(unit) ?? unit, at + 1];
    folded.push(String(value));
    at = next;
  }
  return folded;
}

/** A number up to 20 that could count the parts of a series. */
export function smallNumber(unit: string | undefined): number | undefined {
  const value = isDigits(unit) ? Number(unit) : unit === '两' ? 2 : `${HAN_DIGITS}十`.indexOf(unit || '-');
  return value >= 1 && value <= 20 ? value : undefined;
}

export function spellInEnglish(digits: string): string[] {
  const n = Number(digits);
  const spell = (part: number): string[] => (part === 0 ? [] : spellInEnglish(String(part)));
  if (digits.length > 4 || digits.startsWith('0')) return Array.from(digits, (digit) => SMALL[Number(digit)] ?? '');
  if (n < 20) return [SMALL[n] ?? ''];
  if (n < 100) return [TENS[Math.floor(n / 10) - 2] ?? '', ...spell(n % 10)];
  if (n < 1000) return [...spell(Math.floor(n / 100)), 'hundred', ...spell(n % 100)];
  return n % 1000 < 10
    ? [...spell(Math.floor(n / 1000)), 'thousand', ...spell(n % 1000)]
    : [...spell(Math.floor(n / 100)), ...spell(n % 100)];
}

export function spellInChinese(digits: string): string[] {
  const each = Array.from(digits, (digit) => HAN_DIGITS[Number(digit)] ?? '');
  if (/^[1-9]0{3,4}$/.test(digits)) return [each[0] ?? '', digits.length === 4 ? '千' : '万'];
  if (digits.length === 1 || digits.length > 3 || digits.startsWith('0')) return each;
  const places = ['百', '十', ''].slice(-digits.length);
  const spelled = each.map((digit, n) => (digit === '零' ? digit : digit + places[n])).join('');
  return Array.from(spelled.replace(/^一十/, '十').replace(/零+$/, ''));
}
