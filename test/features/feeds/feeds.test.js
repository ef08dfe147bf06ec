import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { feeds as feedsFeature } from '../../../nodes/features/feeds/index.ts';
import { DAY, MINUTE } from '../../../nodes/lib/units.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { until } from '../../support/node-red.js';
import { PASSKEY, startFeedServer } from '../../support/feed-server.js';
import { item, magnet, OWNER, withFeeds } from './with-feeds.js';

describe('a feed', () => {
  it('is checked by voice, and says why it skipped a title', () =>
    withFeeds({ a: { filters: { exclude: '720p' } } }, async ({ sim, site }) => {
      const say = async (text) => (await sim.say('1', text))?.summary;
      site.items.a.push(item('Severance.S02E01.720p.WEB'), item('漫长的季节.S01E01.2160p'));
      expect(await say('check the feeds')).toBe('I checked the feeds: 1 new item.');
      const why = 'In the feed a, Severance season 2 episode 1 has a word to exclude.';
      expect([await say('why was severance skipped'), await say('what did the feed skip')]).toEqual([why, why]);
      expect(await say('订阅为什么没抓漫长的季节')).toMatch(/已经收下了。$/);
      expect(await say('why did the feed skip andor')).toBe('The feeds have listed nothing of that name lately.');
      expect(await say('why was lunch skipped')).toBeUndefined();
    }));

  it('takes a baseline, and repeats nothing after a deploy or a kill', () =>
    withFeeds({ a: { firstRun: 'skip' } }, async ({ sim, site, poll }) => {
      site.items.a.push(item('old'));
      expect(await poll()).toEqual([]);
      site.items.a.push(item('new'), { ...item('untitled'), title: '', guid: '7' });
      expect(await poll()).toEqual(['new', '']);
      await sim.deploy();
      expect(await poll()).toEqual([]);
      site.items.a.push(item('while down'));
      await sim.crash(DAY);
      expect(await poll()).toEqual(['while down']);
    }));

  it('does not send an item again whose record cannot be read', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll }) => {
      site.items.a.push(item('sent'));
      expect(await poll()).toEqual(['sent']);
      const records = sim.table('feedItems/a');
      sim.hub.journal.commit(...Array.from(records.rows.keys(), (key) => records.put(key, { unknown: 'shape' })));
      await sim.deploy();
      site.items.a.push(item('new'));
      expect(await poll()).toEqual(['new']);
    }));

  it('takes a new baseline when its address changes', async () => {
    const a = { firstRun: 'skip' };
    await withFeeds({ a }, async ({ sim, site, poll }) => {
      await poll();
      site.items.other = [item('old elsewhere')];
      a.route = 'other';
      await sim.deploy();
      expect(await poll()).toEqual([]);
    });
  });

  it('never forgets an item that it still lists, however old and however many follow', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll }) => {
      const pinned = magnet('pinned');
      for (let round = 0; round < 4; round += 1) {
        site.items.a = [pinned, ...Array.from({ length: 2600 }, (_, n) => magnet(`item-${round}-${n}`))];
        expect((await poll()).includes('pinned')).toBe(round === 0);
        sim.clock.jump(400 * DAY);
      }
      expect(await poll()).toEqual([]);
      expect(sim.use(feedsFeature).feeds.all()[0].history.records.size).toBe(2601 + 5000);
    }));

  it('does not bring what a second feed has brought, even after it was deleted', () =>
    withFeeds({ a: {}, b: {} }, async ({ sim, site, poll, add, names }) => {
      site.items.a.push(magnet('one'));
      site.items.b.push(magnet('one-again', 'one'));
      expect(await poll()).toHaveLength(1);

      const film = item('film');
      site.items.a.push(film);
      await poll(add);
      expect(names()).toEqual(['film']);
      sim.client.torrents.clear();
      await sim.crash();
      site.items.b.push({ ...film, guid: 'another link' });
      await poll(async (release) => expect((await add(release)).code).toBe('duplicate'));
      expect([names(), await poll()]).toEqual([[], []]);
    }));

  it('does not repeat an item whose key changes because its guid is used again', () =>
    withFeeds({ a: { firstRun: 'skip' } }, async ({ site, poll }) => {
      site.items.a.push({ ...magnet('first'), guid: 'same' });
      await poll();
      site.items.a.push({ ...magnet('second'), guid: 'same' });
      expect(await poll()).toEqual(['second']);
    }));

  it('tries a failed add again, also on a 304, after a kill and when no longer listed', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll, add, names }) => {
      site.items.a.push(item('film'));
      sim.client.down = true;
      expect(await poll(add)).toEqual(['film']);
      expect(await poll(add)).toEqual(['film']);
      expect(site.requests.findLast((request) => request.path === '/a').status).toBe(304);
      await sim.crash();
      expect(await poll(add)).toEqual(['film']);
      site.items.a = [];
      sim.client.down = false;
      expect(await poll(add)).toEqual(['film']);
      expect([names(), await poll(add)]).toEqual([['film'], []]);
    }));

  it('gives up after ten tries and tells the owner once', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll, add }) => {
      site.items.a.push({ title: 'dead link' });
      let tries = 0;
      for (let round = 0; round < 12; round += 1) {
        sim.clock.jump(2 * DAY);
        tries += (await poll(add)).length;
      }
      expect(tries).toBe(10);
      expect(sim.said.map(({ text }) => text)).toEqual([expect.stringContaining('Gave up on dead link after 10')]);
    }));

  it('goes on past one huge item, and tries again only what may fit later', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll, add, names }) => {
      site.items.a.push(item('huge', 9000), item('first', 2500), item('second', 2500), item('third', 1000));
      await poll(add);
      expect(names()).toEqual(['first', 'third']);
      sim.client.torrents.clear();
      expect(await poll(add)).toEqual(['second']);
      expect(names()).toEqual(['second']);
    }));

  it('tries again what a kill cut off or a wrong setting refused, but not what was only checked', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll }) => {
      site.items.a.push(item('checked'), item('misdirected'), item('cut off'));
      await poll(async ({ title, link }) => {
        if (title === 'checked') return sim.call('quota_check', { link });
        if (title === 'misdirected') return sim.call('torrent_add', { link, quota: 'typo' });
        await new Promise((reached) => {
          sim.client.before = (method) => method === 'list' && (reached(), new Promise(() => {}));
          void sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'torrent_add', args: { link } });
        });
      });
      sim.client.before = () => {};
      await sim.crash();
      expect(await poll()).toEqual(['misdirected', 'cut off']);
    }));

  it('sends again what was on its way to an add at a kill or a deploy, but not while it may still arrive', () =>
    withFeeds({ a: { leadsToAdd: () => true } }, async ({ sim, site, poll, add, names }) => {
      site.items.a.push(item('unchecked'), item('checked'), item('added'));
      const steps = { checked: ({ link }) => sim.call('quota_check', { link }), added: add };
      await poll((release) => steps[release.title]?.(release));
      expect(await poll()).toEqual([]);
      await sim.crash();
      expect(await poll()).toEqual(['unchecked', 'checked']);
      await sim.clock.advance(MINUTE);
      expect(await poll(add)).toEqual(['unchecked', 'checked']);
      await sim.crash(DAY);
      expect([await poll(), names()]).toEqual([[], ['added', 'unchecked', 'checked']]);
    }));

  it('gives up on an item that never reaches its add, and tells the owner', () =>
    withFeeds({ a: { leadsToAdd: () => true } }, async ({ sim, site, poll }) => {
      site.items.a.push(item('astray'));
      const sent = [];
      for (let round = 0; round < 13; round += 1) {
        sent.push(...(await poll()));
        await sim.clock.advance(MINUTE);
      }
      expect(sent).toHaveLength(10);
      expect(sim.said.map(({ text }) => text)).toEqual([expect.stringContaining('Gave up on astray after 10 tries')]);
    }));

  it('explains each item, takes one that gains seeders, and shows links to flows only', () =>
    withFeeds({ a: { firstRun: 'skip', filters: { include: 'show', minSeeders: 2 } } }, async ({ sim, site, poll }) => {
      site.items.a.push(item('show old'));
      await poll();
      const lonely = { ...item('show lonely'), seeders: 0 };
      site.items.a.push(item('show new'), item(`other ${PASSKEY}`), lonely);
      await poll();
      const answer = await sim.call('feed_explain', { feed: 'A' }, OWNER, { door: 'chat' });
      expect(answer.data.map(({ verdict, rule }) => `${verdict} ${rule}`)).toEqual([
        'seen baseline',
        'taken include',
        'dropped include',
        'dropped minSeeders',
      ]);
      expect(JSON.stringify([answer, await sim.call('feed_list', {}, OWNER)])).not.toContain(PASSKEY);
      expect((await sim.call('feed_explain', { title: 'new' })).data[0].link).toContain(PASSKEY);
      expect((await sim.call('torrent_add', { release: answer.data[0].id }, OWNER)).status).toBe('done');
      expect((await sim.say('1', '/rss why lonely')).summary).toBe('show lonely: It has 0 seeders, fewer than 2.');
      expect((await sim.say('1', '/tasks')).summary).toContain('show new: It was taken');
      lonely.seeders = 5;
      expect(await poll()).toEqual(['show lonely']);
      for (const file of fs.readdirSync(sim.folder))
        expect(fs.readFileSync(path.join(sim.folder, file), 'utf8')).not.toMatch(/c0ffee5ecret|\/download\//);
    }));

  it('stops only with approval, stays stopped after a kill, and starts again', () =>
    withFeeds({ a: {} }, async ({ sim, site, poll }) => {
      const { status, planId } = await sim.say('1', '/rss stop a');
      expect([status, (await sim.call('feed_list', {})).data[0].state]).toEqual(['pending', 'running']);
      await sim.say('1', `/confirm ${sim.codeFor(planId)}`);
      await sim.crash();
      site.items.a.push(item('film'));
      expect((await sim.say('1', '/rss poll a')).code).toBe('feed_stopped');
      expect((await sim.say('1', '/rss')).summary).toBe('Found 1 feed.\na (127.0.0.1): 0 items, stopped');
      expect(site.requests).toEqual([]);
      await sim.say('1', '/rss start a');
      expect(await poll()).toEqual(['film']);
    }));

  it('gives its cookie only to its own links on its own origin', async () => {
    const other = await startFeedServer();
    await withFeeds({ a: { cookie: 'uid=7; pass=hush-hush' } }, async ({ site, poll, add }) => {
      site.items.a.push(item('here'), { title: 'there', link: other.linkTo('there', makeTorrent({ name: 'there' })) });
      await poll(add);
      await add({ link: `${site.url}/logout` });
      expect([...site.requests, ...other.requests].map(({ path: route, headers }) => [route, headers.cookie])).toEqual([
        ['/a', 'uid=7; pass=hush-hush'],
        ['/download/here.torrent', 'uid=7; pass=hush-hush'],
        ['/logout', undefined],
        ['/download/there.torrent', undefined],
      ]);
    }).finally(other.close);
  });

  it('backs off while it fails, alerts the owner once, and writes nothing when idle', async () => {
    let polls = 0;
    await withFeeds({ a: { everyMs: 15 * MINUTE, changed: () => (polls += 1) } }, async ({ sim, site }) => {
      await until(() => polls === 1);
      const next = async () => {
        const [before, [feed]] = [polls, sim.use(feedsFeature).feeds.all()];
        await sim.clock.advance(feed.nextPollAt - sim.clock.now());
        await until(() => polls > before);
        return (feed.nextPollAt - sim.clock.now()) / MINUTE;
      };
      site.answer = (_, response) => response.end('<html><form><input type="password"></form></html>');
      const waits = [];
      for (let round = 0; round < 6; round += 1) waits.push(await next());
      expect(waits).toEqual([15, 30, 60, 120, 120, 120]);
      expect(sim.said.map(({ text }) => text)).toEqual([expect.stringMatching(/keeps failing.*login page/)]);
      site.answer = () => false;
      expect(await next()).toBe(15);
      const journal = () => fs.readFileSync(path.join(sim.folder, 'journal.jsonl'), 'utf8');
      const before = journal();
      await next();
      expect(journal()).toBe(before);
    });
  });
});
