import { isMark } from './tokens.ts';

const EDITION = [
  /(?:extended|unrated|uncut|uncensored|theatrical|imax|criterion|remastered|restored)(?: (?:cut|edition|version|collection))?/,
  /(?:the )?(?:director['’]?s|final|ultimate|special|collector['’]?s|definitive|limited|(?:\d+th )?anniversary) (?:cut|edition)/,
  /remaster|open matte|repack|rerip/,
]
  .map(({ source }) => source)
  .join('|');
const EDITIONS = new RegExp(`^(?:(?:${EDITION}) )+$`, 'i');
/** These also end titles, as in The Darjeeling Limited, so they count only where their capitals stand out. */
const IN_CAPITALS = /^(?:LIMITED|PROPER|[Ii]NTERNAL|DC|MULT[Ii]|DUBBED|SUBBED|(?:TRUE)?FRENCH|GERMAN|CAM|TS|TC|R5)$/;
const MOST_WORDS = 8;

/** Where a title ends that runs from `first` to `end`, once words such as "Extended Edition" are taken off it. */
export function endBeforeEdition(tokens: readonly string[], first: number, end: number): number {
  const earliest = Math.max(first + (/^(?:the|an?)$/i.test(tokens[first] ?? '') ? 2 : 1), end - MOST_WORDS);
  const hasLowerCase = (to: number): boolean => /[\p{Ll}\p{Lo}]/u.test(tokens.slice(first, to).join(''));
  for (let at = earliest; at < end; at += 1) {
    const words = tokens.slice(at, end).filter((token) => !isMark(token));
    const rest = words.filter((word) => !(IN_CAPITALS.test(word) && hasLowerCase(at)));
    if (words.length > 0 && (rest.length === 0 || EDITIONS.test(`${rest.join(' ')} `))) return at;
  }
  return end;
}
