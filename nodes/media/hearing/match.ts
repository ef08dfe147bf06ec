// Scores a sentence against the title of a search result. `../spoken` matches the torrents that a downloader has.

import { hasHan } from '../../lib/han.ts';
import type { Terms } from '../terms.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import { isDigits, isYear, smallNumber } from '../numbers.ts';
import { weightOf, type Hint, type Sentence, type Span } from './sentence.ts';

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

/** The lowest score that matches. */
const MIN_SCORE = 0.74;
/** However long the title. Two titles that share half their words are less alike. */
const LEAST_LIKENESS = 0.58;
const COST = {
  section: 0.07,
  unsaidPart: 0.1,
  doubtfulPart: 0.02,
  otherTalk: 0.07,
  misheardTalk: 0.01,
  /** For content that adjoins a title, and so may belong to a longer one. Before it, it may be the end of a cue. */
  cutBefore: 0.6,
  cutAfter: 0.75,
  /** Enough that such a sentence never chooses among titles that were offered. */
  unasked: 0.08,
  unaskedTalk: 0.08,
  /** For each term of a cue or a break that is taken for a misheard part of the title. */
  takenBreak: 0.03,
};
/** Without a cue, a title beside other content has to weigh this much, and that content at most this much. */
const UNASKED = { leastTitle: 2.6, mostBefore: 4, mostAfter: 2 };
const LONGEST_TITLE = 16;

function termsWithoutArticle({ termsOf, vocabulary }: TitleMatcher, name: string): Terms {
  const terms = termsOf(name);
  return terms.length > 1 && vocabulary.articles.has(terms[0] ?? '') ? terms.slice(1) : terms;
}

/** A fault counts in full against a title of this weight. */
const FULL_FAULT_AT = { asked: 1.95, unasked: 3.2 };

/** A long title seldom sounds like other words by chance, so more of it may be wrong. */
const strictnessFor = (weight: number, asked: boolean): number =>
  Math.max(asked ? 0.52 : 0.62, FULL_FAULT_AT[asked ? 'asked' : 'unasked'] / Math.max(weight, 2.2));

