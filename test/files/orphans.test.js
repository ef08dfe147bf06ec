import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PROGRAMS } from '../../scripts/rig/daemon.ts';
import { seedTo } from '../../scripts/rig/peer.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { describeWithMounts } from '../support/mounts.js';
import { isWhole, plant, unique, useHouse } from './house.js';
import { describeBuilds } from '../connectors/downloaders/builds.js';

const TOOLS = ['orphan_list', 'orphan_delete', 'torrent_list', 'torrent_files'];
const OPTIONS = {
  hub: { keepDeleted: '7d' },
  nodes: TOOLS.map((tool) => ({
    id: `do ${tool}`,
    type: 'steward-action',
    hub: 'hub',
    tool,
    wires: [['out'], ['out']],
  })),
};
const SHOW = [
  { path: ['1.mkv'], size: 60_000 },
  { path: ['Subs', 'Été: what?.srt'], size: 500 },
];

/** Deploys the house with `nas` searching a folder. `changes` sets properties by a node's id. */
function search(house, orphanFolders, changes = {}, more = []) {
  const own = { ...changes, 'dl nas': { orphanFolders, orphanAge: '0', ...changes['dl nas'] } };
  return house.red.deploy([...house.flow.map((node) => ({ ...node, ...own[node.id] })), ...more]);
}

async function namesOf(house) {
  const { status, data, summary } = await house.call('orphan_list', {});
  return status === 'done' ? data.map(({ name }) => name) : summary;
}

/** Passes the list to `orphan_delete` as a flow does, and approves. */
async function deleteAll({ red, call }) {
  const topic = unique('orphans');
  red.send('do orphan_delete', { payload: (await call('orphan_list', {})).data, topic });
  const next = async () => (await red.next('out', (msg) => msg.topic === topic)).result;
  const asked = await next();
  if (asked.status !== 'pending') return asked;
  const { prompt } = await red.next('said', (msg) => msg.prompt?.planId === asked.planId);
  red.send('chat', { senderId: '1', payload: `/confirm ${prompt.code}` });
  return (await red.next('out', ({ result }) => result.planId === asked.planId && result.status !== 'pending')).result;
}

async function undo({ red }) {
  const turn = unique('undo');
  red.send('chat', { senderId: '1', payload: '/undo', turn });
  return (await red.next('said', (msg) => msg.turn === turn)).payload;
}

async function linkOf(house, { id }) {
  for (const hardlinked of [true, false])
    if ((await house.call('torrent_list', { ids: [id], where: { hardlinked } })).data.length > 0) return hardlinked;
  return null;
}

describeBuilds('orphans and hard links', (build) =>
  describeWithMounts([], 'mapped disk', () => {
    const house = useHouse({ nas: build }, { ...OPTIONS, view: 'mapped' });

    it('bins what no torrent lists and nothing else, and brings it back', async () => {
      const folder = house.folder();
      const put = (options) => house.client.put({ finished: true, folder, ...options });
      const downloaded = makeTorrent({ name: unique('Show'), files: SHOW });
      const [film] = await Promise.all([
        put({ name: unique('Film.mkv') }),
        put({ name: unique('Coming.mkv'), finished: false, size: 90_000 }),
        house.add(downloaded, { folder }),
      ]);
      // Transmission cannot fetch such a name from a web seed.
      const stopSeeding = seedTo(house.daemons.nas.peerPort, downloaded);
      await house.client.waitFor(downloaded, ({ complete }) => complete).finally(stopSeeding);
      const strays = [`${downloaded.name}/extra.mkv`, 'Old/Film.mkv'];
      const areIntact = strays.map((name) => plant(join(folder, name)));
      await search(house, folder);
      expect(await namesOf(house)).toEqual(strays.toSorted());

      expect(await deleteAll(house)).toMatchObject({ status: 'done' });
      expect([...areIntact.map((isIntact) => isIntact()), fs.existsSync(join(folder, 'Old'))]).toEqual([
        false,
        false,
        false,
      ]);
      expect(isWhole(film, folder)).toBe(true);
      expect(fs.readdirSync(join(folder, downloaded.name), { recursive: true })).toHaveLength(3);
      await undo(house);
      expect(areIntact.map((isIntact) => isIntact())).toEqual([true, true]);
    });

    it("lists a torrent's files, and counts a link to a main one but not to a side file", async () => {
      const [folder, library] = [house.folder(), house.folder()];
      const files = [SHOW[0], { path: ['release.nfo'], size: 5999 }];
      const show = await house.client.put({ name: unique('Show'), files, finished: true, folder });
      expect((await house.call('torrent_files', { id: show.id })).data).toEqual(
        files.map(({ path, size }) => ({ name: `${show.name}/${path[0]}`, sizeBytes: size, progress: 1 })),
      );
      const link = (name) => fs.linkSync(join(folder, show.name, name), join(library, name));
      link('release.nfo');
      expect(await linkOf(house, show)).toBe(false);
      link('1.mkv');
      expect(await linkOf(house, show)).toBe(true);
    });
  }),
);

