import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReleaseName } from '../../nodes/media/release-name.ts';
import { holds, isCount, mixOf, shareOf } from './properties.js';

const LATEST_YEAR = 2027;
const PIECES =
  `Film The 流浪地球 . . - - _ ~ [ ] ( ) 【 】 : + & S01 S99 E02 E9999 1x02 S01E01-E03 S01-S03 Season Episode EP of Part
Complete 第 季 集 话 全 十二 二 零 1917 2019 2999 2024.03.15 2024-02-30 01 00 1080p 4K 1920x1080 BluRay x264 WEB-DL PROPER v2 .mkv
www.site.example ${'9'.repeat(20)}`.split(/\s/);

const filedAs = fc.constantFrom(undefined, 'series', 'other');
const areDistinctCounts = (numbers) => numbers.every(isCount) && new Set(numbers).size === numbers.length;

test('any name is read as values of their kinds', async () => {
  const numbered = [];
  await holds(fc.array(mixOf(PIECES, 12), { minLength: 10, maxLength: 10 }), filedAs, async (names, filed) => {
    for (const name of names) {
      const read = readReleaseName(name, LATEST_YEAR, filed);
      const { scope, season, seasons, episodes, airDate, year, resolution } = read;
      const checks = {
        seasons: areDistinctCounts(seasons) && season === seasons[0],
        episodes: areDistinctCounts(episodes) && episodes.length <= 2000,
        scope: scope !== undefined || seasons.length + episodes.length === 0,
        airDate: airDate === undefined || (/^\d{4}-\d\d-\d\d$/.test(airDate) && Date.parse(airDate) >= Date.UTC(1900)),
        year: year === undefined || (year > 1800 && year <= LATEST_YEAR),
        resolution: /^(\d+[pi])?$/.test(resolution ?? ''),
        names: read.names().length <= 4 && read.names().every((each) => each.trim() !== ''),
        texts: typeof read.heading === 'string' && typeof read.tags() === 'string',
      };
      expect(
        Object.keys(checks).filter((key) => !checks[key]),
        `${name}: ${JSON.stringify(read)}`,
      ).toEqual([]);
      if (scope) numbered.push(name);
    }
  });
  expect(shareOf(numbered)).toBeGreaterThan(1);
});

const title = fc.array(fc.constantFrom('Quiet', 'River', 'The', 'House', 'Night', 'Garden', 'Amélie'), {
  minLength: 2,
  maxLength: 4,
});
const resolution = fc.constantFrom('480p', '720p', '1080p', '2160p');
const tags = fc.subarray(['BluRay', 'x265', '10bit', 'DDP5.1', 'H.264-GROUP']);
const separator = fc.constantFrom('.', ' ', '_');

test("a film's name gives back its title, year and resolution", async () => {
  await holds(
    title,
    fc.integer({ min: 1930, max: LATEST_YEAR }),
    resolution,
    tags,
    separator,
    async (words, year, lines, more, mark) => {
      const read = readReleaseName([...words, year, lines, ...more].join(mark), LATEST_YEAR);
      expect(read).toMatchObject({ year, resolution: lines, scope: undefined });
      expect(read.names()).toEqual([words.join(' ')]);
    },
  );
});

test("an episode's name gives back its numbers, however they are written", async () => {
  const number = (max) => fc.integer({ min: 1, max });
  await holds(
    title,
    number(30),
    number(98),
    resolution,
    tags,
    separator,
    async (words, season, episode, lines, more, mark) => {
      const [s, e, next] = [season, episode, episode + 1].map((n) => String(n).padStart(2, '0'));
      const spellings = [
        [[`S${s}E${e}`], [episode]],
        [[`s${season}e${episode}`], [episode]],
        [[`${season}x${e}`], [episode]],
        [['Season', season, 'Episode', episode], [episode]],
        [[`第${season}季`, `第${episode}集`], [episode]],
        [[`S${s}E${e}-E${next}`], [episode, episode + 1]],
        [[`S${s}`], []],
      ];
      for (const [numbering, episodes] of spellings) {
        const name = [...words, ...numbering, lines, ...more].join(mark);
        const read = readReleaseName(name, LATEST_YEAR);
        expect({ ...read, names: read.names() }, name).toMatchObject({
          season,
          episodes,
          resolution: lines,
          names: [words.join(' ')],
        });
      }
    },
  );
});
