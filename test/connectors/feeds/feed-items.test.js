import { describe, expect, test } from 'vitest';
import { readFeed } from '../../../nodes/connectors/feeds/read.ts';
import { GIB, HASH, HASH_BASE32, MAGNET, MIB, releaseOf, releasesIn, rss } from '../fixtures.js';

const FILE = 'https://site.example/get/1.torrent';
const PAGE = 'https://site.example/details/1';
const enclosure = (length, url = FILE) =>
  `<enclosure url="${url}" length="${length}" type="application/x-bittorrent"/>`;
const described = (text) => `<description><![CDATA[${text}]]></description>`;
const titled = (text) => `<title>${text}</title>`;
const attr = (name, value) => `<torznab:attr name="${name}" value="${value}"/>`;

describe('shapes', () => {
  test('reads every field of a Torznab item', async () => {
    const attrs = {
      size: 5000,
      seeders: 0,
      infohash: HASH.toUpperCase(),
      category: 5040,
      downloadvolumefactor: 0,
      minimumseedtime: 3600,
      minimumratio: 1.5,
      peers: 7,
      imdb: '0111161',
      season: 'S02',
      episode: 'E05',
      resolution: '1920x1080',
    };
    const item = `${titled('1917')}<pubDate>Thu, 14 Mar 2024 10:00:00 +0100</pubDate>${enclosure(0)}`;
    expect(
      await releaseOf(
        item +
          Object.entries(attrs)
            .map((pair) => attr(...pair))
            .join(''),
        { source: 's' },
      ),
    ).toEqual({
      title: '1917',
      link: FILE,
      infohash: HASH,
      sizeBytes: 5000,
      publishedAt: '2024-03-14T09:00:00.000Z',
      seeders: 0,
      freeleech: true,
      source: 's',
      categories: ['5040'],
      minSeedSeconds: 3600,
      minRatio: 1.5,
      leechers: 7,
      imdbId: 'tt0111161',
      season: 2,
      episodes: [5],
      resolution: '1920x1080',
      freeleechUntil: null,
      description: null,
    });
  });

  test('Atom, under a prefix and with xml:base', async () => {
    const feed = `<a:feed xml:base="/files/"><a:entry><a:source><a:title>Other</a:title></a:source>
      <a:title type="html">&lt;b>A &amp;amp; B&lt;/b></a:title><a:link href="${PAGE}"/>
      <a:link rel="enclosure" href="1.torrent" length="${GIB}"/><a:category term="tv"/>
      <a:updated>2024-03-15T00:00:00Z</a:updated><a:published>2024-03-14T00:00:00Z</a:published></a:entry></a:feed>`;
    expect(await releasesIn(feed, { url: 'https://site.example/atom' })).toMatchObject([
      {
        title: 'A & B',
        link: 'https://site.example/files/1.torrent',
        sizeBytes: GIB,
        categories: ['tv'],
        publishedAt: '2024-03-14T00:00:00.000Z',
      },
    ]);
  });

  test('RSS 1, whose items follow the channel', async () => {
    const feed = `<rdf:RDF><channel><items><rdf:Seq><rdf:li rdf:resource="${PAGE}"/></rdf:Seq></items></channel>
      <item rdf:about="${PAGE}"><title>A</title><link>${FILE}</link><dc:date>2024-03-14</dc:date></item></rdf:RDF>`;
    expect(await releasesIn(feed)).toMatchObject([{ title: 'A', link: FILE, publishedAt: '2024-03-14T00:00:00.000Z' }]);
  });

  test('fields inside a torrent element, with a date in the zone of the site', async () => {
    const item = `<media:title>B</media:title>${titled('A')}<torrent><contentLength>77</contentLength>
      <pubDate>2024-03-14T08:00:00.5</pubDate><magnetURI>magnet:?xt=urn:btih:${HASH_BASE32}</magnetURI></torrent>${enclosure(1)}`;
    expect(await releaseOf(item, { zoneOffsetMinutes: 480 })).toMatchObject({
      title: 'A',
      link: FILE,
      infohash: HASH,
      sizeBytes: 77,
      publishedAt: '2024-03-14T00:00:00.500Z',
    });
  });

  test('a table in the description', async () => {
    const table =
      '<b>Category</b>: TV / HD<br><table><tr><td>Size</td><td>2&nbsp;GiB</td></tr></table><b>Seeders</b>: 3 | Freeleech: Yes';
    expect(await releaseOf(described(table))).toMatchObject({
      categories: ['TV / HD'],
      sizeBytes: 2 * GIB,
      seeders: 3,
      freeleech: true,
    });
  });
});

