import { describe, expect, test } from 'vitest';
import { ReleaseCache } from '../../../nodes/features/adding/release-cache.ts';
import { completeRelease } from '../../../nodes/media/release-fields.ts';
import { releaseOf } from '../fixtures.js';

const now = Date.parse('2024-03-14T10:00:00Z');
const described = (text) => `<description><![CDATA[${text}]]></description>`;
const attr = (name, value) => `<torznab:attr name="${name}" value="${value}"/>`;
const read = async (fields, title = 'A') =>
  completeRelease(await releaseOf(`<title>${title}</title>${fields}`, { now, zoneOffsetMinutes: 480 }));
const cases = (field, rows) =>
  test.each(rows)(`${field} of %s`, async (fields, expected, title) =>
    expect((await read(fields, title))[field]).toEqual(expected),
  );

describe('what a feed states', () => {
  cases('leechers', [
    ['<nyaa:leechers>0</nyaa:leechers>', 0],
    [attr('seeders', 5) + attr('peers', 8), 3],
    [attr('peers', 8), null],
    ['<torrent:seeds>5</torrent:seeds><torrent:peers>8</torrent:peers>', 8],
    [described('Category: TV - Seeders: 1 - Leechers: 1,204'), 1204],
    [described('2 seeders and 3 leechers'), 3],
    [described('Seeders 2 Leechers 3'), 3],
    [described('1 seeder and no leechers'), 0],
    [described('做种：6 下载：2'), 2],
    [described('Freeleech: 1<br>下载：2 次'), null],
    ['', 4, 'A (S: 10 / L: 4)'],
  ]);

  cases('imdbId', [
    [attr('imdbid', 'tt12345678'), 'tt12345678'],
    [attr('imdb', '111161'), 'tt0111161'],
    [attr('imdb', '0000000'), null],
    ['<imdb>7.5</imdb>', null],
    [described('<a href="https://www.imdb.com/title/tt0111161/">more</a>'), 'tt0111161'],
    [described('<b>IMDb ID</b>: tt0111161'), 'tt0111161'],
    [described('https://img.example/tt0111161.jpg'), null],
  ]);

  cases('minRatio', [
    [attr('minimumratio', '0'), 0],
    [described('Minimum ratio: 0,8'), 0.8],
    [described('Aspect ratio: 2.35'), null],
  ]);

  cases('freeleechUntil', [
    [attr('freeleech_until', '2024-03-15T10:00:00Z'), '2024-03-15T10:00:00.000Z'],
    ['<freeEndTime>1710496800</freeEndTime>', '2024-03-15T10:00:00.000Z'],
    ['<free_until>0000-00-00 00:00:00</free_until>', null],
    [described('Freeleech until 2024-03-15 10:00 UTC. Size: 2 GB'), '2024-03-15T10:00:00.000Z'],
    [described('Free until: 15 March 2024 18:00 Seeders: 4'), '2024-03-15T10:00:00.000Z'],
    [described('免费截止时间：2024-03-15 18:00:00'), '2024-03-15T10:00:00.000Z'],
    [described('Freeleech ends in 1 day, 2 hours'), '2024-03-15T12:00:00.000Z'],
    ['', '2024-03-15T12:00:00.000Z', 'A [免费] 剩余时间：1天2时'],
    [described('Free until further notice'), null],
    [attr('downloadvolumefactor', 0.5) + '<discountEndTime>2024-03-15</discountEndTime>', null],
  ]);

  cases('resolution', [
    [attr('resolution', '1920x800'), '1080p'],
    [described('Resolution.....: 1280 x 720'), '720p'],
    [attr('resolution', '720p'), '2160p', 'A 2160p'],
    ['<quality>good</quality>', null],
  ]);
});

test.each([
  ['Show.S02E05.720p', '', 2, [5]],
  ['Show', attr('season', 2) + attr('episode', '5-7'), 2, [5, 6, 7]],
  ['Show', described('Show Name: Show; Season: 3; Episode: 4'), 3, [4]],
  ['Show', described('Season: 3\nEpisodes: 12'), null, []],
  ['Show.S02E05E06', attr('season', 2) + attr('episode', 5), 2, [5, 6]],
  ['Show.S02.1080p', attr('season', 2) + attr('episode', 0), 2, []],
  ['[Group] Show - 25 [1080p]', attr('season', 2) + attr('episode', 1), 2, [1]],
  ['Show.2016.12.20', attr('season', 2016) + attr('episode', '12/20'), null, []],
  ['Film.2016.1080p', attr('season', 0) + attr('episode', 0), null, []],
])('numbers %s with %s', async (title, fields, season, episodes) =>
  expect(await read(fields, title)).toMatchObject({ season, episodes }),
);

test('shows the description to flows only', async () => {
  const html = '<a href="/get?passkey=abc123">get</a>';
  const release = await releaseOf(`<title>Show S01E02</title>${described(html)}`);
  const cache = new ReleaseCache();
  expect(cache.show(release, { trusted: true })).toMatchObject({ description: html, episodes: [2] });
  expect(JSON.stringify(cache.show(release, { trusted: false }))).not.toContain('abc123');
});
