// Matches a spoken name against the torrents that a downloader has. `../hearing` finds titles among search results.

import { setImmediate } from 'node:timers/promises';
import { hasHan, loadSimplify, type Simplify } from '../../lib/han.ts';
import { RecentMap } from '../../lib/recent.ts';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { respell } from '../../locales/heard-with.ts';
import type { Language } from '../../locales/languages.ts';
import { vocabularyOf, type Vocabulary } from '../lexicon.ts';
import { foldHanNumerals, isYear } from '../numbers.ts';
import { loadPinyin, loadSpelling } from '../sounds.ts';
import { foldText, splitTerms, type Terms } from '../terms.ts';
import { spokenTitleOf, type SpokenTitle } from './title.ts';

export interface TorrentMatch<Named = Torrent> {
  torrent: Named;
  title: SpokenTitle;
  /** `whole` is the title itself, and `clear` its start or most of it. A `guess` is never acted on unasked. */
  fit: 'whole' | 'clear' | 'guess';
}

type Fit = TorrentMatch['fit'] | undefined;

/** Makes a test of how well a name fits what was said. */
type Comparison = (said: Terms) => Promise<(name: NameTerms) => Fit>;

interface NameTerms {
  /** The title's own terms. */
  own: Terms;
  /** With the season, episode and year after them. */
  all: Terms;
}

interface ReadName {
  title: SpokenTitle;
  names: NameTerms[];
}

const FITS = ['whole', 'clear', 'guess'] as const;

/** One number may come out as several terms ("twenty four oh four"), so terms are compared joined. */
function termsOf(simplified: string, vocabulary: Vocabulary): Terms {
  const { language, rewrites, ignored } = vocabulary;
  const folded = foldText(respell(simplified, language));
  const text = hasHan(folded) ? foldHanNumerals(folded) : folded;
  const terms = splitTerms(
    rewrites.reduce((result, [pattern, to]) => result.replace(pattern, to), text),
    vocabulary,
  );
  const kept = terms.filter((term) => !ignored.has(term));
  return kept.length > 0 ? kept : terms;
}

const best = (fits: Fit[]): Fit => FITS.find((fit) => fits.includes(fit));

/** A Chinese character says about as much as three letters. */
const weight = (terms: Terms): number => terms.reduce((sum, term) => sum + (hasHan(term) ? 3 : term.length), 0);

/** The index from which consecutive terms, joined, equal the text, or -1. */
function runIn(terms: Terms, text: string): number {
  return terms.findIndex((_, start) => {
    let run = '';
    for (let end = start; end < terms.length && run !== text && text.startsWith(run); end += 1) run += terms[end];
    return run === text;
  });
}

/** Whether what was said is the terms with some left out. Chinese characters only count in runs of two or more. */
function isAbridged(terms: Terms, text: string): boolean {
  let rests = [text];
  for (const [at, term] of terms.entries()) {
    const beside = [`${terms[at - 1]}${term}`, `${term}${terms[at + 1]}`];
    if (!text.includes(term) || (hasHan(term) && !beside.some((pair) => text.includes(pair)))) continue;
    rests = [...new Set(rests.flatMap((rest) => (rest.startsWith(term) ? [rest, rest.slice(term.length)] : rest)))];
  }
  return rests.includes('');
}

function literalFit(said: Terms, { own, all }: NameTerms, among: boolean): Fit {
  const text = said.join('');
  if (text === own.join('') || text === all.join('')) return 'whole';
  if (weight(said) < 4 && !(among && all.includes(text))) return undefined;
  const at = runIn(all, text);
  if (at < 0 && !isAbridged(all, text)) return undefined;
  const named = at < own.length && /\p{L}/u.test(text);
  const opens = at === 0 || (at < 0 && text.startsWith(own[0] ?? ' '));
  return named && (opens || 2 * weight(said) > weight(own)) ? 'clear' : 'guess';
}

const numbersOf = (terms: Terms): string => terms.filter((term) => /^\d/.test(term)).join('');

