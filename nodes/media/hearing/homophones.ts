// Guesses which characters were meant, for a title of which the recogniser got only the sounds right.
import type { TitleMatcher } from '../title-matcher.ts';

/** `cost` is the higher, the less likely it is. */
interface Guess {
  text: string;
  cost: number;
}

const MOST_PER_SOUND = 20;
/** Each as the logarithm of how much commoner a character has to be to make up for it. */
const COST = { otherTone: 1.5, nearSound: 1.5 };
/** Among the commonest characters, the order says little about titles. */
const RANK_OFFSET = 500;

const byCost = (a: Guess, b: Guess): number => a.cost - b.cost;

function charactersLike(titleMatcher: TitleMatcher, heard: string): Guess[] {
  const { toned, exact, blurred } = titleMatcher.syllablesOf(heard);
  const common = titleMatcher.vocabulary.lexicons.flatMap(({ commonCharacters = '' }) => Array.from(commonCharacters));
  return common
    .flatMap((text, rank) => {
      const own = titleMatcher.syllablesOf(text);
      if (!blurred.includes(own.blurred[0] ?? '')) return [];
      const tone = toned[0]?.at(-1) === own.toned[0]?.at(-1) ? 0 : COST.otherTone;
      return { text, cost: Math.log(rank + RANK_OFFSET) + tone + (exact[0] === own.exact[0] ? 0 : COST.nearSound) };
    })
    .sort(byCost)
    .slice(0, MOST_PER_SOUND);
}

/** Node.js has a dictionary of Chinese, with which it splits text into words. */
function wordsAmong(guesses: Guess[]): Guess[] {
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
  return guesses.filter(({ text }) => segmenter.segment(text).containing(0)?.segment === text);
}

/** Words of two characters, and single characters, that sound like a part of a run of Han characters. Likeliest first. */
export function homophonesIn(
  titleMatcher: TitleMatcher,
  run: readonly string[],
): Record<'words' | 'characters', string[]> {
  const choices = run.map((heard) => charactersLike(titleMatcher, heard));
  const pairs = choices.flatMap((firsts, n) =>
    firsts.flatMap((a) => (choices[n + 1] ?? []).map((b) => ({ text: a.text + b.text, cost: a.cost + b.cost }))),
  );
  const heard = run.join('');
  const unheard = (guesses: Guess[]): string[] =>
    guesses
      .filter(({ text }) => !heard.includes(text))
      .sort(byCost)
      .map(({ text }) => text);
  return { words: unheard(wordsAmong(pairs)), characters: unheard(choices.flat()) };
}
