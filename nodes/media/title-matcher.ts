import { hasHan, loadSimplify } from '../lib/han.ts';
import { memoize } from '../lib/recent.ts';
import { ENGLISH, likenessOf, syllableCost, type Costs } from './likeness.ts';
import { englishSounds, loadPinyin, loadSpelling, type Syllables } from './sounds.ts';
import { foldText, splitTerms, type Terms } from './terms.ts';
import { respell } from '../locales/heard-with.ts';
import type { Language } from '../locales/languages.ts';
import { vocabularyOf, type Vocabulary } from './lexicon.ts';
import { foldHanYears, isDigits, spellInHan, spellInWords } from './numbers.ts';

/** `termsOf`, for a caller that needs no sounds. */
export const titleTerms = (text: string, simplify: (text: string) => string, vocabulary = vocabularyOf()): Terms =>
  splitTerms(
    foldHanYears(foldText(simplify(respell(text.normalize('NFKC'), vocabulary.language)).replaceAll('&', ' and '))),
    vocabulary,
  );

export interface TitleMatcher {
  vocabulary: Vocabulary;
  /** Folds width, case, accents, traditional characters and numbers. Han numerals stay, except in a year. */
  termsOf: (text: string) => Terms;
  /** Up to 1: how much what was heard sounds like a title. */
  likeness(heard: Terms, title: Terms): number;
  syllablesOf: (term: string) => Syllables;
}

/** A particle is easily dropped, or swapped for another. */
const PARTICLE_COST = { gap: 0.35, swap: 0.5 };
/** Any two English phrases are about this alike, since sounds are few. */
const LIKENESS_BY_CHANCE = 0.25;
const MOST_REMEMBERED = 5000;

async function build(vocabulary: Vocabulary): Promise<TitleMatcher> {
  const { particles, abbreviations } = vocabulary;
  const [syllablesOf, simplify, { similarity }] = await Promise.all([loadPinyin(), loadSimplify(), loadSpelling()]);

  const costOfPair = memoize(10 * MOST_REMEMBERED, (pair) => {
    const [a = '', b = ''] = pair.split(' ');
    const most = particles.has(a) && particles.has(b) ? PARTICLE_COST.swap : Infinity;
    return Math.min(most, syllableCost(syllablesOf(a), syllablesOf(b)));
  });
  const chinese: Costs = {
    swap: (a, b) => (a === b ? 0 : costOfPair(`${a} ${b}`)),
    gap: (term) => (particles.has(term) ? PARTICLE_COST.gap : 1.15),
  };
  const inHan = (terms: Terms): Terms => terms.flatMap((term) => (isDigits(term) ? spellInHan(term) : term));

  /** Without spaces, since a recogniser splits and joins words. Han characters count as their pinyin. */
  const spellingOf = memoize(MOST_REMEMBERED, (phrase) => {
    const words = phrase.split(' ').flatMap((term) => {
      if (isDigits(term)) return spellInWords(term);
      return (
        abbreviations.get(term) ?? syllablesOf(term).exact[0]?.replace(/^x(?=[iu])/, hasHan(term) ? 'sh' : 'x') ?? term
      );
    });
    const sounds = words.map(englishSounds).join('');
    return { letters: words.join(''), sounds: sounds.replace(/(.)\1+/g, '$1') };
  });

  function byLetters(heard: Terms, title: Terms): number {
    const [ours, theirs] = [spellingOf(heard.join(' ')), spellingOf(title.join(' '))];
    const sounds = (likenessOf(ours.sounds, theirs.sounds, ENGLISH) - LIKENESS_BY_CHANCE) / (1 - LIKENESS_BY_CHANCE);
    const letters = similarity(ours.letters, theirs.letters);
    return 0.85 * Math.max(sounds, letters) + 0.15 * Math.min(sounds, letters);
  }

  return {
    vocabulary,
    termsOf: memoize(MOST_REMEMBERED, (text) => titleTerms(text, simplify, vocabulary)),
    likeness(heard, title) {
      if (!title.some(hasHan)) return heard.every(hasHan) ? 0 : byLetters(heard, title);
      const bySyllables = likenessOf(inHan(heard), inHan(title), chinese);
      // A recogniser may write part of a Chinese title in Latin letters.
      const isMixed = heard.some(hasHan) && heard.some((term) => /^[a-z]/.test(term));
      return isMixed ? Math.max(bySyllables, byLetters(heard, title)) : bySyllables;
    },
    syllablesOf,
  };
}

const titleMatchers = new Map<Vocabulary, Promise<TitleMatcher>>();

/** To read what a person says, give their language. */
export function loadTitleMatcher(language?: Language): Promise<TitleMatcher> {
  const vocabulary = vocabularyOf(language);
  const titleMatcher = titleMatchers.get(vocabulary) ?? build(vocabulary);
  titleMatchers.set(vocabulary, titleMatcher);
  return titleMatcher;
}
