import { expect, it, onTestFinished } from 'vitest';
import * as Type from '@sinclair/typebox';
import { readAddress } from '../../../nodes/doors/mqtt/address.ts';
import { openBridge } from '../../../nodes/doors/mqtt/bridge.ts';
import { Receipts } from '../../../nodes/doors/mqtt/receipts.ts';
import { Throttle } from '../../../nodes/doors/mqtt/throttle.ts';
import { topicsUnder } from '../../../nodes/doors/mqtt/topics.ts';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { fakeClock } from '../../support/fake-clock.js';
import { simulate, withSimulation } from '../../support/simulation.js';
import { joinBroker, retainedAt } from './peer.js';

describeWith('mosquitto', 'the bridge, on downloaders in memory and a fake clock', () => {
  async function start(options) {
    const broker = await startMosquitto();
    const peer = await joinBroker(broker);
    const settings = {
      address: readAddress(broker.url, { protocolVersion: 4 }),
      role: 'operator',
      extraTools: [],
      homeAssistant: { discovery: true, prefix: 'homeassistant', client: 'homeassistant' },
    };
    const state = { connected: false };
    const parts = { node: 'bridge', topics: topicsUnder('steward'), flow: {}, answered() {} };
    const onStart = (hub) => {
      const bridge = openBridge({ ...parts, hub }, settings, (fault) => (state.connected = !fault));
      return () => bridge.close();
    };
    const sim = await simulate({ ...options, onStart });
    onTestFinished(async () => {
      await sim.close();
      await peer.leave();
      await broker.stop();
      expect(sim.clock.timers.size).toBe(0);
      expect(sim.log).toEqual([]);
    });
    await peer.last('steward/status');
    return { broker, peer, sim, state, settings };
  }

  it("pauses and resumes 5,000 torrents in one call each, and stays within Home Assistant's limits", async () => {
    const { peer, sim } = await start({ downloaders: { nas: {}, other: {} } });
    const unfinished = { state: 'downloading', complete: false, progress: 0.5, remainingBytes: 5e8 };
    for (let n = 0; n < 5000; n += 1) sim.client.put({ name: `${n} ${'𠮷'.repeat(250)}`, ...unfinished });
    sim.clients.other.put({ name: 'Elsewhere' });
    await sim.clock.advance(61_000);
    await peer.last('steward/downloader/nas', ({ total }) => total === 5000);
    expect((await peer.last('steward/event/added', ({ count }) => count > 0)).torrents.length).toBeLessThan(11);
    for (const { text } of peer.heard) expect(Buffer.byteLength(text)).toBeLessThan(16_384);

    const paused = await peer.ask('homeassistant', 'pause-all', { downloader: 'nas' });
    expect(paused).toMatchObject({ status: 'done', summary: 'Paused 5000 torrents.', total: 5000, truncated: true });
    expect(sim.clients.other.writes).toEqual([]);
    sim.clients.other.down = true;
    const resumed = await peer.ask('homeassistant', 'resume-all');
    expect(resumed).toMatchObject({ status: 'partial', summary: expect.stringMatching(/^Resumed 5000 .* other: /) });
    expect(sim.client.writes.map(({ method, ids }) => [method, ids.length])).toEqual([
      ['pause', 5000],
      ['resume', 5000],
    ]);
  });

  it('retains a reply for a late subscriber, and then clears it', async () => {
    const { broker, peer, sim } = await start();
    await peer.ask('a', 'torrent_list', {}, 'late');
    expect(await retainedAt(broker)).toHaveProperty(['steward/response/a/late']);
    await sim.clock.advance(16_000);
    await peer.last('steward/response/a/late', (text) => text === '');
    expect(await retainedAt(broker)).not.toHaveProperty(['steward/response/a/late']);
  });

  it('takes its devices back when discovery is switched off', async () => {
    const { broker, sim, settings } = await start();
    const devices = async () => Object.keys(await retainedAt(broker)).filter((topic) => topic.endsWith('/config'));
    expect(await devices()).toHaveLength(2);
    settings.homeAssistant.discovery = false;
    await sim.deploy();
    await until(async () => {
      await sim.clock.advance(1000);
      return (await devices()).length === 0;
    });
  });

  it('holds an event while the broker is away, and until the status is online', async () => {
    const { broker, sim, state } = await start();
    await broker.restart(async () => {
      await until(() => !state.connected);
      sim.hub.news.send({ event: 'quota', summary: { en: 'Full.', zh: '满了。' } });
    });
    const peer = await joinBroker(broker);
    onTestFinished(peer.leave);
    await until(async () => {
      await sim.clock.advance(100);
      return peer.on('steward/event/quota').length > 0;
    });
    expect(peer.on('steward/event/quota')).toMatchObject([{ summary: 'Full.' }]);
    const before = peer.heard.slice(
      0,
      peer.heard.findIndex(({ topic }) => topic === 'steward/event/quota'),
    );
    expect(before.findLast(({ topic }) => topic === 'steward/status')?.text).toBe('online');
  });
});

it("bounds the receipts, and a busy client does not push out another's", () =>
  withSimulation({}, ({ hub }) => {
    const receipts = new Receipts(hub.journal, 'steward');
    receipts.open({ client: 'quiet', id: '0' }, '');
    for (let n = 0; n < 1100; n += 1) receipts.open({ client: 'busy', id: String(n) }, '');
    expect(hub.journal.table('mqttReceipts', Type.Unknown()).rows.size).toBe(1000);
    expect(receipts.find({ client: 'quiet', id: '0' })).toBeDefined();
    expect(receipts.find({ client: 'busy', id: '0' })).toBeUndefined();
  }));

it('keeps room for listed clients when a flood keeps changing its name', () => {
  const throttle = new Throttle(fakeClock());
  const admitted = Array.from({ length: 3000 }, (_, n) => throttle.admit(`name${n}`, false)).filter(Boolean);
  expect(admitted).toHaveLength(256);
  expect(throttle.admit('panel', true)).toBeDefined();
  admitted[0]();
  expect(throttle.admit('another', false)).toBeDefined();
});
