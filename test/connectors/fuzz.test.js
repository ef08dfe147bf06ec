import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fault } from '../../nodes/lib/fault.ts';
import { decodeBencode } from '../../nodes/connectors/torrent-files/bencode.ts';
import { readFeed } from '../../nodes/connectors/feeds/read.ts';
import { readMagnet } from '../../nodes/connectors/torrent-files/magnet.ts';
import { readTorrentFile } from '../../nodes/connectors/torrent-files/torrent-file.ts';
import { bencode, HASH, MAGNET, releaseOf, rss } from './fixtures.js';

const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 20240314, numRuns: 400 });
const bytes = fc.uint8Array({ maxLength: 12 }).map((array) => Buffer.from(array));

/** `original` with a few stretches replaced by noise or by one of `marks`. */
function damaged(original, marks) {
  const patch = fc.oneof(
    bytes,
    fc.constantFrom(...marks).map((mark) => Buffer.from(mark)),
  );
  return fc
    .array(fc.tuple(fc.nat(original.length), fc.nat(6), patch), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (whole, [at, cut, put]) => Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + cut)]),
        Buffer.from(original),
      ),
    );
}

/** Each input is refused with a fault, or read as something that passes `check`. Resolves with all that was read. */
async function readOrRefused(inputs, read, check) {
  const values = [];
  await holds(inputs, async (input) => {
    try {
      values.push(await read(input));
    } catch (error) {
      expect(error).toBeInstanceOf(Fault);
      return;
    }
    check(values.at(-1));
  });
  return values;
}

test('bencode round-trips', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.maxSafeInteger(),
      bytes,
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.stringMatching(/^[a-z ]{0,5}$/), tie('value'), { maxKeys: 4 }),
    ),
  }));
  const plain = (read) => {
    if (read instanceof Map) return Object.fromEntries([...read].map(([key, inner]) => [key, plain(inner)]));
    return Array.isArray(read) ? read.map(plain) : read;
  };
  await holds(value, async (written) => {
    expect(plain(decodeBencode(bencode(written)))).toEqual(written);
  });
});

test('a damaged torrent has a real size or is refused', async () => {
  const info = {
    name: 'a',
    'piece length': 16384,
    pieces: Buffer.alloc(20),
    files: [{ length: 9, path: ['a'] }],
    'meta version': 2,
    'file tree': { a: { '': { length: 9 } } },
  };
  const whole = bencode({ encoding: 'GBK', info });
  expect(await readTorrentFile(whole)).toMatchObject({ name: 'a', sizeBytes: 9 });
  const torrents = await readOrRefused(
    damaged(whole, ['e', 'd', 'l', 'i-1e', '0:', '9'.repeat(20)]),
    readTorrentFile,
    ({ sizeBytes }) => expect(Number.isSafeInteger(sizeBytes) && sizeBytes > 0).toBe(true),
  );
  // Hardly any damage leaves bencode readable.
  expect(torrents).toContainEqual(expect.objectContaining({ name: 'a', sizeBytes: 9 }));
});

test('a damaged magnet is refused, or gives one line that reads the same again', async () => {
  const whole = `${MAGNET}&dn=a%20b+c&xl=5&tr=udp://t.example:1/announce`;
  expect(readMagnet(whole)).toMatchObject({ ids: [HASH], name: 'a b c' });
  const magnets = await readOrRefused(
    damaged(whole, ['\n', '&', '%', '|', ' ', '&xt=', '&amp;']),
    (input) => readMagnet(input.toString()),
    (magnet) => {
      expect(magnet.link).toMatch(/^magnet:\?xt=\S+$/);
      expect(readMagnet(magnet.link)).toEqual(magnet);
    },
  );
  expect(magnets.filter(({ ids }) => ids[0] === HASH).length).toBeGreaterThan(40);
});

const ITEM = `<title>Film [1.5 GB]</title>\n<guid>1</guid>\n<pubDate>Thu, 14 Mar 2024 15:30:00 +0000</pubDate>
<description><![CDATA[Seeders: 4\nCategory: Films\nFreeleech]]></description>\n<x:infoHash>${'a'.repeat(40)}</x:infoHash>
<enclosure\nurl="https://site.example/1.torrent" length="9" type="application/x-bittorrent"/>`;

test('a damaged feed gives sound releases or a fault', async () => {
  const feeds = await readOrRefused(
    damaged(rss(ITEM, ITEM), ['<', '>', '&', '"', '</item>', '<item>', '<![CDATA[', '&#xd800;', '9'.repeat(30)]),
    (input) => readFeed(input, { url: 'https://site.example/rss' }),
    (items) => {
      expect(items).toBeInstanceOf(Array);
      for (const { release } of items) {
        expect(String(release.link)).toMatch(/^(null$|https?:\/\/|magnet:)/i);
        expect(String(release.sizeBytes)).toMatch(/^(null|[1-9]\d*)$/);
      }
    },
  );
  const isIntact = ({ release }) =>
    release.title === 'Film [1.5 GB]' && release.link === 'https://site.example/1.torrent';
  expect(feeds.filter((items) => items.some(isIntact)).length).toBeGreaterThan(200);
});

test('line ends, letter case and prefixes change nothing', async () => {
  const clean = await readFeed(Buffer.from(rss(ITEM)));
  expect(clean).toMatchObject([
    { release: { seeders: 4, freeleech: true, categories: ['Films'], infohash: 'a'.repeat(40) } },
  ]);
  await holds(
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom('', 'ns:'),
    fc.array(fc.boolean(), { minLength: 1 }),
    async (lineEnd, prefix, coins) => {
      let tossed = 0;
      const recase = (name) =>
        name.replace(/./g, (letter) => (coins[tossed++ % coins.length] ? letter.toUpperCase() : letter.toLowerCase()));
      const feed = rss(ITEM)
        .replace(/(<\/?)(?:x:)?(\w+)/g, (_, mark, name) => mark + recase(prefix + name))
        .replace(/\w+=|Seeders|Freeleech|a{40}/g, recase);
      // The description is kept as it is written.
      const expected = clean.map((item) => ({
        ...item,
        release: { ...item.release, description: expect.stringMatching(/^seeders: 4\nCategory: Films\nfreeleech$/i) },
      }));
      expect(await readFeed(Buffer.from(feed.replaceAll('\n', lineEnd)))).toEqual(expected);
    },
  );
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
