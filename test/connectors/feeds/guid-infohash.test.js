import { expect, test } from 'vitest';
import { readFeed } from '../../../nodes/connectors/feeds/read.ts';
import { HASH, releaseOf, releasesIn, rss } from '../fixtures.js';

const OTHER = 'f'.repeat(40);
const item = ({ guid = HASH, page = 'details.php?id=7', get = 'download.php?id=7&amp;passkey=abc', title = 'A' }) =>
  `<title>${title}</title><link>https://pt.example/${page}</link><guid isPermaLink="false">${guid}</guid>
  <enclosure url="https://pt.example/${get}" type="application/x-bittorrent"/>`;

test.each([
  [{}, HASH],
  [{ guid: HASH.toUpperCase(), page: 'details.php?id=7&amp;hit=1' }, HASH],
  [{ get: 'download.php?downhash=12.abc' }, HASH],
  [{ guid: HASH.slice(8) }, null],
  [{ guid: '0'.repeat(40) }, null],
  [{ page: 'post/7', get: 'files/7.torrent' }, null],
  [{ page: 'view/7' }, null],
  [{ get: 'download.php?id=8' }, null],
  [{ get: `download.php?id=7&amp;passkey=${HASH}` }, null],
])('the guid of %j gives %s', async (parts, infohash) =>
  expect((await releaseOf(item(parts))).infohash).toBe(infohash),
);

test('the generator vouches for other links, and a stated infohash comes first', async () => {
  const feed = rss(
    item({ page: 't/7', get: 'dl/7' }),
    `${item({ guid: '1'.repeat(40) })}<infohash>${OTHER}</infohash>`,
  );
  const by = async (generator) =>
    (await releasesIn(feed.replace('<title>', `<generator>${generator}</generator><title>`))).map(
      (each) => each.infohash,
    );
  expect([await by('NexusPHP RSS Generator'), await by('Blog')]).toEqual([
    [HASH, OTHER],
    [null, OTHER],
  ]);
});

test('a guid that two items share is no infohash, and they keep their own keys', async () => {
  const items = await readFeed(Buffer.from(rss(item({}), item({ title: 'B' }))));
  expect(items.map(({ release }) => release.infohash)).toEqual([null, null]);
  expect(items[0].key).not.toBe(items[1].key);
});
