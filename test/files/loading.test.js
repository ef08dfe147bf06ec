import { expect, it } from 'vitest';
import { torrents } from '../../nodes/features/torrents/index.ts';
import { SECOND } from '../../nodes/lib/units.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { withSimulation } from '../support/simulation.js';

const HOME = {
  settings: {
    people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }],
    quotas: [{ name: 'films', maxTotal: '100 kB' }],
  },
  downloaders: { nas: { pollEveryMs: 10 * SECOND }, box: { pollEveryMs: 10 * SECOND } },
};
const approve = (sim, { planId }) => sim.hub.approvals.decideInEditor(planId, 'admin', true, 'en');
const add = (sim, downloader) =>
  sim.call('torrent_add', {
    file: makeTorrent({ name: 'Film', size: 60_000 }).file.toString('base64'),
    quota: 'films',
    downloader,
  });

/** Empties a client's list, as when it starts, and returns what fills it again. */
function unload(client) {
  const all = [...client.torrents];
  client.torrents.clear();
  return () => all.forEach(([id, torrent]) => client.torrents.set(id, torrent));
}

it('reports no deletion after a crash while the client is still loading its list', () =>
  withSimulation(HOME, async (sim) => {
    const id = sim.client.put({ name: 'Film' });
    const plan = await sim.call('torrent_delete', { ids: [id], deleteFiles: true });
    const reached = new Promise((resolve) => {
      sim.client.before = (method) => (method === 'remove' ? new Promise(() => resolve()) : undefined);
    });
    await sim.finish(Promise.race([approve(sim, plan), reached]));
    sim.client.before = () => {};
    const load = unload(sim.client);
    await sim.crash();
    await sim.clock.advance(20 * SECOND);
    expect(sim.outcomes).toEqual([]);
    load();
    await sim.clock.advance(2 * SECOND);
    expect(sim.outcomes).toMatchObject([{ status: 'failed', code: 'interrupted', data: [] }]);
  }));

it('erases no file of a twin that another client has not loaded yet', () =>
  withSimulation(HOME, async (sim) => {
    const id = sim.client.put({ name: 'Film' });
    sim.clients.box.put({ name: 'Film', id: 'f'.repeat(40) });
    await sim.clock.advance(10 * SECOND);
    sim.clients.box.down = true;
    await sim.clock.advance(10 * SECOND);
    const load = unload(sim.clients.box);
    sim.clients.box.down = false;
    const approval = approve(sim, await sim.call('torrent_delete', { ids: [id], deleteFiles: true }));
    await sim.clock.advance(60 * SECOND);
    expect(sim.client.writes).toEqual([]);
    load();
    await sim.finish(approval);
    expect(sim.client.writes).toMatchObject([{ method: 'remove', deleteFiles: false }]);
  }));

it('holds an erasure only briefly for a torrent that was removed while Node-RED was away', () =>
  withSimulation(HOME, async (sim) => {
    const id = sim.client.put({ name: 'Film' });
    sim.clients.box.put({ name: 'Other' });
    await sim.clock.advance(20 * SECOND);
    const plan = await sim.call('torrent_delete', { ids: [id], deleteFiles: true });
    unload(sim.clients.box);
    await sim.crash();
    const approval = approve(sim, plan);
    await sim.clock.advance(8 * SECOND);
    expect(sim.client.writes).toEqual([]);
    await sim.clock.advance(4 * SECOND);
    expect(sim.client.writes).toMatchObject([{ method: 'remove', deleteFiles: true }]);
    await sim.finish(approval);
  }));

it('gives no room away while a client is loading, or its node has not started', () =>
  withSimulation(HOME, async (sim) => {
    expect((await add(sim, 'box')).status).toBe('done');
    const load = unload(sim.clients.box);
    sim.clients.box.down = true;
    await sim.crash();
    await sim.clock.advance(10 * SECOND);
    sim.clients.box.down = false;
    await sim.clock.advance(20 * SECOND);
    expect((await add(sim, 'nas')).code).toBe('quota_full');
    load();

    const { downloaders } = sim.use(torrents);
    const find = downloaders.find.bind(downloaders);
    Object.assign(downloaders, { find: (name) => (name === 'box' ? undefined : find(name)), unstarted: () => ['box'] });
    expect((await add(sim, 'nas')).code).toBe('quota_full');
    downloaders.unstarted = () => [];
    expect((await add(sim, 'nas')).status).toBe('done');
  }));
