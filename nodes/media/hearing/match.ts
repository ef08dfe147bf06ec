// Scores a sentence against the title of a search result. `../spoken` matches the torrents that a downloader has.

import { hasHan } from '../../lib/han.ts';
import type { Terms } from '../terms.ts';
import { valuesOf, wordsOf } from '../lexicon.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import { isDigits, isYear, smallNumber } from '../numbers.ts';
import type { Hint, Sentence, Span } from './sentence.ts';

export interface TitleMatch {
  /** Up to 1, for a sentence that is this title and the usual words around one. */
  score: number;
  /** The sentence's hints that are not part of the title. */
  hints: Hint[];
}

/** One way to say a title. */
interface Form {
  terms: Terms;
  cost: number;
  /** The title's number in its series, which may be said after it. `any` when the form itself identifies the part. */
  part: number | 'any';
}

/** The lowest score that matches. Without a cue, a sentence has to be little else than the title. */
const MIN_SCORE = { asked: 0.74, unasked: 0.88 };
const COST = { section: 0.07, unsaidPart: 0.1, otherTalk: 0.07, cutOff: 0.75 };
const LONGEST_TITLE = 16;
const ARTICLES = wordsOf('articles');
const BEFORE_TITLE = wordsOf('beforeTitle');
const BEFORE_PART = wordsOf('beforePart');
const AFTER_PART = wordsOf('afterPart');
const MISHEARD_PARTS = valuesOf('misheardParts');

const withoutArticle = (terms: Terms): Terms =>
  terms.length > 1 && ARTICLES.has(terms[0] ?? '') ? terms.slice(1) : terms;

const weightOf = (terms: Terms): number =>
  terms.reduce((sum, term) => sum + (hasHan(term) ? 1 : Math.min(Math.max(1, term.length / 3), 2.5)), 0);

function formsOf(titleMatcher: TitleMatcher, name: string): Form[] {
  const sections = name.split(/:| - /).map((section) => withoutArticle(titleMatcher.termsOf(section)));
  const terms = withoutArticle(titleMatcher.termsOf(name));
  const at = terms.findIndex(
    (term, n) => n > 0 && smallNumber(term) && (isDigits(term) || (n > 1 && n === terms.length - 1)),
  );
  const forms: Form[] = [];
  if (at < 0) forms.push({ terms, cost: 0, part: 1 });
  else {
    const series = terms.slice(0, at > 1 && BEFORE_PART.has(terms[at - 1] ?? '') ? at - 1 : at);
    const subtitle = terms.slice(at + 1);
    forms.push({ terms: series, cost: 0, part: smallNumber(terms[at]) ?? 1 });
    if (subtitle.length > 0) {
      forms.push({ terms, cost: 0, part: 'any' }, { terms: [...series, ...subtitle], cost: 0, part: 'any' });
      sections.push(subtitle);
    }
  }
  const alone = sections.length > 1 ? sections.filter((section) => weightOf(section) >= 2) : [];
  return [...forms, ...alone.map((section) => ({ terms: section, cost: COST.section, part: 1 }))];
}

/** The number that is said right after a span, by its own word or by one that sounds like it. */
function numberAfter(titleMatcher: TitleMatcher, { terms, senses }: Sentence, at: number): number | undefined {
  const term = terms[at];
  if (term === undefined) return undefined;
  const last = senses[at + 1] !== 'content';
  if (isDigits(term)) return smallNumber(term);
  if (!hasHan(term))
    return at + 1 === terms.length || AFTER_PART.has(terms[at + 1] ?? '') ? MISHEARD_PARTS.get(term) : undefined;
  if (senses[at] !== 'content') return term === '一' && senses[at] === 'filler' ? 1 : undefined;
  return (
    smallNumber(term) ??
    smallNumber(last ? Array.from('二三四五六').find((each) => titleMatcher.homophones(each, term)) : '')
  );
}

/** How much the words outside this span lower a title's score, or `undefined` if they rule the title out. */
function restOf(sentence: Sentence, [from, to]: Span): { cost: number; asked: boolean } | undefined {
  const { terms, senses, breaks } = sentence;
  const outside = [...senses.slice(0, from), ...senses.slice(to)];
  if (outside.includes('veto')) return undefined;
  const asked = outside.includes('cue');
  const left = outside.filter((sense) => sense === 'content').length;
  if (left === 0) return { cost: 0, asked };
  if (!asked || !(senses.slice(from, to).includes('content') || isYear(terms[from]))) return undefined;
  const near: string[] = [];
  for (let n = from - 1; n >= 0 && !breaks[n] && !BEFORE_TITLE.has(terms[n] ?? ''); n -= 1)
    if (senses[n] === 'content') near.push(terms[n] ?? '');
  for (let n = to; n < terms.length && !breaks[n]; n += 1) if (senses[n] === 'content') near.push(terms[n] ?? '');
  const cut = weightOf(near) / (weightOf(near) + weightOf(terms.slice(from, to)));
  return { cost: COST.cutOff * cut + (left > near.length ? COST.otherTalk : 0), asked };
}

