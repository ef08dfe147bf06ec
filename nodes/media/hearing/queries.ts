import { hasHan } from '../../lib/han.ts';
import { LANGUAGE_PACKS } from '../../locales/languages.ts';
import type { Vocabulary } from '../lexicon.ts';
import { isDigits, smallNumber, spellInWords } from '../numbers.ts';
import type { Terms } from '../terms.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import { homophonesIn } from './homophones.ts';
import { joinTerms, type Sentence, type Span } from './sentence.ts';

/** A sentence with no cue and more content terms than this is conversation, not a title. */
const LONGEST_UNASKED = 12;
/** The most terms of a title that is made of everyday words. */
const LONGEST_EVERYDAY = 4;
const LONGEST_GUESSED = 8;
const isUnsearched = (term: string): boolean =>
  Object.values(LANGUAGE_PACKS).some(({ releases }) => releases?.unsearched?.includes(term));

/** Names differ in their punctuation and in how they number a sequel, so those are left out. */
export function queryForName(name: string): string {
  const terms = name.replace(/['’]\w*/g, '').split(hasHan(name) ? /[^\p{L}]+/u : /[^\p{L}\p{N}]+/u);
  const distinctive = terms.filter((term) => !isUnsearched(term.toLowerCase()) && !/^(?:\d?|[IVX]+)$/i.test(term));
  return (distinctive.length > 0 ? distinctive : terms).join(' ').trim();
}

/** Takes from each list in turn. */
function interleaved<Item>(lists: readonly Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, n) => lists.flatMap((list) => list.slice(n, n + 1))).flat();
}

/**
 * Pairs of characters find few releases, and single ones survive more mishearing. When every character is wrong, only
 * a guess at the right ones can find the title. `doubtOf` is 0 for a term that is surely no part of the request's wording.
 */
function hanFragments(titleMatcher: TitleMatcher, terms: Terms, doubtOf: (n: number) => number): string[] {
  const places = terms.map((_term, n) => n);
  const fromBothEnds = [...new Set(interleaved([places.toReversed(), places]))];
  const pairs = fromBothEnds
    .map((n) => Math.min(n, terms.length - 2))
    .sort((a, b) => doubtOf(a) + doubtOf(a + 1) - doubtOf(b) - doubtOf(b + 1))
    .map((n) => `${terms[n]}${terms[n + 1]}`)
    .filter((pair) => /^\p{Script=Han}{2}$/u.test(pair));
  const singles = fromBothEnds
    .sort((a, b) => doubtOf(a) - doubtOf(b))
    .map((n) => terms[n] ?? '')
    .filter((term) => hasHan(term) || term.length > 2);
  const own = terms.filter((_term, n) => doubtOf(n) === 0);
  const { words, characters } = homophonesIn(titleMatcher, own.slice(-LONGEST_GUESSED));
  const [first, second, ...others] = new Set(pairs);
  // The second pair is not sent if its first character has found all that there is.
  const opening = [first, second?.[0], second].filter((query) => query !== undefined);
  const fresh = singles.filter((single) => !opening.includes(single));
  return [...opening, ...fresh.slice(0, 3), ...interleaved([words, fresh.slice(3), characters, others])];
}

/** A misheard word mostly keeps its beginning or its end. */
function wordFragments(content: Terms, { abbreviations, language }: Vocabulary): string[] {
  const longest = content
    .map((word) => abbreviations.get(word) ?? word)
    .filter((word) => word.length > 2)
    .sort((a, b) => b.length - a.length);
  const joined = content.length > 1 && content.length < 4 && !content.some(isDigits) ? [content.join('')] : [];
  const stems = longest.slice(0, 3).map((word) => word.replace(/(?<=...)s$/, ''));
  const ends = longest.map((word) => [word.slice(0, 3), word.slice(word.length > 5 ? -4 : -3)]);
  const middles = longest.map((word) => Array.from(word.slice(3), (_, n) => word.slice(n + 1, n + 4)));
  const numbers = longest.length === 0 ? content.filter(isDigits) : [];
  // A title that is one number is written in the asker's language, or in English: "Sieben", "Seven".
  const own = language === 'en' ? [] : Object.entries(LANGUAGE_PACKS[language].lexicon?.numbers ?? {});
  const spelled = [
    ...own.filter(([, value]) => numbers.includes(String(value))).map(([word]) => word),
    ...numbers.flatMap(spellInWords),
  ];
  return [
    ...stems,
    ...spelled,
    ...(longest.length === 0 ? joined : []),
    ...interleaved(ends),
    ...joined,
    ...interleaved(middles),
  ];
}