function formsOf(titleMatcher: TitleMatcher, name: string): Form[] {
  const sections = name.split(/:| - /).map((section) => termsWithoutArticle(titleMatcher, section));
  const terms = termsWithoutArticle(titleMatcher, name);
  const at = terms.findIndex(
    (term, n) => n > 0 && smallNumber(term) && (isDigits(term) || (n > 1 && n === terms.length - 1)),
  );
  const forms: Form[] = [];
  if (at < 0) forms.push({ terms, cost: 0, part: 1 });
  else {
    const series = terms.slice(0, at > 1 && titleMatcher.vocabulary.beforePart.has(terms[at - 1] ?? '') ? at - 1 : at);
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

/** The number that is said right after a span. It is not `sure` if it is a word that only sounds like one. */
function numberAfter(
  { terms, senses, vocabulary }: Sentence,
  at: number,
): { value: number; sure: boolean } | undefined {
  const term = terms[at] ?? '';
  const isHan = hasHan(term);
  const counts = !isHan || senses[at] === 'content' || (term === '一' && senses[at] === 'filler');
  const said = counts ? smallNumber(term) : undefined;
  if (said) return { value: said, sure: true };
  const isLast = isHan
    ? senses[at + 1] !== 'content'
    : at + 1 === terms.length || vocabulary.afterPart.has(terms[at + 1] ?? '');
  const value = isLast ? vocabulary.misheardParts.get(term) : undefined;
  return value === undefined ? undefined : { value, sure: !isHan };
}

/** What the words outside a span say about it. */
interface Rest {
  cost: number;
  asked: boolean;
  /** There is no cue, but content that may be a misheard one. */
  unexplained: boolean;
}

/** `undefined` if they rule a title out. */
function restOf(sentence: Sentence, [from, to]: Span): Rest | undefined {
  const { terms, senses, breaks, misheard, misheardCues, reports } = sentence;
  const outside = terms.map((_term, n) => n).filter((n) => n < from || n >= to);
  if (outside.some((n) => senses[n] === 'veto')) return undefined;
  const asked =
    outside.some((n) => senses[n] === 'cue') ||
    (!reports && misheardCues.some(([start, end]) => end <= from || start >= to));
  if (!asked && reports && outside.length > 0) return undefined;
  const content = outside.filter((n) => senses[n] === 'content');
  if (content.length === 0) return { cost: 0, asked, unexplained: false };
  if (!(senses.slice(from, to).includes('content') || isYear(terms[from]))) return undefined;

  const left = content.filter((n) => !misheard[n]);
  const cost = COST.misheardTalk * (content.length - left.length);
  const weight = weightOf(terms.slice(from, to));
  const weigh = (start: number, end: number): number =>
    weightOf(left.filter((n) => n >= start && n < end).map((n) => terms[n] ?? ''));
  if (!asked) {
    const [before, after] = [weigh(0, from), weigh(to, Infinity)];
    if (before > UNASKED.mostBefore || after > UNASKED.mostAfter) return undefined;
    return { cost: cost + COST.unasked + (COST.unaskedTalk * (before + 3 * after)) / weight, asked, unexplained: true };
  }
  const start =
    terms.findLastIndex((term, n) => n < from && (breaks[n] || sentence.vocabulary.beforeTitle.has(term))) + 1;
  const end = breaks.includes(true, to) ? breaks.indexOf(true, to) : terms.length;
  const [before, after] = [weigh(start, from), weigh(to, end)];
  const cut = (COST.cutBefore * before + COST.cutAfter * after) / (before + weight + after);
  const hasOtherTalk = left.some((n) => n < start || n >= end);
  return { cost: cost + cut + (hasOtherTalk ? COST.otherTalk : 0), asked, unexplained: false };
}

const hintsOutside = ({ hints }: Sentence, [from, to]: Span): Hint[] =>
  hints.filter(({ span }) => span[1] <= from || span[0] >= to);

/** A span in which a title could be, with what the rest of the sentence says about it. */
interface Reading extends Rest {
  heard: Terms;
  weight: number;
  /** The part of a series that is asked for, if any. */
  part: number | undefined;
  /** Whether a number after the span was read as `part`. */
  numbered: boolean;
  /** The words of the span mean something else, unless they are a title to the letter. */
  literal: boolean;
  /** Those of its terms that belong to a cue or a break. */
  breaks: Terms;
  hints: Hint[];
}

/** A title of nothing but everyday words has to be asked for, or to be all that is said: "Up". */
function standsOut({ terms, senses }: Sentence, [from, to]: Span, { asked }: Rest): boolean {
  const others = terms.length - (to - from);
  return asked || others === 0 || isDigits(terms[from]) || (others === 1 && to - from > 1 && senses[from] === 'cue');
}

const readings = new WeakMap<Sentence, Reading[]>();

/** Most spans leave too many words unexplained, whatever the title, so they are ruled out once for all titles. */
function readingsOf(sentence: Sentence): Reading[] {
  const { terms, senses } = sentence;
  const known = readings.get(sentence);
  if (known) return known;
  const found: Reading[] = [];
  for (let from = 0; from < terms.length; from += 1) {
    for (let to = from + 1; to <= Math.min(terms.length, from + LONGEST_TITLE); to += 1) {
      const number = numberAfter(sentence, to);
      for (const next of new Set([undefined, number])) {
        const span: Span = [from, next === undefined ? to : to + 1];
        const rest = restOf(sentence, span);
        if (!rest || rest.cost > 1 - MIN_SCORE) continue;
        const hints = hintsOutside(sentence, span);
        const [hinted] = hints.flatMap((hint) => (hint.kind === 'part' ? hint.value : []));
        const part = (number?.sure ? number : next)?.value ?? hinted;
        const own = senses.slice(from, to);
        const everyday = !own.includes('content');
        if (everyday && !standsOut(sentence, [from, to], rest)) continue;
        const heard = terms.slice(from, to);
        found.push({
          ...rest,
          cost: rest.cost + (next && !next.sure ? COST.doubtfulPart : 0),
          heard,
          weight: weightOf(heard),
          part,
          numbered: next !== undefined,
          literal: everyday || own.includes('veto') || (sentence.reports && !rest.asked),
          breaks: heard.filter((_term, n) => own[n] === 'break' || own[n] === 'cue'),
          hints,
        });
      }
    }
  }
  readings.set(sentence, found);
  return found;
}

function matchAt(titleMatcher: TitleMatcher, reading: Reading, form: Form): TitleMatch | undefined {
  const { heard, part, asked, hints } = reading;
  const surplus = heard.length - form.terms.length;
  if (surplus < -2 || surplus > 3) return undefined;
  // A number at the end is no mishearing: it names another film.
  if (surplus > 0 && smallNumber(heard.at(-1))) return undefined;
  if (form.part === 'any' ? reading.numbered : (part ?? form.part) !== form.part) return undefined;
  if (reading.literal && heard.join() !== form.terms.join()) return undefined;
  const weights = [reading.weight, weightOf(form.terms)];
  const weight = Math.min(...weights);
  if (Math.max(...weights) > 2 * weight + 1 || (reading.unexplained && weight < UNASKED.leastTitle)) return undefined;
  const likeness = titleMatcher.likeness(heard, form.terms);
  if (likeness < LEAST_LIKENESS) return undefined;
  const fault = (1 - likeness) * strictnessFor(weight, asked);
  const taken = COST.takenBreak * reading.breaks.filter((term) => !form.terms.includes(term)).length;
  const said = 1 - fault - taken - form.cost - reading.cost;
  if (said < MIN_SCORE) return undefined;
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
  return score < MIN_SCORE ? undefined : { score, hints: hintsOutside(sentence, span) };
}

/** How well a sentence asks for the title with this name; `undefined` if it does not. */
export function matchTitle(titleMatcher: TitleMatcher, sentence: Sentence, name: string): TitleMatch | undefined {
  let best: TitleMatch | undefined;
  const consider = (match: TitleMatch | undefined): void => {
    if (match && match.score > (best?.score ?? 0)) best = match;
  };
  for (const form of formsOf(titleMatcher, name)) {
    if (form.terms.length > 0)
      for (const reading of readingsOf(sentence)) consider(matchAt(titleMatcher, reading, form));
  }
  if (best || !sentence.asksPlainly) return best;
  const title = termsWithoutArticle(titleMatcher, name);
  // With the number of a sequel, a shortened title would be a guess.
  const numbered = title.slice(1).some((term) => isDigits(term) && smallNumber(term));
  if (numbered && sentence.hints.some(({ kind }) => kind === 'part')) return undefined;
  for (const span of sentence.stretches.slice(0, 2)) consider(matchShortened(titleMatcher, sentence, title, span));
  return best;
}
