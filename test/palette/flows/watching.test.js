import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startWebSeed } from '../../../scripts/rig/web-seed.ts';
import { LOGIN, startMailServer } from '../../core/notices/mail-server.js';
import { closing } from '../../support/closing.js';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { PASSKEY, startFeedServer } from '../../support/feed-server.js';

describeHousehold('with nobody watching', (home) => {
  const run = (name, changes) =>
    home.runExample(name, { 'steward-downloader': { url: home.proxy.url, pollEvery: '200ms' }, ...changes });
  const names = async () => (await home.client.list()).map(({ name }) => name).sort((a, b) => a.localeCompare(b));

  it('the example downloads from a feed within a quota, once, and tries again when there is room', async () => {
    const site = await closing(startFeedServer());
    const item = (title, size) => ({ title, torrent: makeTorrent({ name: title, size }) });
    site.items.rss = [item('Before', 1000)];
    await run('Feed to download within a quota', {
      'steward-hub': { name: 'feed', quotas: [{ name: 'feeds', maxItem: '3 kB', maxTotal: '4 kB' }] },
      'feed-rss': { credentials: { url: site.feedUrl('rss') } },
    });
    const poll = () => home.red.request('inject/feed-go', { body: {} });
    await until(() => home.red.status('feed-rss')?.text === '1 item listed');
    site.items.rss.push(item('Huge', 9000), item('Film.CAM', 1000), item('First', 2500));
    await poll();
    const [first] = (await home.red.next('feed-added')).payload;
    expect(first).toMatchObject({ name: 'First', labels: ['feed'] });
    expect((await home.red.next('feed-skipped')).result.code).toBe('too_big');
    expect(site.requests.filter((request) => request.path.includes('First'))).toHaveLength(1);

    site.items.rss.push(item('Second', 2500));
    await poll();
    expect((await home.red.next('feed-skipped')).result.code).toBe('quota_full');
    await home.red.kill();
    await home.client.clear();
    await home.red.start();
    expect(await home.red.next('feed-added')).toMatchObject({ attempt: 2, payload: [{ name: 'Second' }] });
    expect([await names(), home.red.unread('feed-skipped')]).toEqual([['Second'], []]);

    site.answer = (_, response) => response.end('<html><form><input type="password"></form></html>');
    await poll();
    expect((await home.red.next('caught')).result.code).toBe('login_page');
    const folder = home.red.stateFile('feed', '');
    const state = fs.readdirSync(folder).map((file) => fs.readFileSync(path.join(folder, file), 'utf8'));
    expect(JSON.stringify([state, home.red.log, home.red.statuses])).not.toContain(PASSKEY);
  });

  it('a download is paused when its free-leech ends, and the owner is told', async () => {
    const site = await closing(startFeedServer());
    const attrs = {
      downloadvolumefactor: 0,
      // Counted from the poll, so that a slow start does not use the time up.
      get freeleechuntil() {
        return new Date(Date.now() + 15_000).toISOString();
      },
    };
    site.items.rss = [{ title: 'Briefly.Free', attrs, torrent: makeTorrent({ name: 'Briefly.Free', size: 1000 }) }];
    await home.client.clear();
    await run('Feed to download within a quota', {
      'steward-hub': { name: 'free' },
      'feed-rss': { credentials: { url: site.feedUrl('rss') }, firstRun: 'emit', minFreeTime: '1s' },
    });
    const [added] = (await home.red.next('feed-added')).payload;
    expect(added.state).not.toBe('paused');
    await until(() => /free-leech of Briefly\.Free.*It is paused/.test(JSON.stringify(home.red.log)));
    expect((await home.client.find(added)).state).toBe('paused');
  });

  it('the example follows a series: waits for the best, takes a proper, and replaces a dead download', async () => {
    const site = await closing(startFeedServer());
    const publish = (...ends) =>
      ends
        .map((end) => `Some.Show.${end}`)
        .forEach((title) => site.items.rss.push({ title, torrent: makeTorrent({ name: title, size: 1000 }) }));
    const added = async () => (await home.red.next('series-added')).payload[0];
    site.items.rss = [];
    await home.client.clear();
    await run('Follow a series', {
      'steward-hub': { name: 'series' },
      'series-rss': { every: '300ms', waitFor: '2s', credentials: { url: site.feedUrl('rss') } },
    });
    await until(() => home.red.status('series-rss')?.text === '0 items listed');
    publish('S01E01.720p-A', 'S01E01.1080p-B', 'S01E01.1080p-C');
    expect((await added()).name).toBe('Some.Show.S01E01.1080p-B');
    publish('S01E01.REPACK.1080p-B');
    expect((await added()).name).toBe('Some.Show.S01E01.REPACK.1080p-B');
    publish('S01E02.480p-A', 'S01E02.720p-A');
    const dead = await added();
    expect(dead.name).toBe('Some.Show.S01E02.720p-A');

    site.items.rss = [];
    await home.red.kill();
    await home.red.start();
    await until(() => home.red.status('series-rss')?.text === '0 items listed');
    publish('S01E01.PROPER.1080p-D', 'S01E03.1080p-B');
    expect((await added()).name).toBe('Some.Show.S01E03.1080p-B');
    await home.client.adapter.remove([dead.id], false);
    expect((await added()).name).toBe('Some.Show.S01E02.480p-A');
    expect([(await names()).length, home.red.unread('series-skipped')]).toEqual([4, []]);
    expect(fs.readFileSync(home.red.stateFile('series', 'journal.jsonl'), 'utf8')).not.toContain(PASSKEY);
    await home.client.clear();
  });

  it('an item that is no longer listed comes after a deploy with a higher limit and a new passkey', async () => {
    const site = await closing(startFeedServer());
    const { kind, url, username, password } = home.daemon;
    const newKey = 'feedface1234feedface1234feedface';
    const flow = (maxItem, passkey) => [
      { id: 'hub', type: 'steward-hub', name: 'kept', quotas: [{ name: 'small', maxItem, maxTotal: '1 MB' }] },
      { id: 'nas', type: 'steward-downloader', hub: 'hub', kind, url, credentials: { username, password } },
      {
        id: 'kept',
        type: 'steward-rss-trigger',
        hub: 'hub',
        firstRun: 'emit',
        credentials: { url: site.feedUrl('rss').replace(PASSKEY, passkey) },
        wires: [['add']],
      },
      { id: 'add', type: 'steward-torrent-add', downloader: 'nas', quota: 'small', wires: [['came'], ['refused']] },
    ];
    site.items.rss = [{ title: 'Large', torrent: makeTorrent({ name: 'Large', size: 9000 }) }];
    await home.red.deployAnew(flow('3 kB', PASSKEY));
    expect((await home.red.next('refused')).result.code).toBe('too_big');
    site.items.rss = [];
    site.answer = (request, response) => !request.url.includes(newKey) && response.writeHead(403).end();
    await home.red.deploy(flow('10 kB', newKey));
    expect((await home.red.next('came')).payload).toMatchObject([{ name: 'Large' }]);
    await home.client.clear();
  });

  it('a feed sends again what never reached the add that it is wired to, and nothing else', async () => {
    const site = await closing(startFeedServer());
    const { kind, username, password } = home.daemon;
    const feed = (id, to) => {
      site.items[id] = [{ title: id, torrent: makeTorrent({ name: id, size: 1000 }) }];
      const credentials = { url: site.feedUrl(id) };
      return { id, type: 'steward-rss-trigger', hub: 'hub', firstRun: 'emit', credentials, wires: [[to]] };
    };
    const guard = (id, wires) => ({ id, type: 'steward-quota-guard', downloader: 'nas', wires });
    const flow = (add) => [
      { id: 'hub', type: 'steward-hub', name: 'owed' },
      {
        id: 'nas',
        type: 'steward-downloader',
        hub: 'hub',
        kind,
        url: home.proxy.url,
        credentials: { username, password },
      },
      feed('owed', 'junction'),
      { id: 'junction', type: 'junction', wires: [['guard']] },
      guard('guard', [['add', 'fits'], []]),
      feed('looked', 'look'),
      guard('look', [['fits'], ['add']]),
      { id: 'add', type: 'steward-torrent-add', downloader: 'nas', wires: [['added'], []], ...add },
    ];
    await home.client.clear();
    await home.red.deployAnew(flow({ paused: 'broken' }));
    await Promise.all([home.red.next('fits'), home.red.next('fits'), home.red.next('caught')]);
    await home.red.deploy(flow());
    expect(await home.red.next('added')).toMatchObject({ attempt: 2, payload: [{ name: 'owed' }] });
    await until(() => home.red.status('looked')?.text === '1 item listed');
    expect(home.red.unread('fits').map(({ payload }) => payload.title)).toEqual(['owed']);
  });

  it('the example mails a stall, its recovery and an outage, once each, across a kill', async () => {
    const [smtp, seed] = await Promise.all([closing(startMailServer()), closing(startWebSeed())]);
    await run('Stall to mail', {
      'steward-hub': { name: 'stall' },
      'steward-mail': { host: '127.0.0.1', port: smtp.port, secure: false, credentials: LOGIN },
      'stall-watch': { after: '2s' },
    });
    const lines = () => smtp.mails.flatMap(({ text }) => text.trim().split('\n'));
    const mailed = (count) =>
      until(() => lines().length >= count && home.red.status('stall-tell')?.text === 'all sent');
    // One piece, so that it recovers and finishes in the same moment.
    const options = { name: 'Stuck film', data: Buffer.alloc(20_000, 1), webSeed: seed.url };
    const film = makeTorrent(options);
    seed.serve(film, { stopAfter: 0 });
    await home.client.put({ name: 'Paused', paused: true });
    await home.client.put(options);
    await mailed(1);
    expect(home.proxy.requests.filter((request) => /reannounce/.test(request.path + request.body))).toHaveLength(1);
    expect(home.red.status('stall-watch').text).toBe('1 stalled');
    seed.serve(film);
    await mailed(2);
    home.proxy.mode = 'refuse';
    await mailed(3);
    await home.red.restart();
    home.proxy.mode = 'pass';
    await mailed(4);
    expect(lines()).toEqual([
      'Stalled on nas, with no new data for 2 seconds: Stuck film.',
      'No longer stalled on nas: Stuck film.',
      expect.stringMatching(/^Outage: nas cannot be reached/),
      'The outage of nas is over.',
    ]);
  });

  it('torrent-events fires once each, also for what happened while Node-RED was down', async () => {
    const outputs = ['added', 'completed', 'errored', 'removed'];
    await home.client.clear();
    const old = await home.client.put({ name: 'Old', finished: true });
    const node = { id: 'events', type: 'steward-torrent-events', downloader: 'dl', wires: outputs.map((at) => [at]) };
    await home.deploy([node], { downloader: { pollEvery: '200ms' }, keepTorrents: true });
    await until(() => home.red.status('events')?.text === 'connected');
    await home.client.put({ name: 'Seen' });
    expect((await home.red.next('added')).result).toEqual({
      status: 'done',
      event: 'added',
      summary: 'Added to nas: Seen.',
    });
    await home.red.kill();
    await home.client.put({ name: 'Unseen', finished: true });
    await home.client.adapter.remove([old.id], false);
    await home.client.waitUntilGone(old);
    await home.red.start();
    await until(() => ['added', 'completed', 'removed'].every((at) => home.red.unread(at).length > 0));
    expect(outputs.map((at) => home.red.unread(at).flatMap(({ payload }) => payload.map(({ name }) => name)))).toEqual([
      ['Unseen'],
      ['Unseen'],
      [],
      ['Old'],
    ]);
  });
});
