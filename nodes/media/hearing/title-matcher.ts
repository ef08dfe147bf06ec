import { hasHan, loadSimplify } from '../../lib/han.ts';
import { memoize } from '../../lib/recent.ts';
import { foldNumbers, isDigits, spellInChinese, spellInEnglish } from './numbers.ts';

/** Text is compared as units: Chinese characters, lower-case words, and numbers in digits. */
export type Units = readonly string[];

export interface Ear {
  /** Folds width, case, accents, traditional characters and numbers. */
  unitsOf: (text: string) => Units;
  /** From 0 to 1: how much what was heard sounds like a title. */
  likeness(heard: Units, title: Units): number;
  /** The same syllable, whatever its tone. */
  homophones(a: string, b: string): boolean;
}

export const ARTICLES = new Set(['the', 'a', 'an']);

/** What a slip costs, where a wholly wrong syllable costs 1. */
const COST = { homophone: 0.06, accent: 0.18, rhyme: 0.5, particle: 0.35 };
const PARTICLES = new Set('的之与和了记');
const MOST_REMEMBERED = 5000;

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

/** English by ear, keeping where the vowels are, which Metaphone forgets. */
const respelled = (word: string): string =>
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

async function build(): Promise<Ear> {
  const [{ polyphonic }, simplified, { doubleMetaphone }, { distance }] = await Promise.all([
    import('pinyin-pro'),
    loadSimplify(),
    import('double-metaphone'),
    import('fastest-levenshtein'),
  ]);

  const soundsOf = memoize(MOST_REMEMBERED, (unit) => {
    const exact = hasHan(unit) ? (polyphonic(unit, { toneType: 'none', type: 'array', v: true })[0] ?? []) : [unit];
    if (unit === '二') exact.push('liang');
    return { exact, blurred: exact.map(blurred), rhymed: exact.map(rhymed) };
  });
  const share = (a: string, b: string, how: 'exact' | 'blurred' | 'rhymed'): boolean =>
    soundsOf(a)[how].some((sound) => soundsOf(b)[how].includes(sound));

  function slip(a: string, b: string): number {
    if (a === b) return 0;
    if (share(a, b, 'exact')) return COST.homophone;
    if (share(a, b, 'blurred')) return COST.accent;
    return share(a, b, 'rhymed') || (PARTICLES.has(a) && PARTICLES.has(b)) ? COST.rhyme : 1;
  }

  function inChinese(heard: Units, title: Units): number {
    const spell = (units: Units): string[] => units.flatMap((unit) => (isDigits(unit) ? spellInChinese(unit) : unit));
    const gap = (unit: string): number => (PARTICLES.has(unit) ? COST.particle : 1);
    const [from, to] = [spell(heard), spell(title)];
    let row = [0];
    for (const unit of to) row.push((row.at(-1) ?? 0) + gap(unit));
    for (const said of from) {
      const next = [(row[0] ?? 0) + gap(said)];
      to.forEach((unit, n) =>
        next.push(
          Math.min((row[n] ?? 0) + slip(said, unit), (row[n + 1] ?? 0) + gap(said), (next[n] ?? 0) + gap(unit)),
        ),
      );
      row = next;
    }
    return 1 - (row.at(-1) ?? 0) / Math.max(from.length, to.length);
  }

  const keysOf = memoize(MOST_REMEMBERED, (phrase) => {
    const said = phrase.split(' ').flatMap((unit) => (isDigits(unit) ? spellInEnglish(unit) : unit));
    const squeezed = (key: (word: string) => string, of: string[]): string =>
      of
        .map(key)
        .join('')
        .replace(/(.)\1+/g, '$1');
    // A recogniser splits and joins words, so each key is made both word by word and of the whole.
    const both = (key: (word: string) => string): string[] => [squeezed(key, said), squeezed(key, [said.join('')])];
    return [[said.join('')], both((word) => doubleMetaphone(word)[0]), both(respelled)];
  });

  function inEnglish(heard: Units, title: Units): number {
    const theirs = keysOf(title.join(' '));
    const ratio = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length, 1);
    const [letters = 0, ...sounds] = keysOf(heard.join(' ')).map((keys, n) =>
      Math.max(...keys.flatMap((key) => (theirs[n] ?? []).map((other) => ratio(key, other)))),
    );
    return 0.25 * letters + 0.45 * Math.max(...sounds) + 0.3 * Math.max(letters, Math.min(...sounds));
  }

  return {
    unitsOf: memoize(MOST_REMEMBERED, (text) => {
      const folded = simplified(text.normalize('NFKC'))
        .toLowerCase()
        .normalize('NFD')
        .replace(/[\u0300-\u036f'’]/g, '')
        .replaceAll('&', ' and ');
      return foldNumbers(folded.match(/\p{Script=Han}|\d+|(?:(?!\p{Script=Han})\p{L})+/gu) ?? []);
    }),
    likeness(heard, title) {
      if (title.some(hasHan)) return inChinese(heard, title);
      return heard.some(hasHan) ? 0 : inEnglish(heard, title);
    },
    homophones: (a, b) => share(a, b, 'exact'),
  };
}

let ear: Promise<Ear> | undefined;

/** The dictionaries take some megabytes, so they are loaded when a family member first speaks. */
export const loadEar = (): Promise<Ear> => (ear ??= build());
