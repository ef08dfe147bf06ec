import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { DAY, HOUR, SECOND } from '../../nodes/lib/units.ts';
import { item, magnet, withFeeds, withQuota } from '../features/feeds/with-feeds.js';
import { action, node } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { closing } from '../support/closing.js';
import { idFor } from '../support/fake-client.js';
import { startFeedServer } from '../support/feed-server.js';
import { until } from '../support/node-red.js';
import { begin, refused, times } from './support/house.js';
import { area } from './support/manual.js';

const TO_AN_ADD = { leadsToAdd: () => true };
const ROOMY = withQuota(3000, '1000 TB');

const magnets = (n, prefix = 'item') => times(n, (at) => magnet(`${prefix}${at}`));
const feedsNamed = (n, settings = {}) => Object.fromEntries(times(n, (at) => [`f${at}`, settings]));

/** Polls one feed, and gives the titles that it sent. */
async function pollOf({ sim, handOver }, feed) {
  expect((await begin(sim, 'rss_trigger', { feed })).status).toBe('done');
  return handOver();
}

/** Puts `n` rows into a table, as earlier polls would have. */
function seed(sim, name, n, rowOf) {
  const table = sim.table(name);
  sim.hub.journal.commit(...times(n, (at) => table.put(`seeded/${at}`, rowOf(at))));
}
const seedLinks = (sim, feed, n) => seed(sim, `feedKept/${feed}`, n, () => ({ title: '', sealed: 'x'.repeat(400) }));

/** A feed of exactly `bytes`, most of them in its `n` items. */
function documentOf(n, bytes) {
  const document = Buffer.alloc(bytes, ' ');
  let at = document.write('<rss><channel>');
  for (let k = 0; k < n; k += 1) {
    const known = `<item><title>电影.${k}.2019.1080p</title><link>magnet:?xt=urn:btih:${idFor(k)}</link><description>`;
    const filling = 'word '.repeat(Math.max(0, (bytes / n - 160) / 5));
    at += document.write(`${known}${filling}</description></item>`, at);
  }
  document.write('</channel></rss>', at);
  return document;
}

/** Sends `n` items to an add that never comes, and then loses them from the feed and from memory. */
async function expectLastLinkLost(bench, n) {
  const { sim, site, told } = bench;
  // The first few shift the batches in which the rest are recorded.
  for (const listed of [7, n]) {
    site.items.f0 = magnets(listed);
    await pollOf(bench, 'f0');
  }
  site.items.f0 = [];
  await sim.crash();
  expect(await pollOf(bench, 'f0')).toEqual(times(n - 1, (at) => `item${at}`));
  expect(told()).toEqual([expect.stringContaining('from the feed f0, was not added')]);
}

/** Settles items, of which only the first is past the limit, and checks that only its link is forgotten. */
async function expectFirstLinkForgotten(bench, ...kinds) {
  const { sim, site, handOver } = bench;
  site.items.f0 = kinds.flat();
  await begin(sim, 'rss_trigger', { feed: 'f0' });
  const links = [];
  await handOver(({ link }) => links.push(link));
  for (const link of links) await begin(sim, 'torrent_add', { link, quota: 'small' });
  site.items.f0 = [];
  await sim.crash();
  await pollOf(bench, 'f0');
  const take = ({ title }) => sim.call('feed_take', { feed: 'f0', title });
  for (const [first, second] of kinds) {
    expect(await take(first)).toMatchObject(refused('not_found'));
    expect((await take(second)).status).toBe('done');
  }
}
const settling = (n) => [times(n, (at) => item(`big-${at}.`, 3001)), times(n, (at) => item(`added-${at}.`, 1))];

