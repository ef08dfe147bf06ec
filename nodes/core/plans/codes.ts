import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { HIDDEN } from '../../lib/secret-names.ts';

/** No vowels, so that no word is spelled, and no characters that look alike. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
const LENGTH = 8;

export const MOST_WRONG_TRIES = 5;

/** With both a letter and a digit, a code can be told from a number or an abbreviation. */
const isMixed = (text: string): boolean => /\d/.test(text) && /\D/.test(text);

export function newCode(): string {
  const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return isMixed(code) ? code : newCode();
}

/** For a link, where nobody has to type it and wrong tries cannot be counted. */
export const newToken = (): string => randomBytes(24).toString('hex');

const LIKE_A_CODE = new RegExp(`(?<![a-z\\d])[${ALPHABET}]{${LENGTH}}(?![a-z\\d])`, 'gi');

/** Hides whatever could be a code or a link's token in text that a person typed. */
export function scrubCodes(text: string): string {
  return text
    .replace(/[０-９Ａ-Ｚａ-ｚ／]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(\/(?:confirm|abort))[ :]+\S+/gi, `$1 ${HIDDEN}`)
    .replace(/(steward\/approve\/)\w+/gi, `$1${HIDDEN}`)
    .replace(LIKE_A_CODE, (found) => (isMixed(found) ? HIDDEN : found));
}

/** Letter case, full-width characters, spaces and punctuation make no difference, as phones add them. */
export function hashCode(planId: string, code: string): string {
  const typed = code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}`<>]/gu, '');
  return createHash('sha256').update(`${planId}:${typed}`).digest('hex');
}

export const sameHash = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(a, 'hex'), Buffer.from(b, 'hex'));
