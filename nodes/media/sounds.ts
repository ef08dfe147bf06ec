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

/** Also merges aspiration, the hissing sounds, and the glide before a vowel. */
const rhymed = (syllable: string): string =>
  blurred(syllable)
    .replace(/^[zcsjqx]/, 's')
    .replace(/^[ptk]/, (first) => ({ p: 'b', t: 'd', k: 'g' })[first] ?? first)
    .replace(/(?<=.)[iu](?=[aeo])/, '')
    .replace(/[eio]n$/, 'en');

/** A term's pinyin without tones, from strict to loose. Each lists every reading, the usual one first. */
export type Syllables = Record<'exact' | 'blurred' | 'rhymed', string[]>;

/** Enough for every character in common use. */
const MOST_REMEMBERED = 20_000;

let pinyin: Promise<(term: string) => Syllables> | undefined;

/** A term that is not a Han character stands for its own sound. */
export const loadPinyin = (): Promise<(term: string) => Syllables> =>
  (pinyin ??= import('pinyin-pro').then(({ polyphonic }) =>
    memoize(MOST_REMEMBERED, (term) => {
      const exact = hasHan(term) ? (polyphonic(term, { toneType: 'none', type: 'array', v: true })[0] ?? []) : [term];
      if (term === '二') exact.push('liang');
      return { exact, blurred: exact.map(blurred), rhymed: exact.map(rhymed) };
    }),
  ));

/** A phonetic key for English that keeps the places of the vowels, which Metaphone drops. */
export const respelled = (word: string): string =>
  word
    .replace(/^[kg]n/, 'n')
    .replace(/^wr/, 'r')
    .replace(/ph|v/g, 'f')
    .replace(/(?<=[aeiou])gh|(?<=w)h|(?<=[aeiou][^aeiou]{1,2})e(?=s?$)/g, '')
    .replace(/[st]ch|[sc]h|ti(?=on)/g, 'j')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/[cqg]/g, 'k')
    .replace(/x/g, 'ks')
    .replace(/th|d/g, 't')
    .replace(/[aeiouy]+[wh]?/g, 'a');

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
