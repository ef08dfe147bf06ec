// The lexicons of all languages, combined.
import { LANGUAGE_PACKS, LANGUAGES } from '../locales/languages.ts';
import type { Lexicon } from '../locales/lexicon.ts';

/** English first. */
export const LEXICONS = LANGUAGES.flatMap((language) => LANGUAGE_PACKS[language].lexicon ?? []);

type KeyOf<Value> = { [Key in keyof Lexicon]-?: NonNullable<Lexicon[Key]> extends Value ? Key : never }[keyof Lexicon];

export const wordsOf = (key: KeyOf<readonly string[]>): ReadonlySet<string> =>
  new Set(LEXICONS.flatMap((lexicon) => lexicon[key] ?? []));

export const valuesOf = (key: 'numbers' | 'misheardParts'): ReadonlyMap<string, number> =>
  new Map(LEXICONS.flatMap((lexicon) => Object.entries(lexicon[key] ?? {})));

export const patternOf = (key: KeyOf<RegExp>): RegExp =>
  new RegExp(LEXICONS.map((lexicon) => lexicon[key].source).join('|'), 'u');

export const SPELLED_OUT = new Map(LEXICONS.flatMap(({ abbreviations = {} }) => Object.entries(abbreviations)));

export const [NEWEST, OLDEST] = [patternOf('newest'), patternOf('oldest')];
