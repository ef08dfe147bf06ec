// How much the bridge adds to a read: the same call straight at the gate, and from an MQTT client through Mosquitto.
import fs from 'node:fs';
import type { Socket } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';
import { Downloader } from '../../nodes/connectors/downloaders/downloader.ts';
import { openAdapter } from '../../nodes/connectors/downloaders/kinds.ts';
import type { Answer } from '../../nodes/core/gate/outcome.ts';
import { readHubSettings } from '../../nodes/core/hub/settings.ts';
import { readAddress } from '../../nodes/doors/mqtt/address.ts';
import { openBridge } from '../../nodes/doors/mqtt/bridge.ts';
import { senderFor, type BridgeParts } from '../../nodes/doors/mqtt/parts.ts';
import { topicsUnder } from '../../nodes/doors/mqtt/topics.ts';
import { torrents } from '../../nodes/features/torrents/index.ts';
import { openHub } from '../../nodes/hub.ts';
import { systemClock as clock } from '../../nodes/lib/clock.ts';
import { startDaemon } from '../rig/daemon.ts';
import { startMosquitto } from '../rig/mosquitto.ts';
import { makeTorrent } from '../rig/torrents.ts';

const TORRENTS = 200;
const PAGE = 50;
const WARM_UP = 50;
const ROUNDS = 500;
const TARGET_MS = 10;
/** Keeps one client under the bridge's limit of 50 requests a second. */
const PAUSE_MS = 20;

const [daemon, broker] = await Promise.all([startDaemon({ kind: 'qbittorrent' }), startMosquitto()]);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-bench-'));
const hub = openHub({ settings: readHubSettings({}), folder, clock, log: console.error });
const adapter = openAdapter(daemon.kind, { ...daemon, timeoutMs: 20_000, clock });
for (let n = 0; n < TORRENTS; n += 1) {
  const { file, id } = makeTorrent({ name: `Generated.Film.${n}.1080p.mkv`, size: 1000 });
  await adapter.add({ source: { file }, ids: [id], labels: [], paused: true, stopAtMetadata: false });
}
const polling = { pollEveryMs: 10_000, minFreeBytes: undefined };
const downloader = new Downloader({ name: 'nas', adapter, ...polling, clock, report: hub.report });
hub.features.use(torrents).downloaders.add(downloader);
hub.flows.markStarted();
while ((await downloader.fresh()).entries.size < TORRENTS) await sleep(200);

const topics = topicsUnder('steward');
const flow = { answerWithinMs: 0, isWired: () => false, pass() {}, read: () => ({}) };
const parts: BridgeParts = { hub, node: 'bridge', topics, flow, answered() {} };
const settings = {
  address: readAddress(broker.url, { protocolVersion: 4 }),
  role: 'assistant',
  extraTools: [],
  homeAssistant: { discovery: true, prefix: 'homeassistant', client: 'homeassistant' },
};
const bridge = await new Promise<ReturnType<typeof openBridge>>((resolve, reject) => {
  const opened = openBridge(parts, settings, (fault) => (fault ? reject(fault) : resolve(opened)));
});

const client = await mqtt.connectAsync(broker.url);
(client.stream as Socket).setNoDelay(true);
await client.subscribeAsync(topics.response('bench', '+'));
let onReply: ((answer: Answer) => void) | undefined;
client.on('message', (_topic, payload) => {
  if (payload.length > 0) onReply?.(JSON.parse(payload.toString()) as Answer);
});

const args = { limit: PAGE };
const ways = {
  direct: () => hub.gate.call({ door: 'mqtt', caller: senderFor(parts, 'bench'), tool: 'torrent_list', args }),
  bridged: (id: number) =>
    new Promise<Answer>((resolve) => {
      onReply = resolve;
      client.publish(topics.request('bench', 'torrent_list'), JSON.stringify({ id, args }));
    }),
};
const times = { direct: [] as number[], bridged: [] as number[] };
for (let round = -WARM_UP; round < ROUNDS; round += 1) {
  for (const way of ['direct', 'bridged'] as const) {
    await sleep(PAUSE_MS);
    const start = performance.now();
    const answer = await ways[way](round);
    if (round >= 0) times[way].push(performance.now() - start);
    if ((answer.data as unknown[] | undefined)?.length !== PAGE) throw new Error(answer.summary);
  }
}

await Promise.all([client.endAsync(), bridge.close(), downloader.close()]);
await Promise.all([hub.close(), daemon.stop(), broker.stop()]);
fs.rmSync(folder, { recursive: true });

const at = (share: number, ms: number[]): number => ms.toSorted((a, b) => a - b)[Math.floor(share * ms.length)] ?? NaN;
console.log(`${os.availableParallelism()} cores (${os.cpus()[0]?.model}), load ${os.loadavg()[0]?.toFixed(1)}`);
for (const [way, ms] of Object.entries(times))
  console.log(`${way}: median ${at(0.5, ms).toFixed(2)} ms, 95th percentile ${at(0.95, ms).toFixed(2)} ms`);
const addedMs = at(0.5, times.bridged) - at(0.5, times.direct);
console.log(`The bridge adds ${addedMs.toFixed(2)} ms at the median; the target is under ${TARGET_MS} ms.`);
process.exitCode = addedMs < TARGET_MS ? 0 : 1;
