/** Newznab's top categories, each with the search function and the element of `caps` that belong to it. */
export const CATEGORIES = {
  film: { id: 2000, action: 'movie', elements: ['movie-search'] },
  music: { id: 3000, action: 'music', elements: ['music-search', 'audio-search'] },
  tv: { id: 5000, action: 'tvsearch', elements: ['tv-search'] },
};
export type Category = keyof typeof CATEGORIES;
