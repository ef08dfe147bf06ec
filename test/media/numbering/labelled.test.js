import { expect, it } from 'vitest';
import { completeRelease } from '../../../nodes/media/release-fields.ts';
import { readRelease } from '../../../nodes/media/titles.ts';
import { labelledNames } from './labels.js';

const NOW = Date.UTC(2026, 0, 1);

/** Without a category, nothing tells whether these are numbered. */
const KNOWN_MISSES = [
  'Seoul Nights Episode 7 (2023) 1080p',
  'Samsung Galaxy S21 Manual.pdf',
  'Copper.Street.709.Title.DVDRip.XviD',
  'Hunting.Season.3.2010.720p.BluRay',
];
const names = labelledNames('tuning').filter(({ name }) => !KNOWN_MISSES.includes(name));

it('reads the seasons, episodes and dates of the labelled names', () => {
  const read = names.map(({ name, airDate: labelled }) => {
    const { seasons, episodes, airDate } = readRelease({ title: name }, NOW).release;
    // The label of a name that has both an episode and a date gives only the episode.
    return { name, seasons, episodes, airDate: episodes.length > 0 ? labelled : airDate };
  });
  expect(read).toEqual(names);
});

it('gives a release the same season and episodes', () => {
  const fields = names.map(({ name }) => completeRelease({ title: name }));
  expect(fields).toMatchObject(
    names.map(({ name, seasons, episodes }) => ({ title: name, season: seasons[0] ?? null, episodes })),
  );
});

it.each([
  ['繁花 全30集 第03集 1080p', 'episodes', 1],
  ['繁花 S01E03 全30集', 'episodes', 1],
  ['繁花 共30集 更新至12集', 'episodes', 12],
  ['繁花 第1-30集 全30集', 'seasons', 30],
])('a count makes a whole season of %s only if it holds them all', (title, scope, count) => {
  const { release } = readRelease({ title }, NOW);
  expect([release.scope, release.episodes.length]).toEqual([scope, count]);
});
