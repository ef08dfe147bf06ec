import { hasHan } from '../../lib/han.ts';
import type { Terms } from '../terms.ts';
import { isDigits, smallNumber, spellInWords } from '../numbers.ts';
import { joinTerms, type Sentence } from './sentence.ts';

/** The number of queries in each round. They are sent together, and a later round only while no title is certain. */
const ROUNDS = [1, 4, 4];
/** A sentence with no cue and more content terms than this is conversation, not a title. */
const LONGEST_UNASKED = 12;

/** Takes from each list in turn. */
function interleaved(lists: readonly string[][]): string[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, n) => lists.flatMap((list) => list[n] ?? [])).flat();
}

/** Pairs that do not overlap come first, so that one wrong character spoils as few queries as it can. */
function hanFragments(terms: Terms, isContent: (n: number) => boolean): string[] {
  const pairs = terms.slice(1).map((term, n) => ({ text: `${terms[n]}${term}`, n }));
  const rank = ({ n }: { n: number }): number =>
    (isContent(n) && isContent(n + 1) ? 0 : 2) + (n === 0 || n === terms.length - 2 ? -1 : n % 2);
  const best = pairs
    .filter(({ text }) => /^\p{Script=Han}+$/u.test(text))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ text }) => text);
  const singles = terms.filter((term, n) => isContent(n) && (hasHan(term) || term.length > 2));
  const ends = interleaved([singles, singles.toReversed()]);
  return [...best.slice(0, 4), ...ends];
}

/** A misheard word mostly keeps its beginning or its end. */
function wordFragments(content: Terms): string[] {
  const longest = content.filter((word) => word.length > 2).sort((a, b) => b.length - a.length);
  const joined = content.length > 1 && content.length < 4 && !content.some(isDigits) ? [content.join('')] : [];
  const stems = longest.slice(0, 3).map((word) => word.replace(/(?<=...)s$/, ''));
  const pieces = longest.map((word) => (word.length > 5 ? [word.slice(0, 4), word.slice(-4)] : []));
  const short = longest.flatMap((word) => [word.slice(0, 3), word.slice(-3)]);
  const spelled = longest.length === 0 ? content.filter(isDigits).flatMap(spellInWords) : [];
  return [...stems, ...spelled, ...joined, ...interleaved(pieces), ...short];
}

/**
 * Queries for a span: all of it, and then its fragments. A sequel's number is left out, since names write it in many
 * ways.
 */
function queriesFor({ terms, senses }: Sentence, [from, end]: readonly [number, number]): string[] {
  const to = end - from > 1 && smallNumber(terms[end - 1]) ? end - 1 : end;
  const own = terms.slice(from, to);
  const isContent = (n: number): boolean => senses[from + n] === 'content';
  if (own.some(hasHan)) return [joinTerms(own).text, ...hanFragments(own, isContent)];
  const content = own.filter((_term, n) => isContent(n));
  const words = content.filter((term) => !smallNumber(term));
  return [(words.length > 0 ? words : content).join(' '), ...wordFragments(content)];
}

/**
 * What to ask indexers, which match literally, for a title that may be misheard: at most ten queries, in rounds. The
 * last query is empty and lists the latest releases, the only chance when every character is wrong.
 */
export function queryRounds(sentence: Sentence): string[][] {
  const { terms, senses, stretches, hints, asks } = sentence;
  const years = hints.flatMap((hint) => (hint.kind === 'year' ? String(hint.value) : []));
  const content = senses.filter((sense) => sense === 'content').length;
  if (!asks && (content > LONGEST_UNASKED || stretches.length > 2)) return [];
  if (content === 0) {
    // A title can be a year, or all everyday words.
    const rest = asks ? terms.slice(senses.indexOf('cue')).filter((_term, n, all) => n > 0 && all.length < 8) : [];
    const said = rest.filter((term) => !smallNumber(term));
    const queries = years.length > 0 ? years : said.some(hasHan) ? [said.slice(-2).join('')] : said.slice(0, 3);
    return queries.length > 0 ? [queries] : [];
  }
  const [[whole = '', ...fragments] = [], ...others] = stretches.slice(0, 3).map((span) => queriesFor(sentence, span));
  const rest = [...fragments.slice(0, 2), ...years, ...interleaved([...others, fragments.slice(2)])];
  const queries = [...new Set([whole, ...rest])];
  const rounds = ROUNDS.map((size) => queries.splice(0, size));
  rounds.at(-1)?.push('');
  return rounds.filter(({ length }) => length > 0);
}
