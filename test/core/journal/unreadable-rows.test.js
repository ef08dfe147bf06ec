import { expect, it } from 'vitest';
import { Receipts } from '../../../nodes/doors/mqtt/receipts.ts';
import { withSimulation } from '../../support/simulation.js';

const settings = { people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }], privateSeedTime: '1h' };

/** Stores a row of the wrong shape, and starts the hub again. */
function spoil(sim, table, key) {
  sim.hub.journal.commit(sim.table(table).put(key, { unknown: 'shape' }));
  return sim.deploy();
}

it('a torrent whose file record cannot be read keeps its files, and is not resumed', () =>
  withSimulation({ settings }, async (sim) => {
    const [id, other] = ['doubtful', 'other'].map((name) => sim.client.put({ name, state: 'paused' }));
    await spoil(sim, 'files', `nas/${id}`);
    const { data, skipped } = await sim.call('torrent_resume', { ids: [id, other] });
    expect([data, skipped]).toMatchObject([[{ id: other }], [{ id }]]);
    const { planId } = await sim.call('torrent_delete', { ids: [id, other], deleteFiles: true });
    expect(sim.hub.plans.find(planId).draft.work.items).toMatchObject([
      { id, withFiles: false },
      { id: other, withFiles: true },
    ]);
  }));

it('a private torrent whose holding cannot be read still owes seed time', () =>
  withSimulation({ settings }, async (sim) => {
    const [id, other] = ['doubtful', 'other'].map((name) =>
      sim.client.put({ name, private: true, seededSeconds: 7200 }),
    );
    await spoil(sim, 'holdings', `nas/${id}`);
    const { data, skipped } = await sim.call('torrent_delete', { ids: [id, other] });
    expect([data, skipped]).toMatchObject([[{ id: other }], [{ id, code: 'owes_seed_time' }]]);
  }));

it('a standing rule whose tally cannot be read asks', () =>
  withSimulation({ settings }, async (sim) => {
    const ids = [sim.client.put({ name: 'film' })];
    await spoil(sim, 'standing', 'node');
    expect((await sim.call('torrent_delete', { ids }, 'flow', { dailyCap: 5 })).status).toBe('pending');
  }));

const REQUEST = { client: 'panel', id: '1' };
const receiptsOf = (sim) => new Receipts(sim.hub.journal, 'steward');

it('an MQTT request whose receipt cannot be read counts as begun', () =>
  withSimulation({ settings }, async (sim) => {
    await spoil(sim, 'mqttReceipts', 'steward/panel/1');
    expect(receiptsOf(sim).has(REQUEST)).toBe(true);
    expect(receiptsOf(sim).has({ ...REQUEST, id: '2' })).toBe(false);
  }));

it("an MQTT receipt can be read when its reply has a status of a flow's own", () =>
  withSimulation({ settings }, async (sim) => {
    const reply = { status: 'ok', summary: 'The light is on.' };
    receiptsOf(sim).open(REQUEST, 'digest');
    receiptsOf(sim).settle(REQUEST, reply);
    await sim.deploy();
    expect(receiptsOf(sim).find(REQUEST)).toMatchObject({ reply });
  }));