describe('size', () => {
  test.each([
    ['the length of the .torrent', enclosure(39_000), null],
    ['a placeholder', enclosure(2 ** 31 - 1), null],
    ['zero', `<size>0</size>${enclosure(0)}`, null],
    ['an explicit field', `<contentlength>${26 * GIB}</contentlength>${enclosure(39_000)}`, 26 * GIB],
    ['the text, against a large .torrent', described('Size: 80 GB') + enclosure(3 * MIB), 80 * GIB],
    ['a small size that is stated', `<size>39000</size>`, 39_000],
    ['a small length that the text bears out', described('Size: 38 KB') + enclosure(39_000), 39_000],
    ['an exact length, against a rounded text', described('Size: 1 GB') + enclosure(GIB + 7), GIB + 7],
    ["a poster's length", `<enclosure url="https://site.example/p" type="image/png" length="${GIB}"/>`, null],
  ])('the size: %s', async (_, item, sizeBytes) => {
    expect(await releaseOf(item)).toMatchObject({ sizeBytes });
  });

  test.each([
    ['Size: 1,5 GB', 1.5 * GIB],
    ['SIZE.....: 1,010.5 MiB', 1010.5 * MIB],
    ['Size: 1.010,5 MB', 1010.5 * MIB],
    ['File size : 1 010 MiB', 1010 * MIB],
    ['Size: 1,234,567 bytes (1.18 MiB)', 1_234_567],
    ['[b]Size:[/b] 341 m', 341 * MIB],
    ['◎文件大小　１.５ＧＢ', 1.5 * GIB],
    ['體積：2 TB', 2048 * GIB],
    ['Stream size: 90 MiB<br>File size: 1 GiB<br>Total size: 3 GiB', 3 * GIB],
    ['556 MB; TV', 556 * MIB],
    ['1 seeder(s), 2 leecher(s) - 2.5 GiB', 2.5 * GIB],
    ['Needs 8 GB of memory. Audio - 128 kb/s. Video size: 1280x720', null],
  ])('in the description %j', async (text, sizeBytes) => {
    expect(await releaseOf(described(text))).toMatchObject({ sizeBytes });
  });

  test("a size in the title outranks one file's size in the description", async () => {
    expect(await releaseOf(titled('[剧集]Show S01[10.5 GB]') + described('File size: 1 GiB'))).toMatchObject({
      sizeBytes: 10.5 * GIB,
    });
  });
});

describe('link', () => {
  test.each([
    ['a poster as first enclosure', `<enclosure url="https://site.example/p.jpg"/>${enclosure(0)}`, FILE],
    [
      'a poster as only enclosure',
      `<enclosure url="https://site.example/p" type="image/jpeg"/><link>${FILE}</link>`,
      FILE,
    ],
    ['a magnet in the enclosure', `<link>${PAGE}</link>${enclosure(1, MAGNET)}`, MAGNET],
    ['a magnet in a field', `<link>${PAGE}</link>${attr('magneturl', MAGNET)}`, MAGNET],
    [
      'a magnet in the description',
      `<link>${PAGE}</link>${described(`<a href="${MAGNET}&amp;dn=a">get</a>`)}`,
      `${MAGNET}&dn=a`,
    ],
    ['a .torrent before a magnet', `<link>${FILE}</link>${attr('magneturl', MAGNET)}`, FILE],
    ['a download in the guid', `<link>${PAGE}</link><guid>${FILE}</guid>`, FILE],
    ['a page and a hash', `<link>${PAGE}.html</link><info_hash>${HASH}</info_hash>`, MAGNET],
    ['a relative link', '<link>../get/1.torrent</link>', FILE],
    ['a link without a scheme', '<link>//site.example/get/1.torrent</link>', FILE],
    ['a damaged magnet', '<link>magnet:?xt=urn:btih:12</link>', null],
    ['another scheme', '<link>javascript:void(0)</link><guid>7</guid>', null],
  ])('the link: %s', async (_, item, link) => {
    expect(await releaseOf(item, { url: 'https://site.example/rss/all' })).toMatchObject({ link });
  });
});

