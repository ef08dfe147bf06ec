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
import { hubNodes, openHub, PATIENCE_MS } from './hub.js';
import { Interruptions } from './interruptions.js';

/** The folder of a torrent that stays in each hub's folder. */
export const RESIDENT = 'Resident';
const POLL_MS = 250;

const ERASING = /deleteFiles=true|"delete-local-data":true|"core\.remove_torrents".*,true\]/;
const WRITE =
  /torrents\/(stop|pause|start|resume|addTags|removeTags|delete)|"torrent-(stop|start|set|remove)"|"core\.(pause|resume|remove)_torrents"|"label\.set_torrent"/;
/** From a request's arrival at the proxy until the daemon has it. */
const FORWARDING_MS = 100;

/**
 * A daemon as its own user sees it. Callers at about the same time share one request for the list. The pack goes
 * through `proxy`, and `erasing` holds the ids whose files it has told the daemon to erase. `traps` hold writes back.
 */
async function watch(daemon) {
  const erasing = new Set();
  const traps = new Set();
  const proxy = await startProxy(daemon);
  proxy.mode = ({ path: route, body }) => {
    proxy.requests.length = 0;
    if (!WRITE.test(route + body)) return 'pass';
    const ids = body.replaceAll('%7C', '|').match(/[0-9a-f]{40}/g) ?? [];
    const trap = [...traps].find((each) => each.ids.some((id) => ids.includes(id)));
    const isHeld = trap !== undefined && (trap.writesLeft -= 1) <= 0;
    if (isHeld) setTimeout(() => trap.spring(), FORWARDING_MS);
    if (isHeld && !trap.arrives) return 'hang';
    if (ERASING.test(body)) for (const id of ids) erasing.add(id);
    return isHeld ? 'hang-reply' : 'pass';
  };
  const adapter = openAdapter(daemon.kind, { ...daemon, timeoutMs: PATIENCE_MS, clock: systemClock });
  let last = Promise.resolve();
  let next;
  const list = () =>
    (next ??= last =
      last
        .catch(() => {})
        .then(() => sleep(POLL_MS))
        .then(() => ((next = undefined), adapter.list()))
        // A client closes an idle connection, which a busy test may just have begun to use.
        .catch(() => adapter.list()));
  return { daemon, adapter, proxy, erasing, traps, list, version: await adapter.version() };
}

/**
 * The daemons see the disk at `nas`, with `downloads` mounted again at `again`. Node-RED sees the same (`visible`),
 * sees both elsewhere and is told so (`mapped`), or sees neither (`hidden`). `root` is a Debian root with other builds.
 * `hubs` says of each hub whether it has a bin.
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

  const interruptions = new Interruptions();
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

  /** Without it, nearly everything in a hub's folder could be an orphan, and the scan would refuse. */
  async function addResident({ id, top }, { adapter, list }) {
    const files = [1, 2, 3].map((n) => ({ path: [`${id}.${n}`], size: 2000 + n }));
    const resident = makeTorrent({ name: RESIDENT, files });
    writeContents(resident, outside(top));
    await adapter.add(orderFor(resident, { folder: top }));
    const isSeeding = async () => (await list()).some((entry) => entry.id === resident.id && entry.complete);
    await until(isSeeding, `the resident of ${id} to seed`, PATIENCE_MS);
  }

  async function startRed() {
    const mounts = { visible: mountsAt(nas), mapped: mountsAt(local) }[disk];
    const red = await startNodeRed({ pack, mounts, env: interruptions.env });
    interruptions.red = red;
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
    const settings = hubs.map((hasBin, index) => ({ id: `hub${index}`, hasBin, top: `${downloads}/hub${index}` }));
    await Promise.all(settings.map((hub) => addResident(hub, clients[KINDS.indexOf('transmission')])));
    await red.deploy(settings.flatMap((hub) => hubNodes(hub, clients, disk === 'mapped' ? mapping : [])));
    return {
      dir,
      downloads,
      again,
      outside,
      webSeed,
      red,
      clients: Object.fromEntries(clients.map((client) => [client.daemon.kind, client])),
      interruptions,
      /** Where a history's files are put when it has ended. */
      keptAt: (seed) => path.join(dir, 'played', String(seed)),
      hubs: settings.map((hub) => openHub(hub, red, () => interruptions.kills)),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
