import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PROGRAMS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { clientOf, describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';

const action = (id, tool) => ({ id, type: 'steward-action', hub: 'hub', tool, wires: [[`${id}d`], [`${id}d`]] });
const NODES = [
  { id: 'guard', type: 'steward-quota-guard', downloader: 'dl', quota: 'films', wires: [['fits'], ['unfit']] },
  { id: 'add', type: 'steward-torrent-add', downloader: 'dl', quota: 'films', wires: [['answer'], ['answer']] },
  { id: 'resume', type: 'steward-pause', downloader: 'dl', action: 'resume', wires: [['resumed'], ['resumed']] },
  action('use', 'quota_status'),
];

/** The port on which a daemon of the rig takes peers. */
function peerPortOf({ kind, dataDir }) {
  const file = kind === 'qbittorrent' ? 'qBittorrent/config/qBittorrent.conf' : 'settings.json';
  return /(?:Session\\Port=|"peer-port": ?)(\d+)/.exec(fs.readFileSync(path.join(dataDir, '..', file), 'utf8'))[1];
}

describeHousehold('quotas', (home) => {
  async function deploy(quota, downloader = {}) {
    const folder = fs.mkdtempSync(path.join(home.daemon.dataDir, 'films-'));
    await home.deploy(NODES, { hub: { quotas: [{ name: 'films', folder, ...quota }] }, downloader });
    return folder;
  }
  const ask = (node, at, payload) => home.red.through(node, { payload }, at);
  const add = (payload) => ask('add', 'answer', payload);
  const use = async () => (await ask('use', 'used', {})).payload[0];
  const film = (name, size = 1000) => makeTorrent({ name, size });

  it('admit exactly what fits of forty simultaneous adds, and count them rightly after kill -9', async () => {
    const folder = await deploy({ maxItem: '2 kB', maxTotal: '12.5 kB' });
    for (let n = 0; n < 40; n += 1) home.red.send('add', { payload: film(`Film ${n}`).file });
    await until(() => home.red.unread('answer').length === 40);
    const codes = home.red.unread('answer').map(({ result }) => result.code ?? result.status);
    expect(codes.sort()).toEqual([...Array(12).fill('done'), ...Array(28).fill('quota_full')]);
    expect((await home.client.list()).map((entry) => path.dirname(entry.path))).toEqual(Array(12).fill(folder));
    await home.red.restart();
    expect(await use()).toMatchObject({ usedBytes: 12_000, reservedBytes: 0, torrents: 12 });
  });

  it('count an add that a kill cut off only if the daemon got it', async () => {
    await deploy({ maxTotal: '5 kB' });
    const modes = ['hang-reply', 'hang'];
    home.proxy.mode = ({ path: route, body }) =>
      /torrents\/add|"torrent-add/.test(route + body) ? modes.shift() : 'pass';
    home.red.send('add', { payload: film('Arrives', 2000).file });
    await until(async () => (await home.client.list()).length === 1);
    home.red.send('add', { payload: film('Lost', 3000).file });
    await until(() => modes.length === 0);
    home.proxy.mode = 'pass';
    await home.red.restart();
    await until(async () => (await use()).reservedBytes === 0);
    expect(await use()).toMatchObject({ usedBytes: 2000, torrents: 1 });
  });

  it('say too big, or full with the oldest finished to clear, and notice other files in the folder', async () => {
    const folder = await deploy({ maxItem: '3 kB', maxTotal: '5 kB' }, { pollEvery: '50ms' });
    const old = film('Old film', 3000);
    expect((await ask('guard', 'fits', old.file)).payload).toMatchObject({ infohash: old.id, sizeBytes: 3000 });
    fs.writeFileSync(path.join(folder, old.name), old.contents.get(old.name));
    expect((await add(old.file)).result.status).toBe('done');
    await home.client.waitFor(old, ({ complete }) => complete);

    const huge = await ask('guard', 'unfit', film('Huge', 4000).file);
    expect(huge.result).toMatchObject({ code: 'too_big', summary: expect.stringContaining('pick another version') });
    const full = await until(async () => {
      const { result } = await add(film('Next', 2500).file);
      return result.candidates.length > 0 && result;
    });
    expect(full).toMatchObject({ code: 'quota_full', candidates: [{ id: old.id }] });

    fs.writeFileSync(path.join(folder, 'holiday.mp4'), Buffer.alloc(2500));
    expect((await home.red.next('said')).payload).toContain('Other files in its folder (2.5 kB) have pushed it over');
    expect(await use()).toMatchObject({ usedBytes: 5500, otherBytes: 2500 });
    expect((await add(film('Tiny', 10).file)).result.code).toBe('quota_full');
  });

  it('keep the free-space floor on add and on resume', async () => {
    await deploy({}, { minFree: '900 TB' });
    await until(async () => (await add(film('Any').file)).result.code === 'low_space');
    const paused = await home.client.put({ name: 'Paused', paused: true });
    expect((await ask('resume', 'resumed', paused.id)).result.skipped).toMatchObject([{ code: 'low_space' }]);
    expect(home.writes()).toEqual([]);
    await deploy({}, { minFree: '1 kB' });
    expect((await add(film('Any').file)).result.status).toBe('done');
  });

  describeWith(PROGRAMS.qbittorrent, 'with a seeder', () => {
    it('learn the size of a magnet from its metadata, and hold one that is too big', async () => {
      const seeder = await startDaemon({ kind: 'qbittorrent', password: '' });
      const seeding = clientOf(seeder);
      try {
        await deploy({ maxItem: '1 MB', maxTotal: '3 MB' });
        const [small, big] = await Promise.all([
          seeding.put({ name: 'Small', size: 300_000, finished: true }),
          seeding.put({ name: 'Big', size: 8_000_000, finished: true }),
        ]);
        await add(small.magnet);
        await add(`${big.magnet}&xl=1000`);
        expect(await use()).toMatchObject({ usedBytes: 2e6, reservedBytes: 2e6 });
        // The seeder makes the call, since Transmission dials no peer on loopback.
        const peers = `127.0.0.1:${peerPortOf(home.daemon)}`;
        const body = new URLSearchParams({ hashes: `${small.id}|${big.id}`, peers });
        const introduce = () => fetch(`${seeder.url}/api/v2/torrents/addPeers`, { method: 'POST', body });
        await until(async () => (await introduce()).ok && home.red.unread('said').length > 0);

        expect((await home.red.next('said')).payload).toMatch(/^Big is held, paused. At 8 MB it is too big/);
        const held = await home.client.waitFor(big, ({ state }) => state !== 'checking');
        expect(held.state).toBe('paused');
        if (home.kind === 'qbittorrent') expect(held.progress).toBe(0);
        await until(async () => (await use()).usedBytes === 300_000);
        await home.client.waitFor(small, ({ state }) => state === 'downloading' || state === 'seeding');
      } finally {
        seeding.adapter.close();
        await seeder.stop();
      }
    });
  });
});
