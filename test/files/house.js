import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { startDaemon } from '../../scripts/rig/daemon.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { startWebSeed } from '../../scripts/rig/web-seed.ts';
import { describeBuilds } from '../connectors/downloaders/builds.js';
import { clientOf, OWNER, settingsFor } from '../support/household.js';
import { describeWithMounts } from '../support/mounts.js';
import { startNodeRed, until } from '../support/node-red.js';

const TOOLS = ['torrent_add', 'torrent_resume', 'torrent_pause', 'torrent_move', 'torrent_delete', 'quota_status'];

export const unique = (name) => `${randomBytes(3).toString('hex')} ${name}`;

/** Writes a file, of random bytes unless they are given, and returns a function that says whether it is unchanged. */
export function plant(file, data = randomBytes(50_000)) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, data);
  return () => holds(file, data);
}

export const holds = (file, data) => fs.existsSync(file) && fs.readFileSync(file).equals(data);

/** Whether all of a torrent's files are in a folder, byte for byte. */
export const isWhole = (torrent, folder) =>
  [...torrent.contents].every(([name, data]) => holds(path.join(folder, name), data));

/**
 * Starts real daemons and a Node-RED for a suite whose tests may run side by side, each in a `folder()` of its own.
 * `builds` maps downloader names to daemon options. All share one disk, `house.disk`, which also appears at
 * `house.secondMount`. To Node-RED it is `visible`, `hidden`, or `mapped` from another path. STEWARD_PACK names another
 * checkout to test.
 */
export function useHouse(builds, { view = 'visible', nodes = [], hub = {}, ...redOptions } = {}) {
  const house = {
    daemons: {},
    clients: {},
    folder() {
      const folder = path.join(house.disk, randomBytes(4).toString('hex'));
      fs.mkdirSync(folder);
      return folder;
    },
    /** A torrent that a running client really downloads. */
    served(options) {
      const torrent = makeTorrent({
        size: options.data || options.files ? undefined : 70_000,
        ...options,
        webSeed: house.seed.url,
      });
      house.seed.serve(torrent);
      return torrent;
    },
    /** Waits until the torrent is whole on the disk, and gives the folder that holds it. */
    async downloaded(torrent) {
      const isPlaced = (entry) => entry.state === 'seeding' && !entry.path.includes('.steward');
      const folder = path.dirname((await house.client.waitFor(torrent, isPlaced)).path);
      await until(() => isWhole(torrent, folder));
      return folder;
    },
    /** Resolves with `msg.result`, and the payload as `data`. */
    async call(tool, args) {
      const topic = randomBytes(4).toString('hex');
      house.red.send(`do ${tool}`, { args, topic });
      const { result, payload } = await house.red.next('out', (msg) => msg.topic === topic, 120_000);
      return { ...result, data: payload };
    },
    add: (torrent, args) => house.call('torrent_add', { file: torrent.file.toString('base64'), ...args }),
    /** Asks to delete with files. Resolves with the prompt's text and an `approve` that gives the outcome, or with the refusal. */
    async askToErase(torrents, downloader = 'nas') {
      const topic = randomBytes(4).toString('hex');
      house.red.send(`delete ${downloader}`, { payload: [torrents].flat().map(({ id }) => id), topic });
      const next = (test) => house.red.next('out', (msg) => msg.topic === topic && test(msg.result), 120_000);
      const { result } = await next(() => true);
      if (result.status !== 'pending') return result;
      const {
        payload: prompt,
        prompt: { code },
      } = await house.red.next('said', (msg) => msg.prompt?.planId === result.planId);
      const approve = async () => {
        house.red.send('chat', { senderId: '1', payload: `/confirm ${code}` });
        return (await next(({ status }) => status !== 'pending')).result;
      };
      return { ...result, prompt, approve };
    },
    async erase(torrents, downloader) {
      const asked = await house.askToErase(torrents, downloader);
      return asked.approve ? { ...(await asked.approve()), prompt: asked.prompt } : asked;
    },
    /** A client erases after it answers, in order. So when a later torrent's file has gone, it is done. */
    async settled(name = 'nas') {
      const [client, folder] = [house.clients[name], house.folder()];
      const marker = await client.put({ name: unique('marker'), finished: true, folder });
      await client.adapter.remove([marker.id], true);
      await until(() => !client.hasFiles(marker, folder));
    },
  };

  beforeAll(async () => {
    const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'steward-files-')));
    const [disk, secondMount, elsewhere, empty] = ['disk', 'second', 'elsewhere', 'empty'].map((name) =>
      path.join(root, name),
    );
    for (const folder of [disk, secondMount, elsewhere, empty]) fs.mkdirSync(folder);
    Object.assign(house, { root, disk, secondMount, seed: await startWebSeed() });
    const twice = { source: disk, target: secondMount };
    const hide = { source: empty, target: disk };
    const mounts = { visible: [twice], hidden: [hide], mapped: [{ source: disk, target: elsewhere }, hide] }[view];
    const paths = view === 'mapped' ? [disk, secondMount].map((remote) => ({ remote, local: elsewhere })) : [];
    const started = Object.entries(builds).map(async ([name, build]) => {
      house.daemons[name] = await startDaemon({ ...build, dataDir: disk, mounts: [twice] });
      house.clients[name] = clientOf(house.daemons[name]);
    });
    [house.red] = await Promise.all([
      startNodeRed({ mounts, pack: process.env.STEWARD_PACK, ...redOptions }),
      ...started,
    ]);
    [house.daemon, house.client] = [house.daemons.nas, house.clients.nas];
    const out = (outputs) => Array.from({ length: outputs }, () => ['out']);
    house.flow = [
      { id: 'hub', type: 'steward-hub', name: 'home', people: [OWNER], ...hub },
      { id: 'chat', type: 'steward-chat', hub: 'hub', channel: 'chat', wires: [['said'], ['free']] },
      ...TOOLS.map((tool) => ({ id: `do ${tool}`, type: 'steward-action', hub: 'hub', tool, wires: out(2) })),
      ...Object.entries(house.daemons).flatMap(([name, daemon]) => [
        {
          id: `dl ${name}`,
          type: 'steward-downloader',
          hub: 'hub',
          name,
          pollEvery: '1s',
          paths,
          ...settingsFor(daemon),
        },
        {
          id: `delete ${name}`,
          type: 'steward-delete-with-confirm',
          downloader: `dl ${name}`,
          deleteFiles: true,
          wires: out(3),
        },
      ]),
      ...nodes,
    ];
    await house.red.deploy(house.flow);
  });

  afterAll(async () => {
    await house.red?.stop();
    for (const client of Object.values(house.clients)) client.adapter.close();
    await Promise.all([house.seed?.close(), ...Object.values(house.daemons).map((daemon) => daemon.stop())]);
    fs.rmSync(house.root, { recursive: true, force: true, maxRetries: 3 });
  });
  return house;
}

/** Runs a suite on each build of these clients, as the downloader `nas`, with each of these views of the disk. */
export function describeViews(title, { views, kinds = ['qbittorrent', 'transmission', 'deluge'] }, suite) {
  const onBuild = (build) => {
    for (const view of views)
      describeWithMounts([], `${view} disk`, () => suite(useHouse({ nas: build }, { view }), { ...build, view }));
  };
  describeBuilds(title, onBuild, kinds);
}

/** Whether somebody can look at the disk: Node-RED, or else the client. qBittorrent 4 cannot. */
export async function canLook(house, { view }) {
  return view !== 'hidden' || (await house.client.adapter.pathChecker()(house.disk)) !== 'unknown';
}
