// How terms sound. Each library is loaded on first use, since the dictionaries take some megabytes.
import { hasHan } from '../lib/han.ts';
import { memoize } from '../lib/recent.ts';

/** Merges the sounds that accents and recognisers confuse: zh/z, ch/c, sh/s, n/l/r, f/h, and -n/-ng. */
const blurred = (syllable: string): string =>
  syllable
    .replace(/^([zcs])h/, '$1')
    .replace(/^[nr]/, 'l')
    .replace(/^hu(?=[aei])|^h(?=u$)/, 'f')
    .replace(/ng$/, 'n')
    .replace(/uo$/, 'o')
    .replace('v', 'u');

/** A term's pinyin, from strict to loose. Each lists every reading, the usual one first. Only `toned` has tones. */
export type Syllables = Record<'toned' | 'exact' | 'blurred', string[]>;

/** Enough for every character in common use. */
const MOST_REMEMBERED = 20_000;

let pinyin: Promise<(term: string) => Syllables> | undefined;

/** A term that is not a Han character stands for its own sound. */
export const loadPinyin = (): Promise<(term: string) => Syllables> =>
  (pinyin ??= import('pinyin-pro').then(({ polyphonic }) =>
    memoize(MOST_REMEMBERED, (term) => {
      const toned = hasHan(term) ? (polyphonic(term, { toneType: 'num', type: 'array', v: true })[0] ?? []) : [];
      const exact = hasHan(term) ? toned.map((syllable) => syllable.replace(/\d$/, '')) : [term];
      if (term === '二') exact.push('liang');
      return { toned, exact, blurred: exact.map(blurred) };
    }),
  ));

/** A rough pronunciation of an English word, a letter for each sound. `S` is "sh" or "ch", and `T` is "th". */
export const englishSounds = (word: string): string =>
  word
    .replace(/^[kg](?=n)|^w(?=r)|^p(?=s)|(?<=m)b$|(?<=[aeiou])gh|(?<=[wrgk])h|(?<=[aeiou])h(?![aeiouy])/g, '')
    .replace(/ph/g, 'f')
    .replace(/cch|ch(?=r)|(?<=s)ch|ck/g, 'k')
    .replace(/t?ch|[sz]h|[cst]i(?=[ao]n|al|ous)|t(?=ure)/g, 'S')
    .replace(/th/g, 'T')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/d?g(?=e[sd]?$)/g, 'j')
    .replace(/qu/g, 'kw')
    .replace(/[cq]/g, 'k')
    .replace(/x/g, 'ks')
    .replace(/(?<=[^aeiou])le(?=s?$)/, 'el')
    .replace(/(?<=[aeiouy][^aeiou]{1,2})e(?=s?$)|(?<=[aeiouy].*[^aeioutd])e(?=d$)/, '')
    .replace(/e[ea]|ie|ey$|y/g, 'i')
    .replace(/oo|ew/g, 'u')
    .replace(/([aeiou])(?:[aeiou]+|w(?![aeiou]))/g, '$1');

export interface Spelling {
  metaphone: (word: string) => string;
  /** From 0 to 1, by edit distance. */
  similarity: (a: string, b: string) => number;
}

export async function loadSpelling(): Promise<Spelling> {
  const [{ doubleMetaphone }, { distance }] = await Promise.all([
    import('double-metaphone'),
    import('fastest-levenshtein'),
  ]);
  return {
    metaphone: (word) => doubleMetaphone(word)[0],
    similarity: (a, b) => 1 - distance(a, b) / Math.max(a.length, b.length, 1),
  };
}
