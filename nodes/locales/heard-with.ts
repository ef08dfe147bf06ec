import { LANGUAGE_PACKS, LANGUAGES, type Language } from './languages.ts';

/**
 * The languages whose words count in what is said in this one: itself, English, and those with a script of their own.
 * Any other could be mistaken for English, as the German article is in "Die Hard".
 */
export const heardWith = (language: Language): Language[] =>
  LANGUAGES.filter((each) => each === 'en' || each === language || LANGUAGE_PACKS[each].script);

/** Applies a language's `spellings`, so that "Löwe" and "Loewe" are folded alike. */
export function respell(text: string, language: Language): string {
  const { spellings } = LANGUAGE_PACKS[language];
  if (!spellings) return text;
  return text.normalize('NFC').replace(/\P{ASCII}/gu, (letter) => spellings[letter.toLowerCase()] ?? letter);
}
