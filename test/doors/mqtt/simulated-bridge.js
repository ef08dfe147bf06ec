import { expect, onTestFinished } from 'vitest';
import { readAddress } from '../../../nodes/doors/mqtt/address.ts';
import { openBridge } from '../../../nodes/doors/mqtt/bridge.ts';
import { topicsUnder } from '../../../nodes/doors/mqtt/topics.ts';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { simulate } from '../../support/simulation.js';
import { joinBroker } from './peer.js';

/** A bridge with the operator's role on a simulated hub, a broker and a peer. They stop when the test ends. */
export async function startBridge(options) {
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
