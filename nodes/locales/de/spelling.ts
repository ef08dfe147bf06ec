export const spellings: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** As folded text has it. Templates need none of this, but word lists and patterns do. */
export const folded = (text: string): string => text.replace(/[äöüß]/g, (letter) => spellings[letter] ?? letter);

export const list = (text: string): string[] =>
  folded(text)
    .split(',')
    .map((phrase) => phrase.trim());

/** Matches any of the choices in folded text. */
export const pattern = (...choices: string[]): RegExp => new RegExp(folded(choices.join('|')), 'u');

/** The same, as whole words. */
export const words = (...choices: string[]): RegExp => pattern(String.raw`\b(?:${choices.join('|')})\b`);
