// Checks and categories on real daemons: neither may cost a byte.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { seedTo } from '../../../scripts/rig/peer.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { asAnotherClient, describeBuilds } from '../../connectors/downloaders/builds.js';
import { isWhole, plant, unique, useHouse } from '../../files/house.js';
import { describeWithMounts } from '../../support/mounts.js';
import { until } from '../../support/node-red.js';

const nodes = ['torrent_label', 'torrent_recheck'].map((tool) => ({
  id: `do ${tool}`,
  type: 'steward-action',
  hub: 'hub',
  tool,
  wires: [['out'], ['out']],
}));
const word = () => `c${randomBytes(4).toString('hex')}`;

function checks(house) {
  const recheck = (...torrents) => house.call('torrent_recheck', { ids: torrents.map(({ id }) => id) });
  const seeding = (options) => house.client.put({ name: unique('film.bin'), finished: true, ...options });
  const renames = async () => !(await house.client.adapter.layout({ labels: [] })).checksHarmlessly;

  it('runs a whole torrent again, and downloads nothing over a file that has replaced its own', async () => {
    const folder = house.folder();
    const [whole, replaced] = [await seeding({ folder }), house.served({ name: unique('film.bin') })];
    await house.add(replaced, { folder });
    await house.downloaded(replaced);
    const [file, library] = [replaced.name, 'library.bin'].map((name) => path.join(folder, name));
    const isIntact = plant(library, randomBytes(replaced.sizeBytes));
    fs.rmSync(file);
    fs.linkSync(library, file);
    await house.client.adapter.setTorrentLimit?.(whole.id, 51_200);
    await until(async () => (await house.client.adapter.torrentLimit?.(whole.id)) !== null);
    expect((await recheck(whole, replaced)).status).toBe('done');
    await house.red.next(
      'said',
      ({ payload }) => payload.includes('data missing') && payload.includes(replaced.name),
      60_000,
    );
    await house.client.waitFor(whole, ({ state }) => state === 'seeding');
    expect(await house.client.find(replaced)).toMatchObject({ state: 'paused', complete: false });
    expect((await house.call('torrent_resume', { ids: [replaced.id] })).code).toBe('target_taken');
    expect(isIntact()).toBe(true);
    if (house.client.adapter.torrentLimit) expect(await house.client.adapter.torrentLimit(whole.id)).toBe(51_200);
  });

  it('checks nothing that the client could rename away from a twin or onto a file, or cut short', async () => {
    const folder = house.folder();
    const [shared, beside, longer] = [await seeding({ folder }), await seeding({ folder }), await seeding({ folder })];
    await seeding({ folder, name: shared.name, data: shared.contents.get(shared.name), source: 'twin' });
    const intact = [
      ...[shared, beside].map(({ name, sizeBytes }) => plant(path.join(folder, name), randomBytes(sizeBytes))),
      ...['.part', '.!qB'].map((suffix) =>
        plant(path.join(folder, beside.name + suffix), randomBytes(beside.sizeBytes)),
      ),
      plant(path.join(folder, longer.name), randomBytes(longer.sizeBytes + 1000)),
    ];
    const { skipped } = await recheck(shared, beside, longer);
    expect(skipped.map(({ id }) => id)).toContain(longer.id);
    if (await renames()) expect(skipped).toHaveLength(3);
    else
      await house.red.next(
        'said',
        ({ payload }) => payload.includes('data missing') && payload.includes(beside.name),
        60_000,
      );
    expect(intact.map((isIntact) => isIntact())).toEqual(Array(5).fill(true));
  });
}

