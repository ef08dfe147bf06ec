import { list } from './spelling.ts';

const BELOW_TWENTY = list(`null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn,
  vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn`);
const TENS = list('zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig');

/** Without their endings, from "erste" upwards. */
export const ORDINALS = list('erst, zweit, dritt, viert, fünft, sechst, siebt, acht, neunt, zehnt, elft, zwölft');

/** A number below 1000 as the one word that it is. */
export function numberWord(n: number): string {
  const before = (digit: number): string => (digit === 1 ? 'ein' : numberWord(digit));
  if (n < 20) return BELOW_TWENTY[n] ?? '';
  if (n < 100) return `${n % 10 === 0 ? '' : `${before(n % 10)}und`}${TENS[Math.floor(n / 10) - 2]}`;
  return `${before(Math.floor(n / 100))}hundert${n % 100 === 0 ? '' : numberWord(n % 100)}`;
}

export const numberWordsBelow = (limit: number): [string, number][] =>
  Array.from({ length: limit }, (_, n) => [numberWord(n), n]);
