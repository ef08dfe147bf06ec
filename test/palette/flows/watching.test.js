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
