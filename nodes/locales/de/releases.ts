import type { ReleaseWords } from '../release-words.ts';

export const releases: ReleaseWords = {
  // DL is German beside the original sound, unless it ends WEB-DL.
  inLanguage: /\b(?:german(?:\Wdubbed)?|ger(?:dub|sub)?|deutsch|(?<!web\W)dl)\b/i,
  // German sound that was recorded in a cinema.
  unwatchable: /\bgerman\b.*\b(?:(?:ac3|dts)?[lm]d|mic\Wdubbed|line\Wdubbed)\b/,
};
