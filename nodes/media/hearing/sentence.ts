import { hasHan } from '../../lib/han.ts';
import type { Terms } from '../terms.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import type { Vocabulary } from '../lexicon.ts';
import { isYear, smallNumber } from '../numbers.ts';

/** The list of the lexicon that a term is in. `content` is anything else, and so may be a title. */
type Sense = 'content' | 'filler' | 'break' | 'cue' | 'veto';

/** From its first term to just after its last. */
export type Span = readonly [from: number, to: number];

/**
 * Words that say which of several titles is meant, such as "the new one". They are ignored where they are part of the
 * title.
 */
export type Hint = { span: Span } & ({ kind: 'newest' | 'oldest' } | { kind: 'part' | 'year'; value: number });

export interface Sentence {
  /** The words with which it was read. */
  vocabulary: Vocabulary;
  terms: Terms;
  /** For each term. */
  senses: readonly Sense[];
  /** For each term, whether it separates a title from other content. */
  breaks: readonly boolean[];
  /** For each term, whether it is content that sounds like words of the lexicon, and so may be those misheard. */
  misheard: readonly boolean[];
  hints: Hint[];
  /** Where a title may be, likeliest first. */
  stretches: Span[];
  asks: boolean;
  /** It has a cue that is not one of the `vagueCues`: it asks to watch, find or get something. */
  asksPlainly: boolean;
  /** The spans that sound just like a cue. */
  misheardCues: Span[];
  /** It has one of the `reports`. */
  reports: boolean;
  /** It has nothing but `chatter`. */
  isChatter: boolean;
  wantsMusic: boolean;
}

const MOST_TERMS = 80;
const LONGEST_ENTRY = 5;
/** An entry that is in several lists has the last of their senses. */
const SENSES = [
  ['content', 'notCues'],
  ['filler', 'fillers'],
  ['break', 'breaks'],
  ['cue', 'cues'],
  ['veto', 'vetoes'],
] as const;
/** How alike content has to sound to an entry to be taken for it, and to count as asking. One syllable never is. */
const LEAST_LIKENESS = { short: { taken: 0.8, asks: 0.85 }, long: { taken: 0.72, asks: 0.78 } };
const LONG_ENTRY_WEIGHT = 2.5;

/** About the number of syllables. */
export const weightOf = (terms: Terms): number =>
  terms.reduce(
    (sum, term) =>
      sum + (hasHan(term) ? 1 : Math.max(1, term.length / 3, term.match(/[aeiouy]+(?!$)|[aiouy]$/g)?.length ?? 0)),
    0,
  );

const dictionaries = new WeakMap<TitleMatcher, Map<string, Sense>>();

function dictionaryOf(titleMatcher: TitleMatcher): Map<string, Sense> {
  const known = dictionaries.get(titleMatcher);
  if (known) return known;
  const made = new Map(
    SENSES.flatMap(([sense, list]) =>
      [...titleMatcher.vocabulary[list]].map((entry) => [titleMatcher.termsOf(entry).join(' '), sense]),
    ),
  );
  dictionaries.set(titleMatcher, made);
  return made;
}

/** The terms as text, with spaces only where a language has them, and where each term starts in it. */
export function joinTerms(terms: Terms): { text: string; starts: number[] } {
  let text = '';
  const starts = terms.map((term, n) => {
    if (n > 0 && !(hasHan(term) && hasHan(terms[n - 1] ?? ''))) text += ' ';
    text += term;
    return text.length - term.length;
  });
  return { text, starts };
}

function hintsIn(terms: Terms, vocabulary: Vocabulary): Hint[] {
  const { text, starts } = joinTerms(terms);
  const spanOf = ({ index, 0: found }: RegExpExecArray): Span => [
    starts.filter((start) => start < index).length,
    starts.filter((start) => start < index + found.length).length,
  ];
  const [newest, oldest, part] = [vocabulary.newest, vocabulary.oldest, vocabulary.part].map((each) => each.exec(text));
  const hints = terms.flatMap((term, n): Hint[] =>
    isYear(term) ? [{ kind: 'year', value: Number(term), span: [n, n + 1] }] : [],
  );
  if (newest) hints.push({ kind: 'newest', span: spanOf(newest) });
  if (oldest) hints.push({ kind: 'oldest', span: spanOf(oldest) });
  if (part) {
    const word = part.slice(1).find(Boolean) ?? '';
    const ordinal = Math.max(...vocabulary.lexicons.map(({ ordinals = [] }) => ordinals.indexOf(word) + 1));
    const value = vocabulary.sequels.has(word) ? 2 : (smallNumber(word) ?? ordinal);
    hints.push({ kind: 'part', value, span: spanOf(part) });
  }
  return hints;
}

