import { HAN_DIGITS, ROMAN, SMALL, TENS } from '../numerals.ts';

const NUMBERS = new Map<string, number>([
  ...SMALL.map((word, n): [string, number] => [word, n]),
  ...TENS.map((word, n): [string, number] => [word, 20 + 10 * n]),
  ...ROMAN,
  ['oh', 0],
]);
const SCALES = new Map(Object.entries({ hundred: 100, thousand: 1000 }));
const UNSAID = new Set(['the', 'a', 'an', 'and', 'part', 'point', 'dot', 'from']);

const digit = (character: string): number => HAN_DIGITS.indexOf(character.replace('两', '二').replace('〇', '零'));

/** Lower case, without accents or apostrophes, and with one space wherever there was punctuation. */
export const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();

function withChineseNumbers(text: string): string {
  return text
    .replace(
      /([一二三四五六七八九]?)十([一二三四五六七八九]?)/g,
      (_, tens: string, ones: string) => ` ${10 * (tens ? digit(tens) : 1) + (ones ? digit(ones) : 0)} `,
    )
    .replace(/[零〇一二两三四五六七八九]+/g, (run) => ` ${Array.from(run, digit).join('')} `)
    .replace(/第 *(\d+) *([季集部])/g, (_, n: string, unit: string) =>
      unit === '部' ? ` ${n} ` : ` ${unit === '季' ? 'season' : 'episode'} ${n} `,
    )
    .replace(/(?<=\d{4}) *年的?|(?<=\d) *点(?= *\d)/g, ' ');
}

/**
 * A name as the terms that it is compared by: Latin words, single Chinese characters, and numbers in digits however
 * they were written. A year said in halves gives two terms, so terms are compared joined.
 */
export function termsOf(simplified: string): string[] {
  const found = withChineseNumbers(bare(simplified)).match(/\p{Script=Han}|\d+|[^\p{Script=Han}\d ]+/gu) ?? [];
  const terms: string[] = [];
  /** The last term is a number in words, to which anything below this may still be added. */
  let room = 0;
  for (const word of found.filter((each) => !UNSAID.has(each))) {
    const [n, scale] = [NUMBERS.get(word), SCALES.get(word)];
    if (scale !== undefined && /^\d+$/.test(terms.at(-1) ?? '')) {
      terms.push(String(Number(terms.pop()) * scale));
      room = scale;
      continue;
    }
    if (n !== undefined && n > 0 && n < room) terms.push(String(Number(terms.pop()) + n));
    else terms.push(n === undefined ? word : String(n));
    room = n !== undefined && n >= 20 ? 10 : 0;
  }
  return terms.length > 0 ? terms : found;
}
