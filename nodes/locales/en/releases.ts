import type { ReleaseWords } from '../release-words.ts';

export const releases: ReleaseWords = { unsearched: ['the', 'a', 'an', 'and', 'part'] };
