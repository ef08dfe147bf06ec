import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { MINUTE, SECOND } from '../../nodes/lib/units.ts';
import { serve } from '../connectors/fixtures.js';
import { list, pause } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { idFor } from '../support/fake-client.js';
import { until } from '../support/node-red.js';
import { startCappedNodeRed } from './support/capped-node-red.js';
import { startHouse, times } from './support/house.js';
import { area } from './support/manual.js';
import { resultAfter, stopTime } from './support/timers.js';

const MIB = 2 ** 20;

/** The fields that the pack does not read. A real row has as many. */
const UNREAD = times(48, (n) => `"unread_field_${n}":${n % 6 === 0 ? 5e9 : n}`).join();

/** A torrent as qBittorrent 5 lists it, in 2 kB. */
function rowOf(n) {
  const [id, name] = [idFor(n), `流浪地球.Some.Long.Release.Name.${n}.2019.1080p.BluRay.x264.DTS-HD.MA.5.1-GROUP`];
  const tracker = `https://tracker.example/announce?passkey=${idFor('key')}`;
  const row = { name, state: 'stalledUP', progress: 1, size: 5e9, amount_left: 0, private: true, trackers_count: 0 };
  const magnet = `magnet:?xt=urn:btih:${id}&dn=${encodeURIComponent(name)}&tr=${encodeURIComponent(tracker)}`;
  const texts = { save_path: '/data', content_path: `/data/${name}`, root_path: `/data/${name}`, tracker };
  return `"${id}":${JSON.stringify({ ...row, ...texts, infohash_v1: id, magnet_uri: magnet }).slice(0, -1)},${UNREAD}}`;
}

function* listOf(torrents) {
  yield '{"rid":1,"full_update":true,"torrents":{';
  for (let n = 0; n < torrents; n += 100)
    yield (n > 0 ? ',' : '') + times(Math.min(100, torrents - n), (at) => rowOf(n + at)).join();
  yield '}}';
}

function* repeated(text, bytes) {
  const chunk = Buffer.alloc(text.length * MIB, text);
  for (let left = bytes; left > 0; left -= chunk.length) yield chunk.subarray(0, left);
}

/** A qBittorrent that needs no login. `list` and `stop` give the pieces of a reply, or nothing for a silence. */
async function startClient() {
  const client = { list: () => listOf(1), stop: () => [] };
  const server = await serve(({ url }, response) => {
    const pieces = url.includes('maindata') ? client.list() : url.includes('stop') ? client.stop() : ['v5.1.0'];
    if (pieces) Readable.from(pieces).pipe(response);
  });
  const node = { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', kind: 'qbittorrent', url: server.url };
  return Object.assign(client, { requests: server.requests, node: { ...node, pollEvery: '1h' } });
}

async function loadClient() {
  const client = await startClient();
  const flow = await loadHome([client.node, list(), pause()]);
  await flow.shows('list', 'connected');
  client.requests.length = 0;
  return { client, flow };
}

area('Downloaders', {
  'A reply': {
    async time() {
      const { client, flow } = await loadClient();
      client.list = () => {};
      const { result } = await resultAfter(15_000, {
        start: () => flow.send('list'),
        isWaiting: () => client.requests.some(({ url }) => url.includes('maindata')),
        result: () => flow.unread('caught')[0],
      });
      expect(result).toMatchObject({ status: 'failed', code: 'timeout' });
    },

    async bytes() {
      const { client, flow } = await loadClient();
      client.list = () => repeated(' ', 256 * MIB + 1);
      const { result } = await flow.through('list', {}, 'caught');
      expect(result).toMatchObject({ code: 'too_large', summary: expect.stringContaining('larger than 268') });
    },

    async 'to a write'() {
      const { client, flow } = await loadClient();
      client.stop = () => void (client.list = () => {});
      stopTime();
      flow.send('pause', { payload: idFor(0) });
      const { result } = await until(() => {
        if (client.requests.some(({ url }) => url.includes('stop'))) vi.advanceTimersByTime(15_000);
        return flow.unread('unchanged')[0] ?? flow.unread('caught')[0];
      });
      vi.useRealTimers();
      expect(result).toMatchObject({ status: 'unknown', code: 'timeout' });
      expect(client.requests.filter(({ url }) => url.includes('stop'))).toHaveLength(1);
    },
  },

  async 'A reply, once it is read'() {
    const client = await startClient();
    const hub = { id: 'hub', type: 'steward-hub', name: 'home' };
    const red = await startCappedNodeRed([hub, { ...client.node, timeout: '2m' }, list({ limit: '1' })]);
    const listing = (pieces) => {
      client.list = pieces;
      return red.resultOf('list', {});
    };
    const tooLarge = { code: 'too_large', summary: expect.stringContaining('max-old-space-size') };
    expect(await listing(() => listOf(50_000))).toMatchObject({ status: 'done', total: 50_000 });
    expect(await listing(() => listOf(54_000))).toMatchObject(tooLarge);
    expect(await listing(() => repeated(' ', 256 * MIB))).toMatchObject(tooLarge);
    expect(await listing(() => ['[', ...repeated('{},', 15e6), '{}]'])).toMatchObject(tooLarge);
  },

  async 'Waiting for a client to load its list'() {
    const pollEveryMs = 10 * SECOND;
    const sim = await startHouse({ downloaders: { nas: { pollEveryMs }, box: { pollEveryMs } } });
    const { box } = sim.clients;
    const load = times(40, (n) => () => box.put({ name: `Other ${n}` }));
    for (const one of load) one();
    const plan = await sim.call('torrent_delete', { ids: sim.fill(1), deleteFiles: true, downloader: 'nas' });
    box.torrents.clear();
    // One torrent comes back every 10 seconds, so the list never rests.
    for (const [n, one] of load.entries()) sim.clock.after((n + 1) * pollEveryMs, one);
    void sim.hub.approvals.decideInEditor(plan.planId, 'admin', true, 'en');
    await sim.clock.advance(3 * MINUTE - 1);
    expect(sim.outcomes).toEqual([]);
    await sim.clock.advance(1);
    expect(sim.outcomes).toMatchObject([{ status: 'failed', code: 'cannot_check' }]);
    expect(sim.client.writes).toEqual([]);
  },
});