/** The spans with content that sound like a cue or a break. */
function soundAlikesIn(
  titleMatcher: TitleMatcher,
  terms: Terms,
  senses: readonly Sense[],
): { span: Span; asks: boolean }[] {
  return [...dictionaryOf(titleMatcher)].flatMap(([text, sense]) => {
    const entry = text.split(' ');
    const weight = weightOf(entry);
    if (weight < 2 || (sense !== 'cue' && sense !== 'break')) return [];
    const least = LEAST_LIKENESS[weight < LONG_ENTRY_WEIGHT ? 'short' : 'long'];
    const lengths = hasHan(text) ? [entry.length] : [entry.length - 1, entry.length, entry.length + 1].filter(Boolean);
    return terms
      .flatMap((_term, from) => lengths.map((length): Span => [from, from + length]))
      .filter((span) => span[1] <= terms.length && senses.slice(...span).includes('content'))
      .filter((span) => hasHan(terms[span[0]] ?? '') === hasHan(text))
      .map((span) => ({ span, likeness: titleMatcher.likeness(terms.slice(...span), entry) }))
      .filter(({ likeness }) => likeness >= least.taken)
      .map(({ span, likeness }) => ({ span, asks: sense === 'cue' && likeness >= least.asks }));
  });
}

function stretchesOf({
  terms,
  senses,
  breaks,
  misheard,
}: Pick<Sentence, 'terms' | 'senses' | 'breaks' | 'misheard'>): Span[] {
  const found: [number, number][] = [];
  let open: [number, number] | undefined;
  senses.forEach((sense, n) => {
    if (breaks[n]) open = undefined;
    else if (sense === 'content' && open) open[1] = n + 1;
    else if (sense === 'content') found.push((open = [n, n + 1]));
  });
  const likelihood = ([from, to]: Span): number => {
    const before = senses.slice(0, from).findLast((sense) => sense === 'cue' || sense === 'content');
    const own = terms.slice(from, to).filter((_term, n) => !misheard[from + n]);
    return Math.min(own.join('').length, 4) + (before === 'cue' ? 2.5 : 0);
  };
  return found.sort((a, b) => likelihood(b) - likelihood(a));
}

export function readSentence(titleMatcher: TitleMatcher, text: string): Sentence {
  const terms = titleMatcher.termsOf(text.slice(0, 10 * MOST_TERMS)).slice(0, MOST_TERMS);
  const { vocabulary } = titleMatcher;
  const dictionary = dictionaryOf(titleMatcher);
  const senses: Sense[] = [];
  const breaks: boolean[] = [];
  let asksPlainly = false;
  let isChatter = true;
  while (senses.length < terms.length) {
    const at = senses.length;
    const senseOf = (length: number) => dictionary.get(terms.slice(at, at + length).join(' '));
    let length = Math.min(LONGEST_ENTRY, terms.length - at);
    while (length > 1 && !senseOf(length)) length -= 1;
    const sense = senseOf(length) ?? 'content';
    const entry = joinTerms(terms.slice(at, at + length)).text;
    asksPlainly ||= sense === 'cue' && !vocabulary.vagueCues.has(entry);
    isChatter &&= vocabulary.chatter.has(entry);
    // One character, such as the 下 of 天下无贼, is too short to separate anything.
    const separates = sense !== 'content' && sense !== 'filler' && (length > 1 || !hasHan(terms[at] ?? ''));
    senses.push(...Array<typeof sense>(length).fill(sense));
    breaks.push(...Array<boolean>(length).fill(separates));
  }
  const hints = hintsIn(terms, vocabulary);
  for (const { span } of hints) {
    senses.fill('break', ...span);
    breaks.fill(true, ...span);
  }
  const whole = joinTerms(terms).text;
  for (const { conditionalCue } of vocabulary.lexicons) {
    const at = conditionalCue?.pattern.test(whole) ? terms.indexOf(conditionalCue.word) : -1;
    if (senses[at] === 'filler') [senses[at], asksPlainly] = ['cue', true];
  }
  const alike = soundAlikesIn(titleMatcher, terms, senses);
  const misheard = senses.map(
    (sense, n) => sense === 'content' && alike.some(({ span }) => span[0] <= n && n < span[1]),
  );
  const stretches = stretchesOf({ terms, senses, breaks, misheard });
  return {
    vocabulary,
    terms,
    senses,
    breaks,
    misheard,
    hints,
    stretches,
    asks: senses.includes('cue'),
    asksPlainly,
    misheardCues: alike.filter(({ asks }) => asks).map(({ span }) => span),
    reports: [...vocabulary.reports].some((word) =>
      hasHan(word) ? whole.includes(word) : ` ${whole} `.includes(` ${word} `),
    ),
    isChatter,
    wantsMusic: vocabulary.music.test(whole),
  };
}
