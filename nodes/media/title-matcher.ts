import { hasHan, loadSimplify } from '../lib/han.ts';
import { memoize } from '../lib/recent.ts';
import { loadPinyin, loadSpelling, respelled, type Syllables } from './sounds.ts';
import { foldText, splitTerms, type Terms } from './terms.ts';
import { wordsOf } from './lexicon.ts';
import { foldHanYears, isDigits, spellInHan, spellInWords } from './numbers.ts';

export interface TitleMatcher {
  /** Folds width, case, accents, traditional characters and numbers. Han numerals stay, except in a year. */
  termsOf: (text: string) => Terms;
  /** From 0 to 1: how much what was heard sounds like a title. */
  likeness(heard: Terms, title: Terms): number;
  /** The same syllable, whatever its tone. */
  homophones(a: string, b: string): boolean;
}

/** What each kind of mishearing costs. A wholly wrong syllable costs 1. */
const COST = { homophone: 0.06, accent: 0.18, rhyme: 0.5, particle: 0.35 };
const PARTICLES = wordsOf('particles');
const MOST_REMEMBERED = 5000;

async function build(): Promise<TitleMatcher> {
  const [syllablesOf, simplify, { metaphone, similarity }] = await Promise.all([
    loadPinyin(),
    loadSimplify(),
    loadSpelling(),
  ]);

  const share = (a: string, b: string, how: keyof Syllables): boolean =>
    syllablesOf(a)[how].some((sound) => syllablesOf(b)[how].includes(sound));

  function substitutionCost(a: string, b: string): number {
    if (a === b) return 0;
    if (share(a, b, 'exact')) return COST.homophone;
    if (share(a, b, 'blurred')) return COST.accent;
    return share(a, b, 'rhymed') || (PARTICLES.has(a) && PARTICLES.has(b)) ? COST.rhyme : 1;
  }

  function bySyllables(heard: Terms, title: Terms): number {
    const spell = (terms: Terms): string[] => terms.flatMap((term) => (isDigits(term) ? spellInHan(term) : term));
    const gap = (term: string): number => (PARTICLES.has(term) ? COST.particle : 1);
    const [from, to] = [spell(heard), spell(title)];
    let row = [0];
    for (const term of to) row.push((row.at(-1) ?? 0) + gap(term));
    for (const said of from) {
      const next = [(row[0] ?? 0) + gap(said)];
      to.forEach((term, n) =>
        next.push(
          Math.min(
            (row[n] ?? 0) + substitutionCost(said, term),
            (row[n + 1] ?? 0) + gap(said),
            (next[n] ?? 0) + gap(term),
          ),
        ),
      );
      row = next;
    }
    return 1 - (row.at(-1) ?? 0) / Math.max(from.length, to.length);
  }

  const keysOf = memoize(MOST_REMEMBERED, (phrase) => {
    const said = phrase.split(' ').flatMap((term) => (isDigits(term) ? spellInWords(term) : term));
    const squeezed = (key: (word: string) => string, of: string[]): string =>
      of
        .map(key)
        .join('')
        .replace(/(.)\1+/g, '$1');
    // A recogniser splits and joins words, so each key is made both word by word and of the whole.
    const both = (key: (word: string) => string): string[] => [squeezed(key, said), squeezed(key, [said.join('')])];
    return [[said.join('')], both(metaphone), both(respelled)];
  });

  function byLetters(heard: Terms, title: Terms): number {
    const theirs = keysOf(title.join(' '));
    const [letters = 0, ...sounds] = keysOf(heard.join(' ')).map((keys, n) =>
      Math.max(...keys.flatMap((key) => (theirs[n] ?? []).map((other) => similarity(key, other)))),
    );
    return 0.25 * letters + 0.45 * Math.max(...sounds) + 0.3 * Math.max(letters, Math.min(...sounds));
  }

  return {
    termsOf: memoize(MOST_REMEMBERED, (text) =>
      splitTerms(foldHanYears(foldText(simplify(text.normalize('NFKC')).replaceAll('&', ' and ')))),
    ),
    likeness(heard, title) {
      if (title.some(hasHan)) return bySyllables(heard, title);
      return heard.some(hasHan) ? 0 : byLetters(heard, title);
    },
    homophones: (a, b) => share(a, b, 'exact'),
  };
}

let titleMatcher: Promise<TitleMatcher> | undefined;

export const loadTitleMatcher = (): Promise<TitleMatcher> => (titleMatcher ??= build());