describeWithMounts(Object.values(PROGRAMS), 'orphans with qBittorrent and Transmission on one disk', () => {
  const house = useHouse({ nas: { kind: 'qbittorrent' }, box: { kind: 'transmission' } }, OPTIONS);
  const atSecondMount = (folder) => folder.replace(house.disk, house.secondMount);
  const film = (folder, on = 'nas', more = {}) =>
    house.clients[on].put({ name: unique('Film.mkv'), finished: true, folder, ...more });
  /** Only this suite's Node-RED sees the change. */
  const mountForNodeRed = (...args) => {
    const asUser = process.getuid() === 0 ? [] : ['--user', '--preserve-credentials'];
    execFileSync('nsenter', ['--target', String(house.red.pid), '--mount', ...asUser, 'mount', ...args]);
  };

  it('knows a file that the other seeds under a second mount, and counts its link once', async () => {
    const folder = house.folder();
    const [own] = await Promise.all([film(folder), film(atSecondMount(folder), 'box')]);
    const twin = { name: own.name, data: own.contents.get(own.name), source: 'b' };
    await film(atSecondMount(folder), 'box', twin);
    plant(join(folder, 'Old.mkv'));
    await search(house, `${folder}\n${atSecondMount(folder)}`);
    expect(await namesOf(house)).toEqual(['Old.mkv']);
    fs.linkSync(join(folder, own.name), join(house.folder(), own.name));
    expect(await linkOf(house, own)).toBe(true);
  });

  it('refuses under a wrong mapping, its own or that of the other downloader', async () => {
    const [folder, photos] = [house.folder(), house.folder()];
    await Promise.all([film(folder), film(atSecondMount(folder), 'box')]);
    const isIntact = plant(join(photos, 'Wedding.jpg'));
    await search(house, folder, { 'dl nas': { paths: [{ remote: folder, local: photos }] } });
    expect(await namesOf(house)).toMatch(/does not find the files of 1 torrent in orphan folder 1 of nas/);
    await search(house, photos);
    expect(await namesOf(house)).toMatch(/belong to no torrent, which looks like a wrong folder/);
    await search(house, folder, {
      'dl box': { paths: [{ remote: house.secondMount, local: join(house.root, 'empty') }] },
    });
    expect(await namesOf(house)).toMatch(/look like those of torrents on box/);
    expect(isIntact()).toBe(true);
  });

  it('refuses while the other downloader node is broken or disabled', async () => {
    const folder = house.folder();
    await Promise.all([film(folder), film(folder, 'box')]);
    await search(house, folder, { 'dl box': { minFree: 'plenty' } });
    expect(await namesOf(house)).toMatch(/"box" has not started/);
    await search(house, folder, { 'dl box': { d: true }, 'delete box': { d: true } });
    expect(await namesOf(house)).toMatch(/"box" is disabled/);
  });

  it('leaves a family library alone, even while its node is disabled', async () => {
    const folder = house.folder();
    await film(folder);
    for (const name of ['Films/Kept.mkv', 'Old.mkv']) plant(join(folder, name));
    const family = { id: 'family', type: 'steward-family-request', downloader: 'dl nas', d: true, wires: [[], []] };
    await search(house, folder, {}, [{ ...family, filmLibrary: ` ${folder}/Films/` }]);
    expect(await namesOf(house)).toEqual(['Old.mkv']);
  });

  it('bins a file on a mount below the folder there, and says so when that mount is read-only', async () => {
    const [folder, volume] = [house.folder(), house.folder()];
    await film(folder);
    const isIntact = plant(join(volume, 'Old/Film.mkv'));
    const target = join(folder, 'volume');
    fs.mkdirSync(target);
    mountForNodeRed('--bind', volume, target);
    await search(house, folder);
    expect(await deleteAll(house)).toMatchObject({ status: 'done' });
    expect([fs.readdirSync(volume), fs.existsSync(join(folder, '.steward'))]).toEqual([['.steward'], false]);
    await undo(house);
    expect(isIntact()).toBe(true);

    mountForNodeRed('-o', 'remount,bind,ro', target);
    const refusal = await deleteAll(house);
    expect(refusal).toMatchObject({ status: 'refused', code: 'read_only' });
    expect(refusal.summary).toContain('mounted read-only for Node-RED');
  });
});