/**
 * Queries for a span: all of it, and then its fragments. A sequel's number is left out, since names write it in many
 * ways.
 */
function queriesOfSpan(titleMatcher: TitleMatcher, { terms, senses, misheard }: Sentence, [from, end]: Span): string[] {
  const to = end - from > 1 && smallNumber(terms[end - 1]) ? end - 1 : end;
  const own = terms.slice(from, to);
  const doubtOf = (n: number): number => (senses[from + n] !== 'content' ? 2 : Number(misheard[from + n]));
  const content = own.filter((term, n) => doubtOf(n) < 2 && !hasHan(term));
  const words = content.filter((term) => !smallNumber(term));
  const inLetters = [
    (words.length > 0 ? words : content).join(' '),
    ...wordFragments(content, titleMatcher.vocabulary),
  ];
  if (!own.some(hasHan)) return inLetters;
  const inHan = hanFragments(titleMatcher, own, doubtOf);
  return [joinTerms(own).text, ...interleaved([words.some((word) => word.length > 3) ? inLetters : [], inHan])];
}

/** One character is seldom a whole title. More often the rest of it is everyday words: 少年的你. */
function widened({ terms, senses }: Sentence, [from, to]: Span): Span {
  if (to - from > 1 || !hasHan(terms[from] ?? '')) return [from, to];
  const fits = (n: number): number => Number(hasHan(terms[n] ?? '') && senses[n] !== 'cue');
  return [from - fits(from - 1), to + fits(to) + fits(to) * fits(to + 1)];
}

/** For a sentence without content. A title can be a year, or all everyday words. */
function everydayQueries({ terms, senses, hints, asks, isChatter }: Sentence): string[] {
  const years = hints.flatMap((hint) => (hint.kind === 'year' ? String(hint.value) : []));
  if (years.length > 0 || isChatter) return years;
  const said = terms.filter((term) => !smallNumber(term));
  const whole = said.length > 0 && said.length <= LONGEST_EVERYDAY ? [joinTerms(said).text] : [];
  if (!asks) return whole;
  const rest = terms.filter((term, n) => n > senses.indexOf('cue') && senses[n] !== 'cue' && !smallNumber(term));
  const fillers = rest.filter((term) => senses[terms.lastIndexOf(term)] === 'filler').reverse();
  return [...(rest.some(hasHan) ? [rest.slice(-2).join(''), ...fillers] : fillers).slice(0, 3), ...whole];
}

/**
 * What to ask indexers, which match literally, for a title that may be misheard. The likeliest to find it come first.
 * The last is empty and lists the latest releases.
 */
export function queriesFor(titleMatcher: TitleMatcher, sentence: Sentence): string[] {
  const { senses, misheard, stretches, hints, asks, misheardCues } = sentence;
  const content = senses.filter((sense, n) => sense === 'content' && !misheard[n]).length;
  if (!asks && misheardCues.length === 0 && (content > LONGEST_UNASKED || stretches.length > 3)) return [];
  if (stretches.length === 0) return everydayQueries(sentence);
  const years = hints.flatMap((hint) => (hint.kind === 'year' ? String(hint.value) : []));
  const [first = [], ...others] = stretches
    .slice(0, 3)
    .map((span) => queriesOfSpan(titleMatcher, sentence, widened(sentence, span)));
  const [whole = '', ...fragments] = new Set(first);
  const rest = [...fragments.slice(0, 2), ...years, ...interleaved([...others, fragments.slice(2)])];
  return [...new Set([whole, ...rest, ''])];
}
