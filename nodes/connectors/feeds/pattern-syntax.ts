import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';

// How a pattern is written. The editor bundles this too, so it must not load the engine that runs expressions.

/** Words that must all occur, or a regular expression. */
export type WrittenAlternative = { written: string; words: string[] } | { source: string; flags: string };

const MAX_SETTING_LENGTH = 20_000;

const SEPARATOR = /[,，、\n]/g;
const EXPRESSION = /\/((?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\[\n])+?)\/([a-z]{0,6})[ \t]*(?=[,，、\n]|$)/y;
/** Parts of an expression in which a bracket is only a character. */
const LITERALS = /\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\\\]])*\]/g;

/** Lower-case, with one space for dots, underscores and white space. */
export const spaced = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s._]+/g, ' ')
    .trim();

export const badFilter = (setting: string, problem: Text): Refusal =>
  new Refusal('bad_filter', t('feedReading.badFilter', { setting, problem }));

export const badExpression = (source: string, setting: string): Refusal =>
  badFilter(setting, t('feedReading.badExpression', { pattern: plain(source, 40) }));

function wordsOf(written: string, setting: string): WrittenAlternative {
  const words = written.normalize('NFKC').split(/\s+/).map(spaced).filter(Boolean);
  if (words.length === 0) throw badFilter(setting, t('feedReading.noWord', { pattern: plain(written, 40) }));
  return { written, words };
}

/** Commas and line ends separate alternatives. Throws the refusal `bad_filter`. */
export function alternativesIn(value: unknown, setting: string): WrittenAlternative[] {
  const parts: unknown[] = Array.isArray(value) ? value : [value ?? ''];
  if (!parts.every((part) => typeof part === 'string' || typeof part === 'number'))
    throw badFilter(setting, t('feedReading.mustBeText'));
  const text = parts.join('\n').replace(/\r\n?/g, '\n');
  if (text.length > MAX_SETTING_LENGTH) throw badFilter(setting, t('feedReading.tooLong'));
  const alternatives: WrittenAlternative[] = [];
  for (let at = 0; at < text.length;) {
    if (/[\s,，、]/.test(text.charAt(at))) at += 1;
    else if (text[at] === '/') {
      EXPRESSION.lastIndex = at;
      const [whole, source, flags = ''] = EXPRESSION.exec(text) ?? [];
      if (whole === undefined || source === undefined) throw badFilter(setting, t('feedReading.expressionNotClosed'));
      if (!/^[gimsu]*$/.test(flags)) throw badExpression(source, setting);
      alternatives.push({ source, flags });
      at += whole.length;
    } else {
      SEPARATOR.lastIndex = at;
      const end = SEPARATOR.exec(text)?.index ?? text.length;
      alternatives.push(wordsOf(text.slice(at, end).trim(), setting));
      at = end;
    }
  }
  return alternatives;
}

function checkExpression(source: string, setting: string): void {
  // A back-reference is refused like a look-around.
  const outline = source.replace(LITERALS, (_literal, at: number) =>
    /^\\[1-9](?![0-7])/.test(source.slice(at)) ? '(?=)' : 'x',
  );
  let depth = 0;
  for (const character of outline) if (depth >= 0) depth += Number(character === '(') - Number(character === ')');
  if (depth !== 0) throw badFilter(setting, t('editing.unpairedBracket', { pattern: plain(source, 40) }));
  if (/\(\?<?[=!]/.test(outline)) throw badExpression(source, setting);
  try {
    // JavaScript lacks the engine's quoting, named classes, flags and named groups.
    const common = source.replace(LITERALS, (literal) => (/^\\Q|^\[\^?\]|\[:|\\[pPx]/.test(literal) ? 'x' : literal));
    new RegExp(common.replace(/\(\?[imsU-]+\)/g, '').replace(/\(\?(?:[imsU-]+:|P?<\w+>)/g, '('));
  } catch {
    throw badExpression(source, setting);
  }
}

/** The editor's check. It finds the usual mistakes; the engine has the last word at deploy and in the preview. */
export function checkPattern(value: unknown, setting: string): void {
  for (const each of alternativesIn(value, setting)) if ('source' in each) checkExpression(each.source, setting);
}
