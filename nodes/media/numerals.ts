/** English number words, at the index of their value. */
export const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
/** From twenty. */
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
/** Without those of one letter, which are more often words. */
export const ROMAN: ReadonlyMap<string, number> = new Map(
  Object.entries({ ii: 2, iii: 3, iv: 4, vi: 6, vii: 7, viii: 8, ix: 9 }),
);
export const HAN_DIGITS = '零一二三四五六七八九';