const hintsOutside = ({ hints }: Sentence, [from, to]: Span): Hint[] =>
  hints.filter(({ span }) => span[1] <= from || span[0] >= to);

/** A span in which a title could be, with what the rest of the sentence says about it. */
interface Reading {
  heard: Terms;
  /** The part of a series that is asked for, if any. */
  part: number | undefined;
  /** Whether a number after the span was read as `part`. */
  numbered: boolean;
  /** The span holds only words of the lexicon. */
  everyday: boolean;
  asked: boolean;
  cost: number;
  hints: Hint[];
}

const readings = new WeakMap<Sentence, Reading[]>();

/** Most spans leave too many words unexplained, whatever the title, so they are ruled out once for all titles. */
function readingsOf(titleMatcher: TitleMatcher, sentence: Sentence): Reading[] {
  const { terms, senses } = sentence;
  const known = readings.get(sentence);
  if (known) return known;
  const found: Reading[] = [];
  for (let from = 0; from < terms.length; from += 1) {
    for (let to = from + 1; to <= Math.min(terms.length, from + LONGEST_TITLE); to += 1) {
      for (const next of new Set([undefined, numberAfter(titleMatcher, sentence, to)])) {
        const span: Span = [from, next === undefined ? to : to + 1];
        const rest = restOf(sentence, span);
        if (!rest || rest.cost > 1 - MIN_SCORE.asked) continue;
        const hints = hintsOutside(sentence, span);
        const [hinted] = hints.flatMap((hint) => (hint.kind === 'part' ? hint.value : []));
        const part = numberAfter(titleMatcher, sentence, to) ?? hinted;
        const everyday = !senses.slice(from, to).includes('content');
        found.push({ heard: terms.slice(from, to), part, numbered: next !== undefined, everyday, hints, ...rest });
      }
    }
  }
  readings.set(sentence, found);
  return found;
}

function matchAt(titleMatcher: TitleMatcher, reading: Reading, form: Form): TitleMatch | undefined {
  const { heard, part, asked, everyday, hints } = reading;
  const surplus = heard.length - form.terms.length;
  if (surplus < -2 || surplus > 3) return undefined;
  // A number at the end is no mishearing: it names another film.
  if (surplus > 0 && smallNumber(heard.at(-1))) return undefined;
  if (form.part === 'any' ? reading.numbered : (part ?? form.part) !== form.part) return undefined;
  // A title of nothing but everyday words has to be asked for, and to be said exactly.
  if (everyday && !((asked || isDigits(heard[0])) && heard.join() === form.terms.join())) return undefined;
  const said = titleMatcher.likeness(heard, form.terms) - form.cost - reading.cost;
  if (said < (asked ? MIN_SCORE.asked : MIN_SCORE.unasked)) return undefined;
  const unsaid = form.part !== 'any' && form.part > 1 && part === undefined;
  return { score: said - (unsaid ? COST.unsaidPart : 0), hints };
}

/** People shorten a long title to its beginning or its end: 哪吒, "shawshank". */
function matchShortened(
  titleMatcher: TitleMatcher,
  sentence: Sentence,
  title: Terms,
  span: Span,
): TitleMatch | undefined {
  const heard = sentence.terms.slice(...span);
  const rest = heard.length <= title.length ? restOf(sentence, span) : undefined;
  if (!rest?.asked || weightOf(heard) < 2 || smallNumber(heard.at(-1))) return undefined;
  const lengths = [heard.length - 1, heard.length, heard.length + 1].filter((n) => n > 0 && n < title.length);
  const scores = lengths
    .flatMap((length) => [title.slice(0, length), title.slice(-length)])
    .filter((piece, n) => n % 2 === 0 || weightOf(piece) >= 3)
    .map((piece) => {
      const likeness = titleMatcher.likeness(heard, piece);
      return likeness < 0.9 ? 0 : likeness * (0.78 + (0.1 * weightOf(piece)) / weightOf(title));
    });
  const score = Math.max(0, ...scores) - rest.cost / 2;
  return score < MIN_SCORE.asked ? undefined : { score, hints: hintsOutside(sentence, span) };
}

/** How well a sentence asks for the title with this name; `undefined` if it does not. */
export function matchTitle(titleMatcher: TitleMatcher, sentence: Sentence, name: string): TitleMatch | undefined {
  let best: TitleMatch | undefined;
  const consider = (match: TitleMatch | undefined): void => {
    if (match && match.score > (best?.score ?? 0)) best = match;
  };
  for (const form of formsOf(titleMatcher, name)) {
    if (form.terms.length > 0)
      for (const reading of readingsOf(titleMatcher, sentence)) consider(matchAt(titleMatcher, reading, form));
  }
  if (best || !sentence.asksPlainly) return best;
  const title = withoutArticle(titleMatcher.termsOf(name));
  // With the number of a sequel, a shortened title would be a guess.
  const numbered = title.slice(1).some((term) => isDigits(term) && smallNumber(term));
  if (numbered && sentence.hints.some(({ kind }) => kind === 'part')) return undefined;
  for (const span of sentence.stretches.slice(0, 2)) consider(matchShortened(titleMatcher, sentence, title, span));
  return best;
}
