import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../../nodes/lib/units.ts';
import { PASSKEY } from '../../support/feed-server.js';
import { item, magnet, onDisk, OWNER, withFeeds, withQuota } from './with-feeds.js';

const NEW_KEY = 'feedface1234feedface1234feedface';
const fetches = (site, name) => site.requests.filter((request) => request.path.includes(name)).length;

describe('an item that does not fit', () => {
  it('waits through any number of polls without fetching again, and the owner is told once', () =>
    withFeeds({ a: { everyMs: 15 * MINUTE } }, async ({ sim, site, tick, add, names, look, told }) => {
      await tick();
      site.items.a.push(item('first', 3000), item('second', 2000), item('third', 2000));
      await tick(add);
      expect(told()).toEqual([expect.stringMatching(/^second, from the feed a, waits for room.*too full/)]);
      for (let round = 0; round < 12; round += 1) await tick(add);
      expect(fetches(site, 'second')).toBe(1);
      sim.client.torrents.clear();
      await look();
      await tick(add);
      expect([names(), told()]).toEqual([['second', 'third'], []]);
    }));

  it('is tried at each manual poll, which costs nothing', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll, add, names, told }) => {
      site.items.a.push(item('first', 3000), item('second', 2000), { title: 'dead link' });
      await poll(add);
      for (let round = 0; round < 12; round += 1) expect(await poll(add)).toEqual(['second', 'dead link']);
      sim.client.torrents.clear();
      await poll(add);
      expect([names(), told().length]).toEqual([['second'], 1]);
    }));

  it('comes when the limits are raised, although it is no longer listed and has grown old', () =>
    withFeeds({ a: { filters: { maxAge: '1d' } } }, async ({ sim, site, poll, add, names, told }) => {
      const attrs = { pubdate: new Date(sim.clock.now()).toISOString() };
      site.items.a.push(item('first', 3000), { ...item('second', 2000), attrs }, item('huge', 9000));
      await poll(add);
      expect(told()[1]).toMatch(/^huge, from the feed a, was not added.*if the limit is raised/);
      site.items.a = [];
      await sim.crash(3 * DAY);
      expect(await poll(add)).toEqual(['second']);
      expect(onDisk(sim)).not.toMatch(/c0ffee5ecret|\/download\//);
      await sim.deploy(withQuota(9000, 20_000));
      await poll(add);
      expect([names(), told()]).toEqual([['first', 'second', 'huge'], []]);
    }));

  it('is reported when a changed filter drops it', async () => {
    const a = {};
    await withFeeds({ a }, async ({ sim, site, poll, add, told }) => {
      site.items.a.push(item('first', 3000), item('second', 2000));
      await poll(add);
      a.filters = { exclude: 'second' };
      await sim.deploy();
      expect([await poll(add), await poll(add)]).toEqual([[], []]);
      expect(told().slice(1)).toEqual([expect.stringMatching(/^second.*a rule drops it now.*excluded/)]);
    });
  });

  it('gets advice that is enough, or none', () =>
    withFeeds({ a: {} }, async ({ site, poll, add, torrent, look }) => {
      site.items.a.push(item('done', 1000), item('running', 2500));
      await poll(add);
      Object.assign(torrent('done'), { complete: true, state: 'seeding' });
      await look();
      const refusal = (size) => add({ link: site.linkTo(`new${size}`, item('new', size).torrent) });
      expect((await refusal(1500)).summary).toContain('could be cleared: done.');
      const { summary, data } = await refusal(2000);
      expect([summary.includes('would not be enough: 1.5 kB must go'), data.candidates]).toEqual([true, []]);
    }));
});

describe('a new passkey', () => {
  it('goes on with the same feed, although every guid has changed, and its recovery is told', async () => {
    const a = { firstRun: 'skip' };
    await withFeeds({ a }, async ({ sim, site, poll, told }) => {
      const list = (key, ...titles) =>
        (site.items.a = titles.map((title) => {
          const link = `${site.url}/get/${title}?passkey=${key}`;
          return { title, link, guid: link };
        }));
      list(PASSKEY, 'old');
      await poll();
      list(PASSKEY, 'old', 'sent');
      expect(await poll()).toEqual(['sent']);
      site.answer = (request, response) => request.url.includes(PASSKEY) && response.writeHead(403).end();
      for (let round = 0; round < 3; round += 1) await poll();
      list(NEW_KEY, 'old', 'sent', 'meanwhile');
      a.passkey = NEW_KEY;
      await sim.deploy();
      expect(await poll()).toEqual(['meanwhile']);
      await sim.crash();
      expect(await poll()).toEqual([]);
      expect(told()).toEqual([expect.stringContaining('keeps failing'), 'The feed a works again.']);
    });
  });

  it.each([true, false])('keeps a waiting link if the old URL is known (%s), and else says so', async (isKnown) => {
    const a = {};
    await withFeeds({ a }, async ({ sim, site, poll, add, told }) => {
      site.items.a.push(item('first', 3000), item('second', 2000));
      await poll(add);
      site.items.a = [];
      Object.assign(a, { passkey: NEW_KEY, previousAccess: isKnown ? { url: site.feedUrl('a') } : undefined });
      await sim.deploy();
      const links = [];
      await poll(({ link }) => links.push(link));
      expect(links).toEqual(isKnown ? [`${site.url}/download/second.torrent?passkey=${NEW_KEY}`] : []);
      expect(told().slice(1)).toEqual(isKnown ? [] : [expect.stringMatching(/^second.*under another URL/)]);
      expect(onDisk(sim)).not.toContain(NEW_KEY);
    });
  });
});

describe('any item', () => {
  it('is sent again when it keeps its guid and gets a new infohash', () =>
    withFeeds({ a: { firstRun: 'skip' } }, async ({ sim, site, poll }) => {
      const sent = [];
      for (const version of [1, 2, 2, 3, 2, 1]) {
        site.items.a = [{ ...magnet('pack', version), guid: 'same' }];
        sent.push((await poll()).length);
        await sim.deploy();
      }
      expect(sent).toEqual([0, 1, 0, 1, 0, 0]);
    }));

  it('is found in the audit with its feed and reason, and is sent by feed_take', () =>
    withFeeds({ a: { filters: { exclude: 'cam' } } }, async ({ sim, site, poll, handOver, add, names }) => {
      site.items.a.push(item('Some.Film.CAM'), { title: 'Some.Lost.Film' }, item('Fine.Film'));
      await poll(add);
      const search = async (text) => (await sim.call('audit_list', { text }, OWNER)).data;
      const [dropped] = await search('some film cam');
      expect(dropped.summary).toBe('Some.Film.CAM, in the feed a: The title has the excluded "cam".');
      expect((await search('Lost')).map(({ summary }) => summary)).toEqual([
        expect.stringMatching(/^Some.Lost.Film, in the feed a.*not_found/),
        expect.stringMatching(/^Some.Lost.Film, from the feed a, was not added.*404/),
      ]);
      expect((await sim.call('feed_take', { feed: 'a', title: 'film' })).code).toBe('bad_selection');
      expect((await sim.call('feed_take', { feed: 'a', title: 'nothing' })).code).toBe('not_found');
      await sim.call('feed_take', dropped.feedItem);
      await handOver(add);
      expect(names()).toEqual(['Fine.Film', 'Some.Film.CAM']);

      site.items.a = [];
      sim.client.torrents.clear();
      await sim.crash();
      expect((await sim.say('1', '/rss take fine film')).summary).toBe('Sent Fine.Film from the feed a into its flow.');
      await handOver(add);
      expect(names()).toEqual(['Fine.Film']);
    }));
});
