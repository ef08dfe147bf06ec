import type { Vocabulary } from './lexicon.ts';
import { foldNumberWords } from './numbers.ts';

/** What text is compared as: Han characters, lower-case words, and numbers in digits. */
export type Terms = readonly string[];

/** Lower case, without accents or apostrophes, and with one space wherever there was punctuation. */
export const foldText = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();

/** Takes text that `foldText` has folded. */
export const splitTerms = (folded: string, vocabulary: Vocabulary): Terms =>
  foldNumberWords(folded.match(/\p{Script=Han}|\d+|[^\p{Script=Han}\d ]+/gu) ?? [], vocabulary);
