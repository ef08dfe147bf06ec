// Numbers are folded to digits on both sides of a comparison. To compare sounds they are spelled out again, since a
// misheard number still sounds like the right one.
import { vocabularyOf, type Vocabulary } from './lexicon.ts';

/** Without those of one letter, which are more often words. */
const ROMAN = new Map(Object.entries({ ii: 2, iii: 3, iv: 4, vi: 6, vii: 7, viii: 8, ix: 9 }));
const HAN_DIGITS = '零一二三四五六七八九';

export const isDigits = (term: string | undefined): term is string => /^\d+$/.test(term ?? '');

export const isYear = (term: string | undefined): boolean => /^(19|20)\d\d$/.test(term ?? '');

/** -1 for any other character. */
const hanDigit = (character: string): number => HAN_DIGITS.indexOf(character.replace('两', '二').replace('〇', '零'));

/** A number up to 20 that could count the parts of a series. */
export function smallNumber(term: string | undefined): number | undefined {
  const value = isDigits(term) ? Number(term) : term === '十' ? 10 : hanDigit(term ?? '');
  return value >= 1 && value <= 20 ? value : undefined;
}

type NumberRead = [value: number, next: number];

function belowHundred(terms: readonly string[], at: number, { numbers }: Vocabulary): NumberRead | undefined {
  const value = numbers.get(terms[at] ?? '');
  if (value === undefined || value >= 100) return undefined;
  const ones = numbers.get(terms[at + 1] ?? '') ?? 0;
  return value >= 20 && ones > 0 && ones < 10 ? [value + ones, at + 2] : [value, at + 1];
}

/** Reads "twenty one", "two thousand and one", "2 thousand" and "nineteen eighty four". */
function numberInWords(terms: readonly string[], at: number, vocabulary: Vocabulary): NumberRead | undefined {
  const { numbers, numberJoiners } = vocabulary;
  const first = belowHundred(terms, at, vocabulary);
  const next = first?.[1] ?? at + 1;
  const scale = numbers.get(terms[next] ?? '') ?? 0;
  if (!first && scale < 100) return undefined;
  const value = first?.[0] ?? Number(terms[at]);
  if (scale >= 100 && (first || isDigits(terms[at]))) {
    const [rest, end] = belowHundred(
      terms,
      numberJoiners.has(terms[next + 1] ?? '') ? next + 2 : next + 1,
      vocabulary,
    ) ?? [0, next + 1];
    return [value * scale + rest, end];
  }
  const year = first && (value === 19 || value === 20) ? belowHundred(terms, next, vocabulary) : undefined;
  return year && year[0] >= 10 ? [value * 100 + year[0], year[1]] : first;
}

/** Folds number words and Roman numerals. */
export function foldNumberWords(terms: readonly string[], vocabulary = vocabularyOf()): string[] {
  const folded: string[] = [];
  for (let at = 0; at < terms.length;) {
    const term = terms[at] ?? '';
    const read = numberInWords(terms, at, vocabulary);
    folded.push(String(read?.[0] ?? ROMAN.get(term) ?? term));
    at = read?.[1] ?? at + 1;
  }
  return folded;
}

const hanDigits = (run: string): string => Array.from(run, hanDigit).join('');

/** Folds only the Han numerals that make a year. 八七年 and 87年 are 1987, but 12年 is twelve years. */
export const foldHanYears = (text: string): string =>
  text
    .replace(/(?:一九|二[零〇])[零〇一二三四五六七八九]{2}/g, (year) => ` ${hanDigits(year)} `)
    .replace(/[零〇一二三四五六七八九]{2}(?= ?年)|(?<!\d)[5-9]\d(?= ?年)/g, (year) => {
      const short = isDigits(year) ? year : hanDigits(year);
      return ` ${short < '30' ? 20 : 19}${short} `;
    });

/** Folds every Han numeral, even one that is part of a word. */
export const foldHanNumerals = (text: string): string =>
  text
    .replace(
      /([一二三四五六七八九]?)十([一二三四五六七八九]?)/g,
      (_, tens: string, ones: string) => ` ${hanDigits(tens) || 1}${hanDigits(ones) || 0} `,
    )
    .replace(/[零〇一二两三四五六七八九]+/g, (run) => ` ${hanDigits(run)} `);

/** The English word, since the phonetic keys are English. Its lexicon comes first. */
const wordFor = (value: number): string => [...vocabularyOf().numbers].find(([, each]) => each === value)?.[0] ?? '';

export function spellInWords(digits: string): string[] {
  const n = Number(digits);
  const spell = (part: number): string[] => (part === 0 ? [] : spellInWords(String(part)));
  if (digits.length > 4 || digits.startsWith('0')) return Array.from(digits, (digit) => wordFor(Number(digit)));
  if (n < 20) return [wordFor(n)];
  if (n < 100) return [wordFor(n - (n % 10)), ...spell(n % 10)];
  if (n < 1000) return [...spell(Math.floor(n / 100)), wordFor(100), ...spell(n % 100)];
  return n % 1000 < 10
    ? [...spell(Math.floor(n / 1000)), wordFor(1000), ...spell(n % 1000)]
    : [...spell(Math.floor(n / 100)), ...spell(n % 100)];
}

export function spellInHan(digits: string): string[] {
  const each = Array.from(digits, (digit) => HAN_DIGITS[Number(digit)] ?? '');
  if (/^[1-9]0{3,4}$/.test(digits)) return [each[0] ?? '', digits.length === 4 ? '千' : '万'];
  if (digits.length === 1 || digits.length > 3 || digits.startsWith('0')) return each;
  const places = ['百', '十', ''].slice(-digits.length);
  const spelled = each.map((digit, n) => (digit === '零' ? digit : digit + places[n])).join('');
  return Array.from(spelled.replace(/^一十/, '十').replace(/零+$/, ''));
}
