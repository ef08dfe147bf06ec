import { createRequire } from 'node:module';
import type * as Re2 from 're2js';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import { alternativesIn, badExpression, badFilter, spaced } from './pattern-syntax.ts';

/** Gives the first alternative that a text matches, as the user wrote it, or `null`. */
export type Pattern = (text: string) => string | null;

interface Alternative {
  written: string;
  matches(forms: Forms): boolean;
}

interface Forms {
  original: string;
  /** Full-width forms folded. */
  narrow: string;
  /** Also lower-case, with one space for dots, underscores and white space. */
  spaced: string;
}

/** Matching time grows with this times the length of the title. */
const MAX_PROGRAM_SIZE = 5000;

/** Chinese, Japanese and Korean are written without spaces, so their characters never join into one word. */
function formsOneWord(left: string | undefined, right: string | undefined): boolean {
  return /^(?:\d\d|[a-z\u00df-\u024f\u0370-\u04ff]{2})$/.test(`${left ?? ''}${right ?? ''}`);
}

/** "cam" is not in "Camelot", but "1080" is in "1080p" and "s01" is in "S01E02". */
function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (!formsOneWord(text[at - 1], word[0]) && !formsOneWord(word.at(-1), text[at + word.length])) return true;
  return false;
}

const wordsAlternative = (written: string, words: readonly string[]): Alternative => ({
  written,
  matches: (forms) => words.every((word) => hasWord(forms.spaced, word)),
});

function expressionAlternative(source: string, flags: string, setting: string): Alternative {
  // Loaded on first use, and without waiting, so that a bad condition shows at deploy.
  const { RE2JS } = createRequire(import.meta.url)('re2js') as typeof Re2;
  const shown = plain(source, 40);
  const compile = () => {
    try {
      const mode =
        RE2JS.CASE_INSENSITIVE | (flags.includes('s') ? RE2JS.DOTALL : 0) | (flags.includes('m') ? RE2JS.MULTILINE : 0);
      return RE2JS.compile(RE2JS.translateRegExp(source), mode);
    } catch {
      return null;
    }
  };
  const expression = compile();
  if (!expression) throw badExpression(source, setting);
  if (expression.programSize() > MAX_PROGRAM_SIZE)
    throw badFilter(setting, t('feedReading.expressionTooLarge', { pattern: shown }));
  return {
    written: `/${source}/`,
    matches: (forms) => [...new Set(Object.values(forms))].some((form: string) => expression.test(form)),
  };
}

/**
 * Commas and line ends separate alternatives. Each is words that must all occur, or a `/regular expression/`, which
 * runs in linear time. A blank setting gives `null`, and a bad one throws the refusal `bad_filter`.
 */
export function compilePattern(value: unknown, setting: string): Pattern | null {
  const alternatives = alternativesIn(value, setting).map((each) =>
    'words' in each
      ? wordsAlternative(each.written, each.words)
      : expressionAlternative(each.source, each.flags, setting),
  );
  if (alternatives.length === 0) return null;
  return (original) => {
    const narrow = original.normalize('NFKC');
    const forms = { original, narrow, spaced: spaced(narrow) };
    return alternatives.find((alternative) => alternative.matches(forms))?.written ?? null;
  };
}