area('Feeds', {
  'A document': () =>
    withFeeds({ a: { firstRun: 'skip' } }, async ({ sim, site }) => {
      const read = async (document) => {
        site.answer = (_request, response) => response.end(document);
        return begin(sim, 'rss_trigger', {});
      };
      expect((await read(documentOf(1, 20e6 + 1))).code).toBe('too_large');
      expect((await read(gzipSync(documentOf(1, 20e6 + 1)))).code).toBe('too_large');
      expect((await read(documentOf(50_001, 8e6))).code).toBe('feed_too_many_items');
      expect((await sim.call('feed_list', {})).data).toMatchObject([{ items: 0 }]);
      expect((await read(documentOf(50_000, 20e6))).status).toBe('done');
      expect((await sim.call('feed_list', {})).data).toMatchObject([{ items: 50_000 }]);
    }),

  'An item': () =>
    withFeeds({ a: {} }, async ({ sim, site, poll }) => {
      const link = (length) => `${site.url}/`.padEnd(length, 'x');
      site.items.a = [
        { title: 'a'.repeat(1000), link: link(16_000) },
        { title: 'b'.repeat(1001), link: link(100) },
        { title: 'Long link', link: link(16_001) },
      ];
      const links = [];
      expect(await poll((release) => links.push(release.link))).toEqual(['a'.repeat(1000), 'b'.repeat(1000)]);
      expect(links).toEqual([link(16_000), link(100)]);
      expect((await sim.call('feed_explain', { title: 'Long link' })).data).toMatchObject([
        { verdict: 'dropped', rule: 'link' },
      ]);
    }),

  async 'A filter'() {
    const site = await closing(startFeedServer());
    site.items.a = [magnet('film')];
    const feed = (id, length) =>
      node(id, 'rss-trigger', [`from ${id}`], {
        name: id,
        every: '0',
        firstRun: 'emit',
        exclude: 'word,'.repeat(4001).slice(0, length),
        credentials: { url: site.feedUrl('a') },
      });
    const flow = await loadHome([feed('past', 20_001), feed('at', 20_000), action('poll', 'rss_trigger')]);
    flow.send('poll', { args: { feed: 'past' } });
    expect((await flow.next('undone')).result.code).toBe('bad_filter');
    expect(site.requests).toEqual([]);
    expect((await flow.through('poll', { args: { feed: 'at' } }, 'from at')).payload.title).toBe('film');
  },

  'Tries at adding an item': () =>
    withFeeds({ a: {} }, async ({ sim, site, poll, add, told }) => {
      site.items.a = [item('first', 3000), item('no room', 2000), { title: 'dead link' }];
      const sent = [];
      for (let day = 0; day < 12; day += 1) {
        sent.push(...(await poll(add)));
        await sim.clock.advance(DAY);
      }
      const tries = (title) => sent.filter((each) => each === title).length;
      expect([tries('dead link'), tries('no room')]).toEqual([10, 12]);
      expect(told().slice(1)).toEqual([expect.stringMatching(/dead link.* 10 /)]);
    }),

  'Kept links, for each feed': () => withFeeds({ f0: TO_AN_ADD }, (bench) => expectLastLinkLost(bench, 5001)),

  'Links of settled items, for each feed': () =>
    withFeeds({ f0: {} }, (bench) => expectFirstLinkForgotten(bench, ...settling(501)), ROOMY),

  'Episodes and films remembered': () =>
    withFeeds({ a: { filters: { once: 'episode' } } }, async ({ sim, site, poll }) => {
      const both = (group) => [1, 2].map((n) => magnet(`Show.S01E0${n}.1080p-${group}`));
      site.items.a = both('ONE');
      await poll();
      const [row] = sim.table('feedParts').rows.values();
      seed(sim, 'feedParts', 19_999, (n) => ({ ...row, part: { ...row.part, names: [`Other ${n}`] } }));
      site.items.a = both('TWO');
      expect(await poll()).toEqual(['Show.S01E01.1080p-TWO']);
    }),

  'Alerts on items between two polls': () =>
    withFeeds({ a: {} }, async ({ sim, site, poll, add, told }) => {
      site.items.a = times(7, (n) => item(`huge${n}`, 9000));
      await poll(add);
      expect(told()).toHaveLength(5);
      await sim.crash();
      await poll(add);
      await poll(add);
      expect(told()).toEqual([expect.stringContaining('2 more items from the feed a were not added: huge5, huge6')]);
    }),

  'Items remembered': () =>
    withFeeds({ a: {} }, async ({ site, poll }) => {
      const all = magnets(6001);
      for (let from = 0; from < all.length; from += 1000) {
        site.items.a = all.slice(from, from + 1000);
        await poll();
      }
      site.items.a = all.slice(0, 2);
      expect(await poll()).toEqual(['item0']);
    }),

  "A server's `Retry-After`": () =>
    withFeeds({ a: {} }, async ({ sim, site }) => {
      const poll = () => begin(sim, 'rss_trigger', {});
      site.answer = (_request, response) => response.writeHead(429, { 'retry-after': DAY / SECOND + 1 }).end();
      expect(await poll()).toMatchObject({ status: 'failed', code: 'rate_limited' });
      const end = sim.clock.now() + DAY;
      site.answer = () => false;
      await sim.crash(23 * HOUR);
      await sim.clock.advance(end - 1 - sim.clock.now());
      expect(await poll()).toMatchObject(refused('rate_limited'));
      expect(site.requests).toHaveLength(1);
      await sim.clock.advance(1);
      expect((await poll()).status).toBe('done');
    }),
});

