import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { startArr } from '../../support/arr-stand-in.js';
import { describeHousehold, settingsFor } from '../../support/household.js';
import { until } from '../../support/node-red.js';

const action = (tool, args) => ({
  id: tool,
  type: 'steward-action',
  hub: 'hub',
  tool,
  args,
  wires: [['out'], ['out']],
});
const ACTIONS = [
  action('torrent_delete', { deleteFiles: true }),
  ...['bin_empty', 'orphan_list', 'orphan_delete'].map((tool) => action(tool)),
];

describeHousehold(
  'Sonarr and Radarr',
  (home) => {
    let sonarr, radarr;
    beforeAll(async () => ([sonarr, radarr] = await Promise.all([startArr('sonarr'), startArr('radarr')])));
    afterAll(() => Promise.all([sonarr.close(), radarr.close()]));
    beforeEach(() => [sonarr, radarr].forEach((each) => each.reset()));

    const deploy = (hub) => home.deploy([...ACTIONS, sonarr.node(), radarr.node()], { hub });
    const seed = (...names) => Promise.all(names.map((name) => home.client.put({ name, finished: true })));
    const call = async (tool, payload) => (await home.red.through(tool, { payload }, 'out')).result;
    const remove = (...torrents) =>
      call(
        'torrent_delete',
        torrents.map(({ id }) => id),
      );
    async function approve({ planId }) {
      const { prompt } = await home.prompt((msg) => msg.prompt.planId === planId);
      await home.say('1', `/confirm ${prompt.code}`);
      return (await home.red.next('out')).result;
    }
    async function expectWhole(...torrents) {
      for (const torrent of torrents) {
        expect(await home.client.find(torrent), torrent.name).toBeDefined();
        expect(home.client.hasFiles(torrent), torrent.name).toBe(true);
      }
    }
    const spared = (...torrents) => torrents.map(({ id }) => expect.objectContaining({ id, code: 'in_arr_queue' }));

    it('spares what is queued, at planning and at approval', async () => {
      await deploy();
      const [old, episode, unknown, late] = await seed('Old', 'Episode', 'Unknown film', 'Queued later');
      sonarr.largestPage = 4;
      sonarr.grab({ id: 'f'.repeat(40), name: 'A pack' }, { episodes: 10 });
      sonarr.grab(episode, { finished: true });
      radarr.grab(unknown, { finished: true, isUnknown: true });
      const plan = await remove(old, episode, unknown, late);
      expect(plan).toMatchObject({ status: 'pending', skipped: spared(episode, unknown) });
      radarr.grab(late, { finished: true });
      expect(await approve(plan)).toMatchObject({ status: 'partial', skipped: spared(episode, unknown, late) });
      await until(() => !home.client.hasFiles(old));
      await expectWhole(episode, unknown, late);
      expect([...sonarr.writes(), ...radarr.writes()]).toEqual([]);
    });

    it('erases no files while a queue is unknown, and never shows the key', async () => {
      await deploy();
      const [film] = await seed('Film');
      const troubles = [
        { override: () => 'drop' },
        { override: () => [200, `<html><form>Log in ${radarr.apiKey}</form></html>`] },
        { startedAt: 5 },
        { failing: ['DownloadClientCheck'] },
      ];
      const failure = { status: 'failed', code: 'cannot_check', summary: expect.stringContaining('"radarr"') };
      for (const trouble of troubles) {
        const plan = await remove(film);
        Object.assign(radarr, trouble);
        expect(await remove(film)).toMatchObject(failure);
        expect(await approve(plan)).toMatchObject(failure);
        radarr.reset();
      }
      expect(home.writes()).toEqual([]);
      await expectWhole(film);
      expect(JSON.stringify([home.red.seen, home.red.log, home.red.statuses, home.audit()])).not.toContain(
        radarr.apiKey,
      );
    });

    it('erases no files while a node has not started, until it is disabled', async () => {
      await home.deploy([...ACTIONS, sonarr.node({ credentials: { apiKey: '' } })]);
      const [film] = await seed('Film');
      expect((await remove(film)).summary).toContain('"sonarr" is unknown, because its node has not started');
      await home.red.deploy([...home.flow.slice(0, -1), sonarr.node({ d: true })], 'nodes');
      expect((await approve(await remove(film))).status).toBe('done');
      expect(sonarr.requests).toEqual([]);
    });

    it('spares what is queued when the bin is emptied, and empties nothing while a queue is unknown', async () => {
      await deploy({ keepDeleted: '7d' });
      const [old, late] = await seed('Old', 'Queued in the bin');
      expect((await approve(await remove(old, late))).status).toBe('done');
      sonarr.grab(late, { finished: true });
      radarr.override = () => 'drop';
      expect(await approve(await call('bin_empty'))).toMatchObject({ status: 'failed', code: 'cannot_check' });
      await expectWhole(old, late);
      radarr.reset();
      expect(await approve(await call('bin_empty'))).toMatchObject({ status: 'partial', skipped: spared(late) });
      await until(() => !home.client.hasFiles(old));
      await expectWhole(late);
    });

    it.each([['7d'], ['']])('spares orphans that wait for their import, with keepDeleted "%s"', async (keepDeleted) => {
      const folder = fs.mkdtempSync(path.join(home.daemon.dataDir, 'orphans-'));
      const nodes = [...ACTIONS, sonarr.node(), radarr.node()];
      await home.deploy(nodes, { hub: { keepDeleted }, downloader: { orphanFolders: folder, orphanAge: '0' } });
      await Promise.all(['A', 'B', 'C'].map((name) => home.client.put({ name, folder, finished: true })));
      const names = ['Leftover.nfo', 'Usenet.Film/film.mkv', 'Queued.Later/film.mkv', 'Queued.Last.mkv'];
      const left = () => names.filter((name) => fs.existsSync(path.join(folder, name)));
      for (const name of names) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        fs.writeFileSync(path.join(folder, name), name);
      }
      const awaitImport = (outputPath) =>
        Object.assign(radarr.grab({ id: 'nzo_1', name: 'Another title' }, { finished: true })[0], { outputPath });
      const ask = async () => call('orphan_delete', (await home.red.through('orphan_list', {}, 'out')).payload);
      const queued = (...some) => some.map((name) => expect.objectContaining({ name, code: 'in_arr_queue' }));
      const unknown = { status: 'failed', code: 'cannot_check' };

      const early = await ask();
      sonarr.override = () => 'drop';
      expect(await ask()).toMatchObject(unknown);
      expect(await approve(early)).toMatchObject(unknown);
      sonarr.reset();
      const unstarted = radarr.node({ name: 'films', credentials: { apiKey: '' } });
      await home.red.deploy([...home.flow, { ...unstarted, id: 'arr-films' }], 'nodes');
      expect(await ask()).toMatchObject(unknown);
      await home.red.deploy(home.flow, 'nodes');
      expect(left()).toEqual(names);

      awaitImport('D:\\Downloads\\usenet.film\\');
      const plan = await ask();
      expect(plan).toMatchObject({ status: 'pending', skipped: queued(names[1]) });
      awaitImport('/data/Queued.Later');
      expect(await approve(plan)).toMatchObject({ status: 'partial', skipped: queued(names[1], names[2]) });
      expect(left()).toEqual([names[1], names[2]]);
      if (!keepDeleted) return;

      awaitImport('/data/Queued.Last.mkv');
      sonarr.override = () => 'drop';
      expect(await approve(await call('bin_empty'))).toMatchObject(unknown);
      sonarr.reset();
      expect(await approve(await call('bin_empty'))).toMatchObject({ status: 'partial', skipped: queued(names[3]) });
    });

    it('replaces a stalled grab, in the example', async () => {
      const nodes = readExample('Replace a stalled Sonarr grab', {
        'steward-downloader': settingsFor(home.daemon, { pollEvery: '200ms' }),
        'steward-arr': { url: sonarr.url, credentials: { apiKey: sonarr.apiKey } },
      }).filter(({ type }) => type !== 'debug');
      // Without this node, a download counts as stalled after half an hour.
      const downloader = 'steward-example-downloader';
      const watch = { id: 'watch', type: 'steward-stall-watch', downloader, after: '1s', wires: [['stalled'], []] };
      await home.red.deployAnew([...nodes, watch], () => home.client.clear());
      const [waiting] = await seed('Waiting for import');
      const pack = await home.client.put({ name: 'Show.S02' });
      sonarr.grab(waiting, { finished: true });
      sonarr.grab(pack, { episodes: 10 });
      await home.red.next('stalled');

      await home.red.request('inject/replace-go', { body: {} });
      const plan = await until(async () => (await home.red.request('steward/plans')).json[0]);
      expect(plan.items).toMatchObject([{ name: 'Show.S02' }]);
      expect(sonarr.writes()).toEqual([]);
      await home.red.request(`steward/plans/${plan.id}`, { body: { approve: true } });
      expect(await home.red.next('replace-done')).toMatchObject({
        payload: [{ id: pack.id }],
        result: { status: 'done' },
      });
      expect(sonarr).toMatchObject({ blocklist: [pack.id], erased: [], searches: [{ name: 'SeasonSearch' }] });
      expect((await home.client.find(pack)).state).toBe('paused');
      expect((await home.client.find(waiting)).state).toBe('seeding');
    });
  },
  ['qbittorrent', 'transmission'],
);
