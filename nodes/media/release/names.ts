import { hasHan } from '../../lib/han.ts';
import { plain } from '../../lib/plain.ts';
import { isDigits, smallNumber } from '../numbers.ts';
import { EDGE, isMark, TECHNICAL_WORD } from './tokens.ts';

const ONLY_TECHNICAL = new RegExp(`^(?:${TECHNICAL_WORD})(?:-|$)`, 'i');
const EDITION =
  /^(?:extended|director|unrated|uncut|remaster|restored|proper|repack|criterion|theatrical|complete|chinese|mandarin|cantonese|english|dual|multi|sample|trailer|cam|web)/i;

/** Runs of one script. A number goes with the Chinese before it, unless it begins the other name: 十二怒汉 12 Angry Men. */
function runsOf(tokens: readonly string[]): string[][] {
  const runs: string[][] = [[]];
  tokens.forEach((token, n) => {
    const run = runs.at(-1) ?? [];
    const later = tokens.slice(n + 1).filter((each) => !isMark(each));
    const ownNumber =
      (isDigits(token) || /^[IVX]+$/.test(token)) &&
      !/\d$/.test(run.join('')) &&
      (hasHan(later[0] ?? '中') ||
        later.includes(token) ||
        (smallNumber(token) && /^[IVX]+$/.test(later.at(-1) ?? '')));
    const continues = isMark(token) || ownNumber || hasHan(token) === run.some(hasHan);
    if (token === EDGE) runs.push([]);
    else if (continues) run.push(token);
    else runs.push([token]);
  });
  return runs;
}

function nameOf(run: readonly string[]): string {
  const own = run.slice(
    run.findIndex((token) => !isMark(token)),
    run.findLastIndex((token) => !isMark(token)) + 1,
  );
  const text = (own.every(isDigits) ? [...new Set(own)] : own).join(' ').replaceAll(' : ', ': ');
  if (!hasHan(text)) return plain(text, 80);
  return plain(text.replace(/(?<=\p{Script=Han}) (?=\d)/gu, '').replace(/:? (?=\p{Script=Han})(?<!- )/gu, ':'), 80);
}

/**
 * The names in `title`, and one in the script that they lack: a Latin one in `following`, which is between the year and
 * the technical tags, or a Han one anywhere in the `rest`.
 */
export function namesIn(title: readonly string[], following: readonly string[], rest: readonly string[]): string[] {
  const names = runsOf(title).map(nameOf);
  const isLatin = (name: string): boolean => name !== '' && !hasHan(name);
  // A last word after a hyphen is the release group.
  const ungrouped = rest.at(-2) === '-' ? rest.slice(0, -1) : rest;
  const other = !names.some(hasHan)
    ? runsOf(ungrouped)
        .map(nameOf)
        .find((name) => hasHan(name) && name.length > 1)
    : !names.some(isLatin) &&
      runsOf(following)
        .map(nameOf)
        .find((name) => /^[A-Z][a-z]/.test(name) && isLatin(name) && !EDITION.test(name));
  return [...new Set([...names, other || ''])].filter((name) => name !== '' && !ONLY_TECHNICAL.test(name)).slice(0, 4);
}
