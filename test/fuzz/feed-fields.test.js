import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeHtml } from '../../nodes/lib/html.ts';
import { DAY, HOUR } from '../../nodes/lib/units.ts';
import { HASH, HASH_BASE32, releaseOf } from '../connectors/fixtures.js';
import { holds, mixOf, shareOf } from './properties.js';
import { expectSound } from './sound-release.js';

const NOW = Date.UTC(2026, 5, 1);
const CONTEXT = { now: NOW, url: 'https://site.example/feeds/rss' };

const element = (name, text) => `<${name}>${escapeHtml(text)}</${name}>`;
const attribute = (name, text) => `<torznab:attr name="${name}" value="${escapeHtml(text)}"/>`;

const NUMBERS = ['0', '1', '-1', '1.5', '1,5', '1,024', '.', ',', '1e9', '٣', '３', '9'.repeat(17), '9'.repeat(400)];
const DATES = [
  'Thu,',
  '31',
  'Feb',
  'Mar',
  '2024',
  '2024-03-14',
  '14.03.2024',
  '15:30',
  '24:00:60',
  'T',
  'Z',
  'pm',
  '+0800',
  '-99',
  '年',
  '月',
  '1710430200',
];

/** For a field of a release: the elements that may state it, and the pieces that their text is made of. */
const FIELDS = {
  sizeBytes: [
    ['size', 'contentLength'],
    [...NUMBERS, 'Size:', 'GB', 'MiB', 'Go', 'ТБ', '字节', '[', ']', '/s', '4 GB'],
  ],
  publishedAt: [
    ['pubDate', 'updated'],
    [...DATES, '2024-03-14', '14 Mar 2024'],
  ],
  link: [
    ['link', 'magnetURI', 'guid'],
    [
      'https://site.example/1.torrent',
      'http://',
      '//',
      '/get?id=',
      '.torrent',
      'magnet:?',
      `magnet:?xt=urn:btih:${HASH}`,
      'xt=urn:btih:',
      HASH_BASE32,
      'javascript:',
      'file:///',
      '<a href="',
      '">',
      '&amp;',
      '%',
      '\n',
      '@',
      '[',
      '#',
    ],
  ],
  seeders: [
    ['seeders', 'peers', 'leechers', 'status'],
    [...NUMBERS, 'Seeders:', 'seeds', 'leechers', 'S:', 'L:', 'no', '做种', '%'],
  ],
  freeleechUntil: [
    ['freeleechUntil', 'free_end'],
    [...DATES, 'Free until', 'FL ends in', '免费剩余', '2 days', '999d', '9999h', '天'],
  ],
  minRatio: [
    ['minimumRatio', 'minimumSeedTime', 'downloadVolumeFactor'],
    [...NUMBERS, 'Min ratio:', 'Freeleech', '50%'],
  ],
  season: [
    ['season', 'season', 'episode', 'imdb', 'resolution'],
    [...NUMBERS, 'Season: 2', 'Season:', 'Episode:', 'S01', 'E02', '-', 'tt0111161', '1080p'],
  ],
};

test.each(Object.keys(FIELDS))('any text in the place of %s gives a sound release', async (field) => {
  const [names, pieces] = FIELDS[field];
  const text = fc.oneof(fc.constantFrom(...pieces), mixOf(pieces, 3), mixOf(pieces));
  const one = fc.tuple(fc.constantFrom(element, attribute), fc.constantFrom(...names, 'title', 'description'), text);
  const found = [];
  await holds(fc.array(one, { minLength: 1, maxLength: 4 }), async (elements) => {
    const written = elements.map(([write, name, value]) => write(name, value)).join('');
    const release = await releaseOf(`${written}<title>Film</title>`, CONTEXT);
    expectSound(release);
    if (release[field] !== null) found.push(release);
  });
  expect(shareOf(found)).toBeGreaterThan(0.02);
});

test('every spelling of a size is that size', async () => {
  await holds(
    fc.integer({ min: 100, max: 99_999 }),
    fc.constantFrom('K', 'M', 'G', 'T'),
    async (hundredths, prefix) => {
      const number = (hundredths / 100).toFixed(2);
      const bytes = Math.round(Number(number) * 1024 ** ('KMGT'.indexOf(prefix) + 1));
      const places = [
        attribute('size', String(bytes)),
        element('size', `${number} ${prefix}iB`),
        element('size', `${number.replace('.', ',')} ${prefix}o`),
        element('title', `Film 2019 [${number}${prefix}B]`),
        element('description', `Seeders: 3<br>Size: ${number} ${prefix}B<br>Bitrate: 320 kb/s`),
        element('description', `大小：${number}${prefix}B`),
      ];
      for (const place of places) expect((await releaseOf(place)).sizeBytes, place).toBe(bytes);
    },
  );
});

