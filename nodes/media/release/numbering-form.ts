// What the ways of writing a numbering are made of.
import { foldHanNumerals } from '../numbers.ts';
import { TECHNICAL_WORD } from './tokens.ts';

/** Which part of a series a release holds. */
export interface Numbering {
  /** Single episodes, whole seasons, or all that there is. `undefined` for what is no series. */
  scope: 'episodes' | 'seasons' | 'series' | undefined;
  /** The first of `seasons`. */
  season: number | undefined;
  seasons: number[];
  /** Without a season, they are counted from the start of the series. A pack lists them only if its name does. */
  episodes: number[];
  /** Such as `2024-03-15`, for a show that goes by date. */
  airDate: string | undefined;
}

/**
 * - `sure`: always.
 * - `ambiguous`: titles of films have it too, so not in a release that is filed as no series.
 * - `guess`: the same, and only in a name that has no other numbering.
 * - `in a series`: only in a release that is filed as a series, and has no other numbering.
 */
type WhenItCounts = 'sure' | 'ambiguous' | 'guess' | 'in a series';

export interface Form {
  pattern: RegExp;
  read: (groups: readonly (string | undefined)[]) => Partial<Numbering> | undefined;
  counts: WhenItCounts;
}

export const form = (source: string, read: Form['read'], counts: WhenItCounts = 'sure'): Form => ({
  pattern: new RegExp(source, 'gi'),
  read,
  counts,
});

/** These stand for a numbering that has been read, in Han or in another script. They are private-use characters. */
export const READ = { han: '\ue000', other: '\ue001' };

export const START = String.raw`(?<![a-z\d'’])`;
export const END = String.raw`(?![a-z\d])`;
export const GAP = '[ ._]?';
export const TO = '[-~–]';
export const YEAR = String.raw`(?:19|20)\d\d`;
/** Not the start of `720p`, `10bit` or the `5.1` of its sound. */
export const SMALL = String.raw`(?!${YEAR}|(?:${TECHNICAL_WORD})${END}|[257]\.[01](?!\d))\d{1,4}`;
export const VERSION = String.raw`(?:v\d)?`;
export const HAN_NUMBER = String.raw`(?:\d{1,5}|[零〇一二两三四五六七八九十百]{1,5})`;
/** Words that follow a number, but do not end a title by themselves. */
const TAG_WORD = 'vostfr|vosta|vf|multi|raw|web|pdtv|batch|complete|repack|proper|dual[ ._-]audio';
export const BEFORE_TAGS = String.raw`(?=[ ._]*(?:$|[[\]【】()]|-[ ._]|(?:${TECHNICAL_WORD}|${TAG_WORD})${END}))`;
export const NO_YEAR_LATER = String.raw`(?!.*${START}${YEAR}${END})`;

const MOST_IN_A_RANGE = 2000;
const NUMBER_AFTER_TEXT = new RegExp(`(.*?)(${HAN_NUMBER})`, 'g');

export function hanNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const [below = '', hundreds = '0'] = text.split('百').reverse();
  return Number(foldHanNumerals(hundreds)) * 100 + Number(foldHanNumerals(below));
}

export const range = (from: number, to: number): number[] =>
  to < from || to - from > MOST_IN_A_RANGE ? [] : Array.from({ length: to - from + 1 }, (_, n) => from + n);

/** Reads `1-3`, `01E02` and `一至三`. */
export function numbersIn(text = ''): number[] {
  if (/^\d+$/.test(text)) return [Number(text)];
  const numbers: number[] = [];
  for (const [, between = '', digits = ''] of text.matchAll(NUMBER_AFTER_TEXT)) {
    const [last, value] = [numbers.at(-1), hanNumber(digits)];
    // After an underscore, any but the next number begins the episode's title.
    if (last !== undefined && between === '_' && value !== last + 1) break;
    const isRange = last !== undefined && /[-~–至到à]|to|thru/i.test(between);
    numbers.push(...(isRange ? range(last + 1, value) : [value]));
  }
  return [...new Set(numbers)];
}

const episodesIn = (text = ''): number[] => numbersIn(text.replace(/s\d+(?=e)/gi, ' '));

export const seasonAndEpisodes: Form['read'] = ([season, episodes]) => ({
  seasons: [Number(season)],
  episodes: episodesIn(episodes),
});

/** These two read whichever of a form's groups has matched. */
export const onlySeasons: Form['read'] = (groups) => ({ seasons: numbersIn(groups.find(Boolean)) });
export const onlyEpisodes: Form['read'] = (groups) => ({ episodes: episodesIn(groups.find(Boolean)) });
