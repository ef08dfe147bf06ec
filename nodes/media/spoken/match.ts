import { hasHan, loadSimplify, type Simplify } from '../../lib/han.ts';
import { RecentMap, memoize } from '../../lib/recent.ts';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { termsOf } from './terms.ts';
import { titleOf, type Title } from './title.ts';

export interface Match {
  torrent: Torrent;
  title: Title;
  /** `whole` is the title itself, and `clear` its start or most of it. A `guess` is never acted on unasked. */
  fit: 'whole' | 'clear' | 'guess';
}

type Fit = Match['fit'] | undefined;

interface Spelling {
  /** The title's own terms. */
  own: string[];
  /** With the season, episode and year after them. */
  all: string[];
}

const FITS = ['whole', 'clear', 'guess'] as const;

const best = (fits: Fit[]): Fit => FITS.find((fit) => fits.includes(fit));

/** A Chinese character says about as much as three letters. */
const weight = (terms: readonly string[]): number =>
  terms.reduce((sum, term) => sum + (hasHan(term) ? 3 : term.length), 0);

/** Where the text is a run of whole terms, however either is spaced. */
function runIn(terms: readonly string[], text: string): number {
  return terms.findIndex((_, start) => {
    let run = '';
    for (let end = start; end < terms.length && run !== text && text.startsWith(run); end += 1) run += terms[end];
    return run === text;
  });
}

/** Whether what was said is the terms with some left out. Chinese characters only count in runs of two or more. */
function isAbridged(terms: readonly string[], text: string): boolean {
  let rests = [text];
  for (const [at, term] of terms.entries()) {
    const beside = [`${terms[at - 1]}${term}`, `${term}${terms[at + 1]}`];
    if (!text.includes(term) || (hasHan(term) && !beside.some((pair) => text.includes(pair)))) continue;
    rests = [...new Set(rests.flatMap((rest) => (rest.startsWith(term) ? [rest, rest.slice(term.length)] : rest)))];
  }
  return rests.includes('');
}

function literalFit(said: readonly string[], { own, all }: Spelling, among: boolean): Fit {
  const text = said.join('');
  if (text === own.join('') || text === all.join('')) return 'whole';
  if (weight(said) < 4 && !(among && all.includes(text))) return undefined;
  const at = runIn(all, text);
  if (at < 0 && !isAbridged(all, text)) return undefined;
  const named = at < own.length && /\p{L}/u.test(text);
  const opens = at === 0 || (at < 0 && text.startsWith(own[0] ?? ' '));
  return named && (opens || 2 * weight(said) > weight(own)) ? 'clear' : 'guess';
}

const numbersOf = (terms: readonly string[]): string => terms.filter((term) => /^\d/.test(term)).join('');

/** Recognisers pick the wrong character for the right syllable, and speakers merge zh with z, -ng with -n and l with n. */
async function byPinyin(said: readonly string[]): Promise<(spelling: Spelling) => Fit> {
  const { pinyin } = await import('pinyin-pro');
  const syllable = memoize(Infinity, (term) => (hasHan(term) ? `${pinyin(term, { toneType: 'none' })} ` : term));
  const blur = (sound: string): string =>
    sound
      .replace(/^([zcs])h/, '$1')
      .replace(/^n/, 'l')
      .replace(/ng $/, 'n ');
  const heard = said.map(syllable);
  const blurred = heard.map(blur).join('');
  return ({ own, all }) => {
    if (said.length >= 3 && own.map(syllable).join('') === heard.join('')) return 'clear';
    return said.length >= 2 && runIn(all.map(syllable).map(blur), blurred) >= 0 ? 'guess' : undefined;
  };
}

async function bySpelling(said: readonly string[]): Promise<(spelling: Spelling) => Fit> {
  const [{ distance }, { doubleMetaphone }] = await Promise.all([
    import('fastest-levenshtein'),
    import('double-metaphone'),
  ]);
  const text = said.join('');
  const [sound] = doubleMetaphone(text);
  const near = (terms: readonly string[]): boolean => {
    const other = terms.join('');
    if (text.length < 4 || numbersOf(terms) !== numbersOf(said)) return false;
    const share = distance(text, other) / Math.max(text.length, other.length);
    return share <= 0.2 || (share <= 0.5 && doubleMetaphone(other)[0] === sound);
  };
  return ({ own }) => (near(own) || near(own.slice(0, said.length)) ? 'guess' : undefined);
}

const MOST_READ_NAMES = 20_000;
/** Reading thousands of names for every sentence would hold up all of Node-RED. */
const readNames = new RecentMap<string, { title: Title; spellings: Spelling[] }>(MOST_READ_NAMES);

function readName(name: string, simplify: Simplify): { title: Title; spellings: Spelling[] } {
  const known = readNames.get(name);
  if (known) return known;
  const title = titleOf(name);
  const { season, episode, year } = title;
  const after = [season && ['season', season], episode && ['episode', episode], year].flat().filter(Boolean);
  const spellings = title.names.map((each): Spelling => {
    const own = termsOf(simplify(each));
    return { own, all: [...own, ...after.map(String)] };
  });
  readNames.set(name, { title, spellings });
  return { title, spellings };
}

/**
 * The torrents that a spoken name may mean, the best first and then in the order given. All that was said must be in
 * the title. Sound counts only when nothing is spelled that way, and never when `literally`. `among` a few that were
 * offered, even a single short term tells them apart.
 */
export async function matchName(
  name: string,
  torrents: readonly Torrent[],
  { literally = false, among = false } = {},
): Promise<Match[]> {
  const simplify = await loadSimplify();
  const said = termsOf(name);
  if (said.length === 0) return [];
  const candidates = torrents.map((torrent) => ({ torrent, ...readName(torrent.name, simplify) }));
  const matchesBy = (fitOf: (spelling: Spelling) => Fit): Match[] =>
    candidates
      .flatMap(({ torrent, title, spellings }) => {
        const fit = best(spellings.map(fitOf));
        return fit ? [{ torrent, title, fit }] : [];
      })
      .sort((a, b) => FITS.indexOf(a.fit) - FITS.indexOf(b.fit));
  const literal = matchesBy((spelling) => literalFit(said, spelling, among));
  if (literal.length > 0 || literally) return literal;
  return matchesBy(await (hasHan(name) ? byPinyin(said) : bySpelling(said)));
}
