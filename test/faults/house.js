import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import mqtt from 'mqtt';
import { systemClock } from '../../nodes/lib/clock.ts';
import { openAdapter } from '../../nodes/connectors/downloaders/kinds.ts';
import { startDaemon } from '../../scripts/rig/daemon.ts';
import { startMosquitto } from '../../scripts/rig/mosquitto.ts';
import { linkPack, PROJECT } from '../../scripts/rig/node-red.ts';
import { startNodeRed } from '../support/node-red.js';
import { startProxy } from '../support/proxy.js';
import { startFeedServer } from '../support/feed-server.js';
import { realDisk, simulatedDisk } from './disk.js';
import { flowFor } from './flow.js';

/** Loading them is most of a restart. */
function unneededNodes() {
  const files = fs.readdirSync(path.join(PROJECT, 'node_modules/@node-red/nodes/core'), { recursive: true });
  return files.map((file) => path.basename(file)).filter((name) => !/^(24-complete|25-catch)\./.test(name));
}

async function startClient(kind) {
  const daemon = await startDaemon({ kind });
  const adapter = openAdapter(kind, { ...daemon, timeoutMs: 20_000, clock: systemClock });
  return { name: kind, daemon, adapter, proxy: await startProxy(daemon), listed: [] };
}

/** Everything real that a run needs, with the flow deployed. */
export async function openHouse({ tmpfs }) {
  const userDir = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-faults-'));
  const folder = path.join(userDir, 'steward');
  const injected = { folder, clockOffsetMs: 0, diskError: null };
  const env = {
    STEWARD_FAULTS: JSON.stringify(injected),
    NODE_OPTIONS: `--expose-gc --require ${JSON.stringify(fileURLToPath(new URL('preload.cjs', import.meta.url)))}`,
    NODE_COMPILE_CACHE: path.join(userDir, 'compiled'),
  };
  const settings = { disableEditor: true, nodesExcludes: unneededNodes() };
  linkPack(userDir);

  const house = {
    folder,
    /** False from just before a kill until the flows run again. */
    isUp: true,
    send: (to, msg) => house.isUp && house.red.running && house.red.send(to, msg),
    /** Changes what preload.cjs does, now and after every restart. */
    inject(changes) {
      env.STEWARD_FAULTS = JSON.stringify(Object.assign(injected, changes));
      house.send('faults', injected);
    },
    async close() {
      await house.red?.kill();
      await house.peer?.endAsync(true);
      for (const { adapter } of house.clients) adapter.close();
      const clients = house.clients.flatMap(({ proxy, daemon }) => [proxy.close(), daemon.stop()]);
      await Promise.all([...clients, house.broker.stop(), house.site.close()]);
      house.disk.close();
      fs.rmSync(userDir, { recursive: true, force: true });
    },
  };
  house.disk = tmpfs ? realDisk(folder) : simulatedDisk((changes) => house.inject(changes));
  [house.red, house.broker, house.site, ...house.clients] = await Promise.all([
    startNodeRed({ userDir, env, settings }),
    startMosquitto(),
    startFeedServer(),
    ...['qbittorrent', 'transmission', 'deluge'].map(startClient),
  ]);
  for (const { name } of house.clients) house.site.items[name] = [];
  house.peer = await mqtt.connectAsync(house.broker.url, { reconnectPeriod: 100, queueQoSZero: false });
  house.peer.on('error', () => {});
  await house.peer.subscribeAsync('steward/response/#');
  house.flow = flowFor(house);
  return house;
}
