import { expect, it } from 'vitest';
import { ALL_CONTROLS } from '../../../nodes/connectors/downloaders/abilities.ts';
import { OWNER } from '../../support/household.js';
import { withSimulation } from '../../support/simulation.js';

const HELPER = { channel: 'chat', id: '2', kind: 'person' };
const people = [OWNER, { name: 'Helper', role: 'operator', identities: ['chat:2'] }];
const home = (test) => withSimulation({ settings: { people, protectLabels: 'keep, forever' } }, test);
const labelsOf = (sim, id) => sim.client.torrents.get(id).labels;
const label = (sim, id, args, caller) => sim.call('torrent_label', { ids: [id].flat(), ...args }, caller);
const confirm = (sim, { planId }, more = '') => sim.say('1', `/confirm ${sim.codeFor(planId)}${more}`);

it('changes labels at once, in whatever case they were typed, and writes nothing twice', () =>
  home(async (sim) => {
    const id = sim.client.put({ name: 'Film', labels: ['New', 'mine'] });
    const args = { add: [' keep '], remove: ['new'], category: 'films' };
    expect((await label(sim, id, args, HELPER)).data).toMatchObject([
      { category: 'films', labels: ['films', 'mine', 'keep'] },
    ]);
    const writes = sim.client.writes.length;
    expect(await label(sim, id, args)).toMatchObject({
      status: 'done',
      data: [],
      skipped: [{ code: 'already_labelled' }],
    });
    expect((await label(sim, id, { remove: ['films'] })).code).toBe('is_category');
    for (const bad of [
      {},
      { add: ['a'], remove: ['a'] },
      { add: ['Steward-Bin'] },
      { remove: ['steward-bin'] },
      { category: 'steward-bin' },
      { category: '../up' },
    ])
      expect((await label(sim, id, bad)).code).toBe('bad_arguments');
    for (const bad of [{ labels: [' steward-bin'] }, { category: 'STEWARD-BIN' }, { category: 'a//b' }])
      expect((await sim.call('torrent_add', { link: `magnet:?xt=urn:btih:${'a'.repeat(40)}`, ...bad })).code).toBe(
        'bad_arguments',
      );
    expect(sim.client.writes).toHaveLength(writes);
  }));

it.each([
  [{ labels: ['KEEP'] }, { remove: ['keep'] }],
  [{ labels: ['keep/films'], category: 'keep/films' }, { category: 'films' }],
  [{ labels: ['keep'], category: 'keep' }, { category: '' }],
])('asks an owner before %j loses its protection by %j', (fields, args) =>
  home(async (sim) => {
    const id = sim.client.put({ name: 'Film', ...fields });
    const asked = await label(sim, id, args, HELPER);
    expect([asked.status, (await label(sim, id, args)).status]).toEqual(['pending', 'pending']);
    expect([sim.client.writes, sim.codeFor(asked.planId, '2')]).toEqual([[], undefined]);
    await confirm(sim, asked);
    expect(labelsOf(sim, id)).toEqual(args.category ? [args.category] : []);
  }),
);

it.each(['person', 'device', 'agent'])("lets only an owner's code take a protect label off for a %s", (kind) =>
  home(async (sim) => {
    const id = sim.client.put({ name: 'Film', labels: ['keep'] });
    const asked = [];
    for (const who of ['1', '2']) {
      asked.push(await label(sim, id, { remove: ['keep'] }, { channel: 'chat', id: who, kind }));
      await sim.say(who, 'yes');
    }
    expect(asked.map(({ status, planId }) => [status, sim.codeFor(planId, '2')])).toEqual(
      Array(2).fill(['pending', undefined]),
    );
    expect(sim.client.writes).toEqual([]);
    await confirm(sim, asked[1]);
    expect(labelsOf(sim, id)).toEqual([]);
  }),
);

it('takes off no protect label that the approver did not see, or left out', () =>
  home(async (sim) => {
    const ids = ['keep', 'tv', 'keep', 'keep'].map((category, n) =>
      sim.client.put({ name: `Film ${n}`, category, labels: [category] }),
    );
    const asked = await label(sim, ids, { category: 'old' });
    for (const id of ids.slice(1, 3)) sim.client.change(id, { category: 'forever', labels: ['forever'] });
    await confirm(sim, asked, ' except 4');
    expect(ids.flatMap((id) => labelsOf(sim, id))).toEqual(['old', 'forever', 'forever', 'keep']);
  }));

it('reannounces and queues what can be, and says why not the rest', () =>
  home(async (sim) => {
    const ids = [
      sim.client.put({ name: 'Seed' }),
      sim.client.put({ name: 'Waiting', state: 'paused', complete: false }),
    ];
    expect(await sim.call('torrent_reannounce', { ids })).toMatchObject({
      status: 'partial',
      skipped: [{ code: 'not_running' }],
    });
    const queued = await sim.call('torrent_queue', { ids, to: 'top' });
    expect(queued).toMatchObject({
      summary: expect.stringContaining('to the top of the queue'),
      skipped: [{ code: 'not_queued' }],
    });
    sim.client.controls = { ...ALL_CONTROLS, reannounce: false, recheck: false, category: false };
    for (const [tool, more] of [['torrent_reannounce'], ['torrent_recheck'], ['torrent_label', { category: 'tv' }]])
      expect(await sim.call(tool, { ids, ...more })).toMatchObject({ status: 'refused', code: 'unsupported' });
    expect(sim.client.writes).toEqual([
      { method: 'reannounce', ids: [ids[0]] },
      { method: 'queue', ids: [ids[1]] },
    ]);
  }));
