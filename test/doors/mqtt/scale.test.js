import { expect, it, onTestFinished } from 'vitest';
import { until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { joinBroker, retainedAt } from './peer.js';
import { startBridge } from './simulated-bridge.js';

describeWith('mosquitto', 'the bridge, on downloaders in memory and a fake clock', () => {
  it("pauses and resumes 5,000 torrents in one call each, and stays within Home Assistant's limits", async () => {
    const { peer, sim } = await startBridge({ downloaders: { nas: {}, other: {} } });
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

  it('takes its devices back when discovery is switched off', async () => {
    const { broker, sim, settings } = await startBridge();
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
    const { broker, sim, state } = await startBridge();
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