function categories(house, { kind }) {
  const isDeluge = kind === 'deluge';
  const ask = (action, args) => asAnotherClient(house.daemon, action, args);
  const setCategory = ({ id }, category) => house.call('torrent_label', { ids: [id], category });

  async function categoryAt(folder) {
    const category = word();
    if (!isDeluge) await ask('torrents/createCategory', { category, savePath: folder });
    else {
      await ask('label.add', [category]);
      await ask('label.set_options', [
        category,
        { apply_move_completed: true, move_completed: true, move_completed_path: folder },
      ]);
    }
    return category;
  }

  /** One whose files a category moves: managed and complete on qBittorrent, unfinished on Deluge. */
  async function movable() {
    const torrent = await house.client.put({ name: unique('film.bin'), finished: !isDeluge });
    if (!isDeluge) await ask('torrents/setAutoManagement', { hashes: torrent.id, enable: 'true' });
    return torrent;
  }

  it("moves files to a category's folder, but never onto a file that is there", async () => {
    const folder = house.folder();
    const [category, free, blocked] = [await categoryAt(folder), await movable(), await movable()];
    const isIntact = plant(path.join(folder, blocked.name), randomBytes(blocked.sizeBytes));
    expect(await setCategory(blocked, category)).toMatchObject({ status: 'refused', code: 'target_taken' });
    expect(await setCategory(free, category)).toMatchObject({ status: 'done', data: [{ category }] });
    const stop = isDeluge ? seedTo(house.daemon.peerPort, free) : undefined;
    await until(() => isWhole(free, folder)).finally(stop);
    await house.client.waitFor(free, ({ state }) => state === 'seeding');
    expect([isIntact(), (await house.client.find(blocked)).category]).toEqual([true, null]);
    if (isDeluge) return;
    expect(isWhole(blocked, house.disk)).toBe(true);
    expect(JSON.parse(await ask('torrents/info', { hashes: free.id }))).toMatchObject([
      { auto_tmm: true, save_path: folder },
    ]);
    expect((await setCategory(free, `${category}/below`)).code).toBe('cannot_check');
    const implicit = word();
    expect((await setCategory(free, implicit)).status).toBe('done');
    await until(() => isWhole(free, path.join(house.disk, implicit)));
  });

  it('adds into a category without overwriting what is in its folder, and keeps to a folder that was given', async () => {
    if (!isDeluge) await ask('app/setPreferences', { json: JSON.stringify({ auto_tmm_enabled: true }) });
    const [folder, given] = [house.folder(), house.folder()];
    const category = await categoryAt(folder);
    const [free, blocked, placed] = ['free', 'blocked', 'placed'].map((name) => house.served({ name: unique(name) }));
    const magnet = makeTorrent({ name: unique('magnet') });
    const intact = [blocked, magnet].map(({ name }) => plant(path.join(folder, name)));
    for (const torrent of [free, blocked]) await house.add(torrent, { category });
    await house.add(placed, { category, folder: given });
    await house.call('torrent_add', { link: magnet.magnet, category });
    const stop = seedTo(house.daemon.peerPort, magnet);
    await until(() => isWhole(free, folder) && isWhole(placed, given));
    for (const torrent of [blocked, magnet])
      expect(path.basename(await house.downloaded(torrent))).toBe(torrent.id.slice(0, 8));
    stop();
    for (const torrent of [free, blocked, placed, magnet])
      expect((await house.client.find(torrent)).category).toBe(category);
    expect(intact.map((isIntact) => isIntact())).toEqual([true, true]);
  });

  it("counts an add against the quota that covers its category's folder", async () => {
    const folder = house.folder();
    const quotas = [{ name: 'small', folder, maxTotal: '1 kB' }];
    await house.red.deploy(house.flow.map((node) => (node.id === 'hub' ? { ...node, quotas } : node)));
    const category = await categoryAt(folder);
    expect((await house.add(makeTorrent({ name: unique('big') }), { category })).code).toBe('too_big');
  });
}

describeBuilds(
  'controls that touch files',
  (build) =>
    describeWithMounts([], 'visible disk', () => {
      const house = useHouse({ nas: build }, { nodes });
      checks(house);
      if (build.kind !== 'transmission') categories(house, build);
    }),
  ['qbittorrent', 'transmission', 'deluge'],
);
