import { createRequire } from 'node:module';
import type * as Re2 from 're2js';
import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';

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

const MAX_SETTING_LENGTH = 20_000;
/** Matching time grows with this times the length of the title. */
const MAX_PROGRAM_SIZE = 5000;

const SEPARATOR = /[,，、\n]/g;
const EXPRESSION = /\/((?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\[\n])+?)\/([a-z]{0,6})[ \t]*(?=[,，、\n]|$)/y;

const spaced = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s._]+/g, ' ')
    .trim();

export const badFilter = (setting: string, problem: Text): Refusal =>
  new Refusal('bad_filter', t('feedReading.badFilter', { setting, problem }));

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

function wordsAlternative(written: string, setting: string): Alternative {
  const needed = written.normalize('NFKC').split(/\s+/).map(spaced).filter(Boolean);
  if (needed.length === 0) throw badFilter(setting, t('feedReading.noWord', { pattern: plain(written, 40) }));
  return { written, matches: (forms) => needed.every((word) => hasWord(forms.spaced, word)) };
}

function expressionAlternative(source: string, flags: string, setting: string): Alternative {
  // Loaded on first use, and without waiting, so that a bad condition shows at deploy.
  const { RE2JS } = createRequire(import.meta.url)('re2js') as typeof Re2;
  const shown = plain(source, 40);
  const compile = () => {
    try {
      const mode =
        RE2JS.CASE_INSENSITIVE | (flags.includes('s') ? RE2JS.DOTALL : 0) | (flags.includes('m') ? RE2JS.MULTILINE : 0);
      return /^[gimsu]*$/.test(flags) ? RE2JS.compile(RE2JS.translateRegExp(source), mode) : null;
    } catch {
      return null;
    }
  };
  const expression = compile();
  if (!expression) {
    throw badFilter(setting, t('feedReading.badExpression', { pattern: shown }));
  }
  if (expression.programSize() > MAX_PROGRAM_SIZE)
    throw badFilter(setting, t('feedReading.expressionTooLarge', { pattern: shown }));
  return {
    written: `/${source}/`,
    matches: (forms) => [...new Set(Object.values(forms))].some((form: string) => expression.test(form)),
  };
}

function alternativesIn(text: string, setting: string): Alternative[] {
  const alternatives: Alternative[] = [];
  for (let at = 0; at < text.length;) {
    if (/[\s,，、]/.test(text.charAt(at))) at += 1;
    else if (text[at] === '/') {
      EXPRESSION.lastIndex = at;
      const [whole, source, flags = ''] = EXPRESSION.exec(text) ?? [];
      if (whole === undefined || source === undefined) throw badFilter(setting, t('feedReading.expressionNotClosed'));
      alternatives.push(expressionAlternative(source, flags, setting));
      at += whole.length;
    } else {
      SEPARATOR.lastIndex = at;
      const end = SEPARATOR.exec(text)?.index ?? text.length;
      alternatives.push(wordsAlternative(text.slice(at, end).trim(), setting));
      at = end;
    }
  }
  return alternatives;
}

/**
 * Commas and line ends separate alternatives. Each is words that must all occur, or a `/regular expression/`, which
 * runs in linear time. A blank setting gives `null`, and a bad one throws the refusal `bad_filter`.
 */
export function compilePattern(value: unknown, setting: string): Pattern | null {
  const parts: unknown[] = Array.isArray(value) ? value : [value ?? ''];
  if (!parts.every((part) => typeof part === 'string' || typeof part === 'number'))
    throw badFilter(setting, t('feedReading.mustBeText'));
  const text = parts.join('\n').replace(/\r\n?/g, '\n');
  if (text.length > MAX_SETTING_LENGTH) throw badFilter(setting, t('feedReading.tooLong'));
  const alternatives = alternativesIn(text, setting);
  if (alternatives.length === 0) return null;
  return (original) => {
    const narrow = original.normalize('NFKC');
    const forms = { original, narrow, spaced: spaced(narrow) };
    return alternatives.find((alternative) => alternative.matches(forms))?.written ?? null;
  };
}