test('every spelling of a swarm is that swarm', async () => {
  await holds(fc.nat(99_999), fc.nat(99_999), async (seeders, leechers) => {
    const [s, l] = [seeders, leechers].map((n) => n.toLocaleString('en-US'));
    const places = [
      attribute('seeders', String(seeders)) + attribute('peers', String(seeders + leechers)),
      element('seeders', s) + element('leechers', l),
      element('description', `Seeders: ${s} | Leechers: ${l}`),
      element('description', `${s} seeders and ${l} leechers`),
      element('title', `Film [S: ${seeders} / L: ${leechers}]`),
      element('description', `做种：${seeders} 下载：${leechers}`),
    ];
    for (const place of places) expect(await releaseOf(place), place).toMatchObject({ seeders, leechers });
  });
});

test("every spelling of a free-leech's end is that moment", async () => {
  await holds(fc.nat(400), fc.nat(23), async (days, hours) => {
    const end = new Date(NOW + days * DAY + hours * HOUR).toISOString();
    const places = [
      element('freeleechUntil', end),
      attribute('freeleech_end', String(Date.parse(end) / 1000)),
      element('description', `Freeleech until ${end.slice(0, 16).replace('T', ' ')}. Seeders: 4`),
      element('title', `Film [Free ends in ${days} days ${hours} hours]`),
      element('description', `免费剩余时间：${days}天${hours}小时`),
    ];
    for (const place of places) expect((await releaseOf(place, CONTEXT)).freeleechUntil, place).toBe(end);
  });
});

test('a link leads where it was written to, from each place that may hold it', async () => {
  const query = fc.dictionary(
    fc.constantFrom('id', 'passkey', 'copy', 'amp', 'lt', 'reg'),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  await holds(query, async (parameters) => {
    const path = `/get/1.torrent?${new URLSearchParams({ v: 1, ...parameters })}`;
    const link = `https://site.example${path}`;
    const places = [
      element('link', link),
      `<link><![CDATA[${link}]]></link>`,
      `<enclosure type="application/x-bittorrent" url="${escapeHtml(path)}"/>`,
      element('description', `<a href="${escapeHtml(link)}">Download</a>`),
    ];
    for (const place of places) expect((await releaseOf(place, CONTEXT)).link, place).toBe(link);
  });
});

test('every spelling of a moment, in any zone, is that moment', async () => {
  await holds(fc.integer({ min: 1e9, max: 3e9 }), fc.integer({ min: -48, max: 56 }), async (seconds, quarters) => {
    const local = new Date((seconds + quarters * 900) * 1000);
    const zone = (quarters < 0 ? '-' : '+') + new Date(Math.abs(quarters) * 900_000).toISOString().slice(11, 16);
    const [year, month, day, time] = local.toISOString().slice(0, 19).split(/[-T]/);
    const spellings = [
      local.toUTCString().replace('GMT', zone.replace(':', '')),
      local.toUTCString().toUpperCase() + zone,
      `${year}-${month}-${day}T${time}${zone}`,
      `${day}.${month}.${year} ${time}`,
      `${year}年${month}月${day}日 ${time}`,
      local.toLocaleString('en-US', { dateStyle: 'long', timeStyle: 'medium', timeZone: 'UTC' }),
    ];
    for (const spelling of spellings) {
      const { publishedAt } = await releaseOf(`<pubDate>${spelling}</pubDate>`, { zoneOffsetMinutes: quarters * 15 });
      expect(publishedAt, spelling).toBe(new Date(seconds * 1000).toISOString());
    }
  });
});

test('any escaped title comes back', async () => {
  await holds(
    fc.string({ unit: fc.constantFrom(...'aZ9 <>&"\']/电é'.split(''), '😀'), minLength: 1 }),
    async (title) => {
      const escaped = title.replace(/[<&"电]|😀/gu, (mark) => `&#${mark.codePointAt(0)};`);
      expect((await releaseOf(`<title>${escaped}</title>`)).title).toBe(title.trim());
    },
  );
});