/** Recognisers pick the wrong character for the right syllable. Only a character's usual reading counts here. */
async function byPinyin(said: Terms): Promise<(name: NameTerms) => Fit> {
  const syllablesOf = await loadPinyin();
  const sounds = (terms: Terms, how: 'exact' | 'blurred'): Terms =>
    terms.map((term) => (hasHan(term) ? `${syllablesOf(term)[how][0] ?? term} ` : term));
  const [exact, blurred] = [sounds(said, 'exact').join(''), sounds(said, 'blurred').join('')];
  return ({ own, all }) => {
    if (said.length >= 3 && sounds(own, 'exact').join('') === exact) return 'clear';
    return said.length >= 2 && runIn(sounds(all, 'blurred'), blurred) >= 0 ? 'guess' : undefined;
  };
}

async function bySpelling(said: Terms): Promise<(name: NameTerms) => Fit> {
  const { metaphone, similarity } = await loadSpelling();
  const text = said.join('');
  const [sound, numbers] = [metaphone(text), numbersOf(said)];
  const near = (terms: Terms): boolean => {
    if (text.length < 4 || numbersOf(terms) !== numbers) return false;
    const other = terms.join('');
    const alike = similarity(text, other);
    return alike >= 0.8 || (alike >= 0.5 && metaphone(other) === sound);
  };
  return ({ own }) => (near(own) || near(own.slice(0, said.length)) ? 'guess' : undefined);
}

const MOST_READ_NAMES = 20_000;
/** The event loop gets a turn after reading this many. */
const NAMES_PER_SLICE = 500;
/** A cache, since reading thousands of names for every sentence would hold up all of Node-RED. */
const readNames = new RecentMap<string, ReadName>(MOST_READ_NAMES);
const keyOf = (name: string, { language }: Vocabulary): string => (language === 'en' ? name : `${language}\0${name}`);

function readName(name: string, simplify: Simplify, vocabulary: Vocabulary): ReadName {
  const title = spokenTitleOf(name);
  const { season, episode, year } = title;
  // The lexicons' rewrites turn other languages' words for these into the same terms.
  const after = [
    ...(season ? ['season', season] : []),
    ...(episode ? ['episode', episode] : []),
    ...(year ? [year] : []),
  ];
  const names = title.names.map((each): NameTerms => {
    const own = termsOf(simplify(each), vocabulary);
    return { own, all: [...own, ...after.map(String)] };
  });
  const read = { title, names };
  readNames.set(keyOf(name, vocabulary), read);
  return read;
}

/**
 * The torrents that a spoken name may mean, the best first and then in the order given. All that was said must be in
 * the title. Sound counts only when nothing is spelled that way, and never with `literally`. Set `among` when the
 * torrents are a few that were just offered: then one short term is enough. `language` is that of the sentence.
 */
export async function matchName<Named extends { name: string }>(
  name: string,
  torrents: readonly Named[],
  { literally = false, among = false, language }: { literally?: boolean; among?: boolean; language?: Language } = {},
): Promise<TorrentMatch<Named>[]> {
  const simplify = await loadSimplify();
  const vocabulary = vocabularyOf(language);
  const said = termsOf(name, vocabulary);
  if (said.length === 0) return [];
  const candidates: [Named, ReadName][] = [];
  let read = 0;
  for (const torrent of torrents) {
    const known = readNames.get(keyOf(torrent.name, vocabulary));
    if (!known && (read += 1) % NAMES_PER_SLICE === 0) await setImmediate();
    candidates.push([torrent, known ?? readName(torrent.name, simplify, vocabulary)]);
  }
  // Chinese puts the year first: 2019年的流浪地球. For a title of that year, the rest may then match by itself.
  const saidYear = said.length > 1 && isYear(said[0]) ? Number(said[0]) : undefined;
  const matchesBy = async (compare: Comparison): Promise<TorrentMatch<Named>[]> => {
    const fitOf = await compare(said);
    const fitAfterYear = saidYear === undefined ? undefined : await compare(said.slice(1));
    return candidates
      .flatMap(([torrent, { title, names }]) => {
        const fits = names.map(fitOf);
        if (fitAfterYear && title.year === saidYear) fits.push(...names.map(fitAfterYear));
        const fit = best(fits);
        return fit ? [{ torrent, title, fit }] : [];
      })
      .sort((a, b) => FITS.indexOf(a.fit) - FITS.indexOf(b.fit));
  };
  const literal = await matchesBy(async (terms) => (each) => literalFit(terms, each, among));
  if (literal.length > 0 || literally) return literal;
  return matchesBy(hasHan(name) ? byPinyin : bySpelling);
}