area('All feeds', {
  'Polls at once': () =>
    withFeeds(feedsNamed(33), async ({ sim, site }) => {
      const held = [];
      site.answer = ({ url }, response) => url !== '/mark' && held.push(response);
      const polled = begin(sim, 'rss_trigger', {});
      await until(() => held.length >= 32);
      // A request that was sent before this one has arrived when this one is answered.
      await fetch(`${site.url}/mark`);
      expect(held).toHaveLength(32);
      site.answer = () => false;
      for (const response of held) response.end('<rss><channel/></rss>');
      expect((await polled).status).toBe('done');
      expect(site.requests.filter(({ path }) => path === '/f32')).toHaveLength(1);
    }),

  'Listed items in memory': () =>
    withFeeds({ large: { firstRun: 'skip' }, small: { firstRun: 'skip' } }, async (bench) => {
      const { sim, site } = bench;
      const isKnown = async (title) => (await sim.call('feed_explain', { title })).data.length > 0;
      // With two bytes a character and 700 for the rest, each takes 32,000.
      const large = times(1000, (n) => {
        const title = `large-${n}.`;
        return { title, link: `${site.url}/${n}`.padEnd(15_650 - title.length, 'x') };
      });
      Object.assign(site.items, { large, small: [magnet('small')] });
      await pollOf(bench, 'large');
      expect(await isKnown('large-999.')).toBe(true);
      await pollOf(bench, 'small');
      expect([await isKnown('large-999.'), await isKnown('large-998.'), await isKnown('small')]).toEqual([
        false,
        true,
        true,
      ]);
      expect(await pollOf(bench, 'large')).toEqual([]);
      expect(site.requests.at(-1).headers).not.toHaveProperty('if-none-match');
      large.push(magnet('last'));
      expect(await pollOf(bench, 'large')).toEqual(['last']);
    }),

  'Items remembered': () =>
    withFeeds(feedsNamed(30), async (bench) => {
      const { sim, site } = bench;
      const list = (...titles) => ((site.items.f0 = titles.map((title) => magnet(title))), pollOf(bench, 'f0'));
      await list('oldest', 'next');
      for (let n = 0; n < 30; n += 1)
        seed(sim, `feedItems/f${n}`, n === 0 ? 4998 : 5000, (at) => ({ state: 'sent', mark: idFor(`${n} ${at}`) }));
      expect(await list('one more')).toEqual(['one more']);
      expect(await list('oldest', 'next')).toEqual(['oldest']);
    }),

  'Kept links': () =>
    withFeeds(feedsNamed(5, TO_AN_ADD), (bench) => {
      for (const feed of ['f1', 'f2', 'f3', 'f4']) seedLinks(bench.sim, feed, 4000);
      return expectLastLinkLost(bench, 4001);
    }),

  'Links of settled items': () =>
    withFeeds(
      feedsNamed(100),
      (bench) => {
        for (let n = 1; n < 100; n += 1) seedLinks(bench.sim, `f${n}`, 100);
        return expectFirstLinkForgotten(bench, ...settling(51));
      },
      ROOMY,
    ),
});
