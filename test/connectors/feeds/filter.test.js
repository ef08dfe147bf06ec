import { expect, test } from 'vitest';
import { Refusal } from '../../../nodes/lib/fault.ts';
import { compileFilter } from '../../../nodes/connectors/feeds/filter.ts';
import { UNKNOWN_RELEASE } from '../../../nodes/connectors/release.ts';
import { render, translationsOf } from '../../../nodes/locales/text.ts';
import { MAGNET } from '../fixtures.js';

const now = Date.parse('2030-01-10T00:00:00Z');
const unknown = { ...UNKNOWN_RELEASE, title: 'A', link: MAGNET };
const judge = async (settings, release) => (await compileFilter(settings))({ ...unknown, ...release }, now);

test.each([
  ['some show 1080', 'Some.Show.S01E02.1080p', true],
  ['1080p show', 'SHOW_1080P', true],
  ['show 720p', 'Show 1080p', false],
  ['other, s01\r\nmore', 'Show.S01E02', true],
  ['cam', 'Camelot', false],
  ['h.264', 'Show H 264', true],
  ['ＷＥＢ', 'Show web-dl', true],
  ['三体，流浪 4k', '【流浪地球２】４Ｋ', true],
  ['/s\\d{1,2}e\\d+/, other', 'Show.S01E02', true],
  ['other, /^some show/i', 'Some.Show', true],
  ['/show\\.s01/', 'Show.S01', true],
  ['/[/,]b/', 'a/b', true],
  ['/第\\d+集/', '第１２集', true],
  ['/^show$/', 'Show 2', false],
])('include %j on %j is %s, and exclude is the opposite', async (pattern, title, matches) => {
  expect(await judge({ include: pattern }, { title })).toMatchObject({ take: matches, rule: 'include' });
  expect(await judge({ exclude: pattern }, { title })).toMatchObject({
    take: !matches,
    rule: matches ? 'exclude' : 'all',
  });
});

test('an expression that would backtrack for ever answers', async () => {
  expect(await judge({ include: '/^(a+)+$/' }, { title: `${'a'.repeat(999)}!` })).toMatchObject({ take: false });
});

test.each([
  [{}, { link: null }, 'link'],
  [{ include: 'a', exclude: 'a' }, {}, 'exclude'],
  [{ minSize: '1 GB' }, { sizeBytes: 1e9 - 1 }, 'minSize'],
  [{ maxSize: 0 }, { sizeBytes: 1 }, 'maxSize'],
  [{ maxAge: '2d' }, { publishedAt: '2030-01-07T00:00:00Z' }, 'maxAge'],
  [{ maxAge: '0' }, { publishedAt: '2030-01-09T23:59:00Z' }, 'maxAge'],
  [{ minSeeders: '1' }, { seeders: 0 }, 'minSeeders'],
  [{ category: '500' }, { categories: ['5000'] }, 'category'],
  [{ category: 'tv' }, {}, 'category'],
  [{ freeleech: true }, { freeleech: false }, 'freeleech'],
  [{ freeleech: true }, {}, 'freeleech'],
])('%j drops %j by the rule %s', async (settings, release, rule) => {
  const why = { en: expect.stringMatching(/\.$/), de: expect.stringMatching(/\.$/), zh: expect.stringMatching(/。$/) };
  const verdict = await judge(settings, release);
  expect({ ...verdict, why: translationsOf(verdict.why) }).toEqual({ take: false, rule, why });
});

test.each([
  [
    {
      include: ' ',
      exclude: ',',
      minSize: '',
      maxSize: null,
      maxAge: '',
      minSeeders: '',
      category: '',
      freeleech: false,
    },
    { sizeBytes: 5 },
  ],
  [{ minSize: '1 GB', maxSize: '1 GB' }, { sizeBytes: 1e9 }],
  [{ minSeeders: 0 }, { seeders: 0 }],
  [{ category: 'movies, 5000' }, { categories: ['5040'] }],
  [{ category: 'tv hd' }, { categories: ['Other', 'TV > HD'] }],
  [{ freeleech: 'true' }, { freeleech: true }],
])('%j takes %j', async (settings, release) => {
  expect(await judge(settings, release)).toMatchObject({ take: true, rule: 'all' });
});

test('unknown is not zero, and the verdict says what was not checked', async () => {
  const { take, why } = await judge({ minSize: '1 GB', maxAge: '1d', minSeeders: 5 });
  expect(take).toBe(true);
  expect(render(why, 'en')).toMatch(/size is unknown.*date is unknown.*seeders are unknown/);
});

test.each([
  { include: '/(/' },
  { include: '/a' },
  { exclude: '/a(?!b)/' },
  { exclude: {} },
  { category: '...' },
  { minSize: 'big' },
  { minSize: '2 GB', maxSize: '1 GB' },
  { maxAge: '5' },
  { minSeeders: -1 },
  { freeleech: 'maybe' },
])('%j is refused by name', async (settings) => {
  const refusal = await compileFilter(settings).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toMatch(new RegExp(`^${Object.keys(settings)[0]}: `));
});
