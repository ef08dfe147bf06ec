// The nodes that need a downloader, on Transmission. test/palette/flows has them on every kind.
import fs from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { CLIENTS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { closing } from '../../support/closing.js';
import { clientOf, OWNER, settingsFor } from '../../support/household.js';
import { describeWith } from '../../support/programs.js';
import { add, deleter, list, node, pause } from '../flows/flow-nodes.js';
import { loadHome, sender } from './home.js';

const names = ({ payload }) => payload.map(({ name }) => name);

describeWith(CLIENTS.transmission, 'on Transmission', () => {
  let daemon, client;
  beforeAll(async () => {
    daemon = await startDaemon({ kind: 'transmission' });
    client = clientOf(daemon);
  });
  afterEach(() => client.clear());
  afterAll(() => (client?.adapter.close(), daemon?.stop()));

  function load(nodes, { hub, downloader } = {}) {
    const settings = settingsFor(daemon, { pollEvery: '100ms', ...downloader });
    return loadHome([{ id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...settings }, ...nodes], hub);
  }

  describe('the downloader node', () => {
    it('logs in, and gives its name to its torrents', async () => {
      const [flow] = await Promise.all([load([list()]), client.put({ name: 'Film', paused: true })]);
      expect(await flow.shows('list', 'connected')).toBe('green');
      expect((await flow.through('list', {}, 'listed')).payload).toMatchObject([{ name: 'Film', downloader: 'nas' }]);
    });

    it('shows a wrong password on the nodes that use it', async () => {
      const credentials = { username: daemon.username, password: 'not-the-password-1' };
      const flow = await load([list()], { downloader: { credentials } });
      expect(await flow.shows('list', /password/i)).toBe('red');
      expect((await flow.through('list', {}, 'caught')).result.code).toBe('wrong_password');
    });
  });

  describe('the torrent-list node', () => {
    it('lists with a filter that a message can only narrow', async () => {
      const { through, unread } = await load([list({ where: '{"label": "films"}', sortBy: '-sizeBytes', limit: '2' })]);
      await Promise.all([
        ...[1, 2, 3].map((n) =>
          client.put({ name: `Film.${n}`, size: n * 1000, labels: ['films'], finished: n === 1 }),
        ),
        client.put({ name: 'Song', size: 9000 }),
      ]);
      expect(names(await through('list', {}, 'listed'))).toEqual(['Film.3', 'Film.2']);
      expect(names(await through('list', { where: { complete: true } }, 'listed'))).toEqual(['Film.1']);
      expect(await through('list', { where: { name: 'song' }, other: 1 }, 'listed')).toMatchObject({
        payload: [],
        other: 1,
      });
      for (const where of [{ lable: 'x' }, { label: null }, null, 'all']) {
        expect((await through('list', { where }, 'caught')).error.message).toContain('where');
      }
      expect(unread('listed')).toEqual([]);
    });

    it('shows a mistake in the settings, and answers every message with it', async () => {
      const { through, status } = await load([list({ where: { minAge: 7 } }), pause({ downloader: '' })]);
      expect([status('list').fill, status('pause').fill]).toEqual(['red', 'red']);
      expect((await through('list', {}, 'caught')).error.message).toContain('where.minAge: "7" is not a duration');
      expect((await through('pause', {}, 'caught')).error.message).toContain('downloader is not chosen');
    });
  });

  describe('the pause node', () => {
    it("narrows to the sender's rights, and refuses a message that lost its sender", async () => {
      const people = [OWNER, { name: 'Reader', role: 'assistant', identities: ['chat:2'], language: 'zh' }];
      const flow = await load([pause(), pause({ id: 'strict', actAs: 'sender' })], { hub: { people } });
      const torrent = await client.put({ name: 'Contested' });
      const { id } = torrent;
      const resultOf = async (at, msg) => (await flow.through(at, { payload: id, ...msg }, 'unchanged')).result;
      expect(await resultOf('pause', { sender: sender('2') })).toMatchObject({
        code: 'not_allowed',
        summary: expect.stringContaining('无权'),
      });
      expect((await resultOf('pause', { sender: sender('9') })).code).toBe('unknown_sender');
      expect((await resultOf('pause', { sender: 'chat:1' })).code).toBe('no_sender');
      expect((await resultOf('strict', {})).code).toBe('no_sender');
      expect((await resultOf('pause', { sender: sender('1', 'agent') })).status).toBe('pending');
      expect((await client.find(torrent)).state).toBe('downloading');
      await flow.say('1', '好');
      expect(await flow.next('changed')).toMatchObject({ payload: [{ id }], sender: { kind: 'agent' } });
      await client.waitFor(torrent, ({ state }) => state === 'paused');
      expect(flow.status('pause').fill).toBe('green');
    });
  });

  describe('the torrent-add node', () => {
    it('adds with its settings, and refuses the same torrent again', async () => {
      const flow = await load([add({ paused: true, labels: 'new, tv' })]);
      const torrent = makeTorrent({ name: 'Film' });
      const added = { id: torrent.id, state: 'paused', labels: ['new', 'tv'] };
      expect((await flow.through('add', { payload: torrent.file }, 'added')).payload).toMatchObject([added]);
      expect(await client.list()).toMatchObject([added]);
      expect((await flow.through('add', { payload: torrent.magnet }, 'unadded')).result.code).toBe('duplicate');
      expect(flow.status('add').fill).toBe('yellow');
    });
  });

  describe('the delete-with-confirm node', () => {
    it('keeps a torrent when the owner denies, and removes it but not its files when they approve', async () => {
      const [flow, film] = await Promise.all([load([deleter()]), client.put({ name: 'Seen', finished: true })]);
      await flow.through('delete', { payload: film.id }, 'pending');
      expect((await flow.decide('/abort')).payload).toContain('Seen');
      expect((await flow.next('kept')).result.status).toBe('denied');
      await flow.through('delete', { payload: film.id }, 'pending');
      expect(await client.find(film)).toBeDefined();
      await flow.decide('/confirm');
      expect(names(await flow.next('deleted'))).toEqual(['Seen']);
      expect([await client.list(), client.hasFiles(film)]).toEqual([[], true]);
    });
  });

  describe('the quota-guard node', () => {
    it('passes what fits and turns away what is too big, and adds neither', async () => {
      const hub = { quotas: [{ name: 'small', maxItem: '3 kB' }] };
      const flow = await load([node('guard', 'quota-guard', ['fits', 'over'], { quota: 'small' })], { hub });
      const offer = (size, at) => flow.through('guard', { payload: makeTorrent({ name: 'Film', size }).file }, at);
      expect(await offer(2000, 'fits')).toMatchObject({ quota: 'small', payload: { title: 'Film', sizeBytes: 2000 } });
      expect((await offer(9000, 'over')).result.code).toBe('too_big');
      expect([flow.status('guard').fill, await client.list()]).toEqual(['yellow', []]);
    });
  });

  describe('the torrent-events node', () => {
    it('sends each change to its own output, and nothing for what was there before', async () => {
      const outputs = ['added', 'completed', 'errored', 'removed'];
      await client.put({ name: 'Old', paused: true });
      const flow = await load([node('events', 'torrent-events', outputs)]);
      await flow.shows('events', 'connected');
      const { id } = await client.put({ name: 'New', finished: true });
      expect(await flow.next('added')).toMatchObject({ topic: 'added', result: { summary: 'Added to nas: New.' } });
      expect(names(await flow.next('completed'))).toEqual(['New']);
      await client.adapter.remove([id], false);
      expect(names(await flow.next('removed'))).toEqual(['New']);
      expect(outputs.flatMap(flow.unread)).toEqual([]);
    });
  });

  describe('the stall-watch node', () => {
    it('reports a torrent that gets no data, and not a paused one', async () => {
      const flow = await load([node('watch', 'stall-watch', ['stalled', 'recovered'], { after: '1s' })]);
      expect(await flow.shows('watch', 'none stalled')).toBe('green');
      await Promise.all([client.put({ name: 'Stuck' }), client.put({ name: 'Resting', paused: true })]);
      expect(await flow.next('stalled')).toMatchObject({ topic: 'stalled', payload: [{ name: 'Stuck' }] });
      expect(await flow.shows('watch', '1 stalled')).toBe('yellow');
    });
  });

  describe('the family-request node', () => {
    it("asks about a misheard title, adds it to the person's folder after a yes, and passes others on", async () => {
      const title = 'The.Wandering.Earth.2019.1080p.BluRay.x264';
      const torrent = makeTorrent({ name: `${title}.mkv`, size: 100_000 });
      const { url, apiKey } = await closing(startTorznab({ listings: [{ title, torrent }] }));
      const folder = `${daemon.dataDir}/dad`;
      fs.mkdirSync(folder);
      const dad = { name: 'Dad', role: 'family', identities: ['chat:3'], quota: 'dad' };
      const flow = await load(
        [
          { id: 'ix', type: 'steward-indexer', hub: 'hub', url, credentials: { apiKey } },
          node('ask', 'family-request', ['reply', 'others'], { indexer: 'ix' }),
        ],
        { hub: { people: [OWNER, dad], quotas: [{ name: 'dad', folder }] } },
      );
      const say = (payload) => flow.through('ask', { payload, sender: sender('3') }, 'reply');
      expect(await say('get the wondering earth')).toMatchObject({
        payload: expect.stringContaining('The Wandering Earth'),
        result: { code: 'ask' },
      });
      expect(await client.list()).toEqual([]);
      expect((await say('yes')).result.code).toBe('started');
      expect(await client.list()).toMatchObject([{ id: torrent.id, path: expect.stringContaining(folder) }]);
      expect((await flow.through('ask', { payload: 'hello', sender: sender('1') }, 'others')).payload).toBe('hello');
    });
  });
});
