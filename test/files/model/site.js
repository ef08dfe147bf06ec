// The real parts that many histories share: three daemons on one disk, a web seed, and a Node-RED.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { openAdapter } from '../../../nodes/connectors/downloaders/kinds.ts';
import { CLIENTS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { outsidePath } from '../../../scripts/rig/mounts.ts';
import { makeTorrent, orderFor, writeContents } from '../../../scripts/rig/torrents.ts';
import { startWebSeed } from '../../../scripts/rig/web-seed.ts';
import { startNodeRed, until } from '../../support/node-red.js';
import { startProxy } from '../../support/proxy.js';
import { KINDS } from './history.js';

/** Only a fault waits this long. */
export const PATIENCE_MS = Number(process.env.STEWARD_TEST_PATIENCE_MS ?? 120_000);
const POLL_MS = 250;
const TOOLS = ['add', 'resume', 'move', 'delete'];

const ERASING = /deleteFiles=true|"delete-local-data":true|"core\.remove_torrents".*,true\]/;

/**
 * A daemon as its own user sees it. Callers at about the same time share one request for the list. The pack goes
 * through `proxy`, and `erasing` holds the ids whose files it has told the daemon to erase.
 */
async function watch(daemon) {
  const erasing = new Set();
  const proxy = await startProxy(daemon);
  proxy.mode = ({ body }) => {
    proxy.requests.length = 0;
    if (ERASING.test(body)) for (const id of body.replaceAll('%7C', '|').match(/[0-9a-f]{40}/g)) erasing.add(id);
    return 'pass';
  };
  const adapter = openAdapter(daemon.kind, { ...daemon, timeoutMs: PATIENCE_MS, clock: systemClock });
  let last = Promise.resolve();
  let next;
  const list = () =>
    (next ??= last =
      last
        .catch(() => {})
        .then(() => sleep(POLL_MS))
        .then(() => ((next = undefined), adapter.list())));
  return { daemon, adapter, proxy, erasing, list, version: await adapter.version() };
}

/** Writes wait their turn within a hub, so each history that runs at once has a hub of its own. */
function hubNodes(hub, clients, paths) {
  const people = [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }];
  return [
    { id: hub, type: 'steward-hub', name: `home-${hub}`, people },
    ...clients.map(({ daemon: { kind, username, password }, proxy: { url } }) => ({
      id: `${hub}-${kind}`,
      type: 'steward-downloader',
      hub,
      name: `my-${kind}`,
      kind,
      url,
      paths,
      // Other histories' torrents come and go. Many gone between two polls would look like a client's restart.
      pollEvery: '3s',
      timeout: '60s',
      credentials: { username, password },
    })),
    { id: `${hub}-chat`, type: 'steward-chat', hub, channel: 'chat', wires: [[`${hub}-said`], []] },
    ...TOOLS.map((tool) => ({
      id: `${hub}-${tool}`,
      type: 'steward-action',
      hub,
      tool: `torrent_${tool}`,
      wires: [[`${hub}-out`], [`${hub}-out`]],
    })),
  ];
}

/** Gives a function that calls a tool on a client, approves the plan if there is one, and resolves with the result. */
function callerOf(red, hub) {
  let calls = 0;
  return async (tool, kind, args) => {
    const topic = `call-${(calls += 1)}`;
    const answer = async () => (await red.next(`${hub}-out`, (msg) => msg.topic === topic, PATIENCE_MS)).result;
    red.send(`${hub}-${tool}`, { topic, args: { ...args, downloader: `my-${kind}` } });
    const result = await answer();
    if (result.status !== 'pending') return result;
    const { prompt } = await red.next(`${hub}-said`, (msg) => msg.prompt?.planId === result.planId, PATIENCE_MS);
    red.send(`${hub}-chat`, { senderId: '1', payload: `/confirm ${prompt.code}` });
    return answer();
  };
}

/**
 * The daemons see the disk at `nas`, with `downloads` mounted again at `again`. Node-RED sees the same (`visible`),
 * sees both elsewhere and is told so (`mapped`), or sees neither (`hidden`). `root` is a Debian root with other builds.
 */
export async function openSite({ disk, root, pack, hubs }) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `steward-${disk}-`)));
  const [store, nas, local] = ['store', 'nas', 'local'].map((name) => path.join(dir, name));
  const mountsAt = (top) => [
    { source: store, target: top },
    { source: `${top}/downloads`, target: `${top}/again` },
  ];
  const [downloads, again] = [`${nas}/downloads`, `${nas}/again`];
  const outside = (file) => outsidePath(file, mountsAt(nas));
  fs.mkdirSync(outside(downloads), { recursive: true });

  const endings = [];
  const close = async ({ keepFiles = false } = {}) => {
    await Promise.all(endings.map((end) => end()));
    if (!keepFiles) fs.rmSync(dir, { recursive: true, force: true });
  };

  async function startClient(kind) {
    const inRoot = root && CLIENTS[kind].every((program) => fs.existsSync(path.join(root, 'usr/bin', program)));
    const daemon = await startDaemon({
      kind,
      root: inRoot ? root : undefined,
      mounts: mountsAt(nas),
      dataDir: downloads,
    });
    endings.push(() => daemon.stop());
    const client = await watch(daemon);
    endings.push(client.proxy.close, () => client.adapter.close());
    // With this one, a history meets a list that is not empty whether it runs alone or among others.
    const resident = makeTorrent({ name: `Resident-${kind}`, size: 1000 + KINDS.indexOf(kind) });
    writeContents(resident, outside(downloads));
    await client.adapter.add(orderFor(resident));
    await until(async () => (await client.list())[0]?.complete, `${kind} to seed`, PATIENCE_MS);
    return client;
  }

  async function startRed() {
    const red = await startNodeRed({ pack, mounts: { visible: mountsAt(nas), mapped: mountsAt(local) }[disk] });
    endings.push(() => red.stop());
    return red;
  }

  try {
    const webSeed = await startWebSeed();
    endings.push(() => webSeed.close());
    const starting = [startRed(), ...KINDS.map(startClient)];
    await Promise.allSettled(starting);
    const [red, ...clients] = await Promise.all(starting);
    const mapping = [downloads, again].map((remote) => ({ remote, local: remote.replace(nas, local) }));
    const ids = Array.from({ length: hubs }, (_, index) => `hub${index}`);
    await red.deploy(ids.flatMap((hub) => hubNodes(hub, clients, disk === 'mapped' ? mapping : [])));
    return {
      dir,
      downloads,
      again,
      outside,
      webSeed,
      red,
      clients: Object.fromEntries(clients.map((client) => [client.daemon.kind, client])),
      callers: ids.map((hub) => callerOf(red, hub)),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
