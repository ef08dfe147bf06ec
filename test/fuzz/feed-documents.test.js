import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFeed } from '../../nodes/connectors/feeds/read.ts';
import { rss } from '../connectors/fixtures.js';
import { damaged, holds, readOrRefused, shareOf } from './properties.js';
import { expectSound } from './sound-release.js';

const ITEM = `<title>Film [1.5 GB]</title>\n<guid>1</guid>\n<pubDate>Thu, 14 Mar 2024 15:30:00 +0000</pubDate>
<description><![CDATA[Seeders: 4\nCategory: Films\nFreeleech]]></description>\n<x:infoHash>${'a'.repeat(40)}</x:infoHash>
<enclosure\nurl="https://site.example/1.torrent" length="9" type="application/x-bittorrent"/>`;

test('a damaged feed gives sound releases or a fault', async () => {
  const feeds = await readOrRefused(
    damaged(rss(ITEM, ITEM), ['<', '>', '&', '"', '</item>', '<item>', '<![CDATA[', '&#xd800;', '9'.repeat(30)]),
    /^(feed_\w+|not_a_feed|web_page|login_page|login_refused|indexer_error)$/,
    (input) => readFeed(input, { url: 'https://site.example/rss' }),
    (items) => {
      for (const { release } of items) expectSound(release);
    },
  );
  const isIntact = ({ release }) =>
    release.title === 'Film [1.5 GB]' && release.link === 'https://site.example/1.torrent';
  expect(shareOf(feeds.filter((items) => items.some(isIntact)))).toBeGreaterThan(0.4);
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

test('a feed that is cut off is refused, and never taken for a shorter one', async () => {
  const whole = rss(ITEM, ITEM);
  await holds(fc.nat(whole.lastIndexOf('</channel>')), async (length) => {
    await expect(readFeed(Buffer.from(whole.slice(0, length)))).rejects.toHaveProperty('code');
  });
});