describe('seeders and free-leech', () => {
  test.each([
    [titled('A [SEEDERS (3)/LEECHERS (9)]'), 3],
    [titled('7 Seeds (2019)'), null],
    [titled('The Bad Seed: 2'), null],
    [described('Leechers: 9 Seeders: 1,203'), 1203],
    [described('Leechers 9 Seeders 4'), 4],
    [described('2 seeders 9 leechers'), 2],
    [described('Seeds: 0<br>Peers: 9'), 0],
    [described('做种数：12 下载数：9'), 12],
    ['<status>Status: no seeders and 1 leecher</status>', 0],
    ['<seeders>---</seeders>', null],
    [attr('seeders', -1), null],
  ])('seeders in %s', async (item, seeders) => {
    expect(await releaseOf(item)).toMatchObject({ seeders });
  });

  test.each([
    [attr('downloadvolumefactor', 0.5) + titled('[Free] A'), false],
    [attr('tag', 'freeleech'), true],
    ['<freeleech>false</freeleech>', false],
    [titled('A / FLAC / Freeleech!'), true],
    [titled('A / 75% Freeleech'), false],
    [titled('A [2X免费]'), true],
    [titled('Free Solo'), null],
    [described('Freeleech: No'), false],
    [described('Donate to get a freeleech token'), null],
  ])('free-leech in %s', async (item, freeleech) => {
    expect(await releaseOf(item)).toMatchObject({ freeleech });
  });
});

describe('date', () => {
  const dateOf = async (text, options) => (await releaseOf(`<pubDate>${text}</pubDate>`, options)).publishedAt;

  test.each([
    'Thu, 14 Mar 24 10:30:00 EST',
    'Thursday, March 14th, 2024 3:30 PM',
    'Thu Mar 14 15:30:00 UTC 2024',
    'Thu Mar 14 2024 23:30:00 GMT+0800 (China Standard Time)',
    '14-Mar-2024 03:30:00 -12',
    '2024-03-14T21:00:00+05:30',
    '2024/3/14 15:30',
    '14.03.2024 15:30',
    '03/14/2024 03:30:00 pm',
    '15:30 14-03-2024',
    '2024年3月14日 下午3:30',
    '2024年03月14日 15时30分',
    '20240314T153000Z',
    '1710430200',
    '1710430200000',
  ])('reads %j', async (text) => {
    expect(await dateOf(text)).toBe('2024-03-14T15:30:00.000Z');
  });

  test.each(['01/02/2024', '2024-02-30', '0000-00-00 00:00:00', 'Thu, 01 Jan 1970 00:00:00 GMT', 'yesterday'])(
    '%j is unknown',
    async (text) => {
      expect(await dateOf(text)).toBeNull();
    },
  );

  test('the given zone applies only where the date names none', async () => {
    expect(await dateOf('2024-03-14 15:30:00 GMT', { zoneOffsetMinutes: 480 })).toBe('2024-03-14T15:30:00.000Z');
    expect(await dateOf('2024-03-14 23:30:00 CST', { zoneOffsetMinutes: 480 })).toBe('2024-03-14T15:30:00.000Z');
  });
});

describe('key', () => {
  const keysOf = async (...items) => (await readFeed(Buffer.from(rss(...items)))).map(({ key }) => key);
  const item = (guid, title, query) => `<guid>${guid}</guid>${titled(title)}<link>${PAGE}?${query}</link>`;

  test('a guid holds while the title and link change', async () => {
    expect(await keysOf(item('007', 'A [Seeders: 1]', 'once=a'))).toEqual(
      await keysOf(item('007', 'A [Seeders: 2]', 'once=b')),
    );
    expect(await keysOf(item('007', 'A', 'id=1'))).not.toEqual(await keysOf(item('7', 'A', 'id=1')));
  });

  test.each(['same', ''])('with the guid %j on every item, keys are distinct and steady', async (guid) => {
    const poll = (n) =>
      [
        ['A', 1],
        ['B', 2],
        ['B', 3],
      ].map(([name, id]) => item(guid, `${name} [Seeders: ${n}]`, `id=${id}&token=${n}`));
    const keys = await keysOf(...poll(1));
    expect(new Set(keys).size).toBe(3);
    expect((await keysOf(item(guid, 'C', 'id=4'), ...poll(2))).slice(1)).toEqual(keys);
  });

  test('an item that is listed twice keeps its key', async () => {
    const [key] = await keysOf(item('1', 'A', 'id=1'));
    expect(await keysOf(item('1', 'A', 'id=1'), item('1', 'A', 'id=1'))).toEqual([key, key]);
  });
});
