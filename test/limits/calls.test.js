import { expect } from 'vitest';
import { DAY, MINUTE } from '../../nodes/lib/units.ts';
import { action, node } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { idsOf, OWNER, person, refused, silence, startHouse, times } from './support/house.js';
import { addIndexer } from './support/indexer.js';
import { area } from './support/manual.js';

const nested = (depth, wrap) => (depth === 0 ? { complete: true } : wrap(nested(depth - 1, wrap)));

area('Any door', {
  async 'Calls under way'() {
    const sim = await startHouse();
    const answer = silence(sim.client);
    const ask = (...who) => sim.begin('torrent_list', {}, ...who);
    const waiting = [...times(1000, () => ask(OWNER)), ...times(10_000, () => ask('flow'))];
    const pause = { ids: sim.fill(1) };
    expect(await sim.begin('torrent_pause', pause, OWNER)).toMatchObject(refused('busy'));
    expect(await sim.begin('torrent_pause', pause, 'flow')).toMatchObject(refused('busy'));
    waiting.push(ask(person('2')), ask('flow', 'another node'));
    answer();
    expect(new Set((await sim.finish(Promise.all(waiting))).map(({ status }) => status))).toEqual(new Set(['done']));
    expect((await sim.finish(ask(OWNER))).status).toBe('done');
    expect(sim.client.writes).toEqual([]);
  },

  async 'Torrents in a call'() {
    const sim = await startHouse();
    sim.fill(1001);
    const ids = idsOf(100_001);
    const calls = [
      ['torrent_pause', 100_000, {}, 'partial'],
      ['torrent_resume', 100_000, {}, 'partial'],
      ['torrent_delete', 1000, {}, 'pending'],
      ['torrent_move', 100, { folder: '/data/moved' }, 'done'],
    ];
    for (const [tool, most, more] of calls)
      expect(await sim.call(tool, { ids: ids.slice(0, most + 1), ...more })).toMatchObject(refused('bad_arguments'));
    expect([sim.client.writes, sim.said]).toEqual([[], []]);
    for (const [tool, most, more, status] of calls)
      expect((await sim.call(tool, { ids: ids.slice(0, most), ...more })).status, tool).toBe(status);
  },

  async 'Rows in an answer'() {
    const sim = await startHouse();
    sim.fill(501);
    const rows = async (...call) => {
      const { data, total } = await sim.call(...call);
      return [data.length, total];
    };
    expect(await rows('torrent_list', { limit: 501 }, OWNER, { door: 'chat' })).toEqual([500, 501]);
    expect(await rows('torrent_list', {})).toEqual([501, 501]);

    const indexer = await addIndexer(sim, 301);
    expect(await sim.call('release_search', { query: '', limit: 301 })).toMatchObject(refused('bad_arguments'));
    expect(indexer.requests).toEqual([]);
    expect((await sim.begin('release_search', { query: '', limit: 300 })).data).toHaveLength(300);

    await Promise.all(times(501, () => sim.begin('plan_list', {}, OWNER)));
    expect(await sim.call('audit_list', { limit: 501 })).toMatchObject(refused('bad_arguments'));
    expect((await sim.call('audit_list', { limit: 500 })).data).toHaveLength(500);
  },

  async '`where`'() {
    const sim = await startHouse();
    const labels = (n, length) => ({ label: times(n, (at) => String(at).padEnd(length, 'x')) });
    sim.fill(1, { labels: labels(100, 300).label.slice(-1) });
    const list = (where) => sim.call('torrent_list', { where });
    for (const where of [labels(101, 300), labels(100, 301)]) {
      expect(await list(where)).toMatchObject(refused('bad_arguments'));
      expect(await list({ anyOf: [where] })).toMatchObject(refused('bad_where'));
    }
    for (const where of [labels(100, 300), { anyOf: [labels(100, 300)] }]) expect((await list(where)).total).toBe(1);
  },

  async 'Nested conditions'() {
    const sim = await startHouse();
    sim.fill(1);
    const list = (where) => sim.call('torrent_list', { where });
    for (const wrap of [(inner) => ({ not: inner }), (inner) => ({ anyOf: [inner] })]) {
      expect(await list(nested(5, wrap))).toMatchObject(refused('bad_where'));
      expect((await list(nested(4, wrap))).total).toBe(1);
    }
    // The `anyOf` counts as one.
    const conditions = (n) => ({ anyOf: times(n - 1, () => ({ complete: true })) });
    expect(await list(conditions(201))).toMatchObject(refused('bad_where'));
    expect((await list(conditions(200))).total).toBe(1);
  },
});

area('Plans', {
  async Pending() {
    const sim = await startHouse();
    const ids = sim.fill(106);
    const ask = (...who) => sim.finish(sim.begin('torrent_delete', { ids: [ids.pop()] }, ...who));
    for (const who of [[OWNER], ['flow', 'a'], ['flow', 'b'], ['flow', 'c'], ['flow', 'd']]) {
      for (let n = 0; n < 20; n += 1) expect((await ask(...who)).status).toBe('pending');
      expect(await ask(...who)).toMatchObject(refused('too_many_plans'));
    }
    expect(await ask('flow', 'e')).toMatchObject(refused('too_many_plans'));
    expect([sim.hub.plans.pending().length, sim.client.writes]).toEqual([100, []]);
  },

  async 'Time to answer'() {
    const sim = await startHouse();
    const plan = await sim.call('torrent_delete', { ids: sim.fill(1) });
    await sim.clock.advance(sim.hub.plans.find(plan.planId).createdAt + 5 * MINUTE - 1 - sim.clock.now());
    expect(sim.outcomes).toEqual([]);
    await sim.clock.advance(1);
    expect(sim.outcomes).toMatchObject([{ status: 'expired', code: 'expired' }]);
    expect((await sim.approve(plan)).status).toBe('refused');
    expect(sim.client.writes).toEqual([]);
  },

  async 'Wrong codes'() {
    const sim = await startHouse();
    const plan = await sim.call('torrent_delete', { ids: sim.fill(1) });
    const codes = [];
    for (const id of '222211111') codes.push((await sim.say(id, '/confirm wrong')).code);
    expect(codes).toEqual([...times(8, () => 'bad_code'), 'too_many_tries']);
    expect((await sim.approve(plan)).code).toBe('bad_code');
    expect(sim.client.writes).toEqual([]);
    await sim.say('1', '/pending');
    expect((await sim.approve(plan)).status).toBe('done');
  },

  async 'A property that waits with a plan'() {
    const flow = await loadHome([node('tool', 'tool', ['called'], { name: 'erase' }), action('call', 'erase')]);
    const ofJson = (bytes) => ({ keep: 'x'.repeat(bytes - 2) });
    flow.send('call', ofJson(64_001));
    expect((await flow.next('undone')).result).toMatchObject(refused('cannot_keep'));
    expect(flow.unread('said')).toEqual([]);
    flow.send('call', ofJson(64_000));
    await flow.decide('/abort');
    expect(await flow.next('undone', ({ result }) => result.status === 'denied')).toMatchObject(ofJson(64_000));
    expect(flow.unread('called')).toEqual([]);
  },

  async 'Settled plans kept'() {
    const sim = await startHouse({ downloaders: { nas: { pollEveryMs: 100 * DAY } } });
    const ids = sim.fill(1);
    const settle = async () => {
      const { planId } = await sim.call('torrent_delete', { ids });
      await sim.say('1', `/abort ${sim.codeFor(planId)}`);
      return planId;
    };
    const isKnown = async (planId) => (await sim.call('plan_status', { planId })).code !== 'unknown_plan';
    const plans = [];
    for (let n = 0; n < 202; n += 1) plans.push(await settle());
    expect([await isKnown(plans[0]), await isKnown(plans[1])]).toEqual([false, true]);

    await sim.clock.advance(30 * DAY - MINUTE);
    await settle();
    expect(await isKnown(plans.at(-1))).toBe(true);
    await sim.clock.advance(MINUTE + 1);
    await settle();
    expect(await isKnown(plans.at(-1))).toBe(false);
    const { data } = await sim.call('audit_list', { limit: 500 });
    for (const planId of [plans[0], plans.at(-1)])
      expect(data).toContainEqual(expect.objectContaining({ planId, outcome: 'denied' }));
  },
});

area('Bin', {
  async 'Items in a plan to erase or restore'() {
    const sim = await startHouse({ settings: { keepDeleted: '7d' } });
    const ids = sim.fill(1001);
    for (const some of [ids.slice(0, 1000), ids.slice(1000)]) {
      await sim.approve(await sim.call('torrent_delete', { ids: some, deleteFiles: true }));
      await sim.clock.advance(MINUTE);
    }
    sim.client.writes.length = 0;
    for (const tool of ['torrent_restore', 'bin_empty'])
      expect(await sim.call(tool, { ids })).toMatchObject(refused('bad_arguments'));
    expect(sim.client.writes).toEqual([]);
    await sim.approve(await sim.call('bin_empty', {}));
    expect([...sim.client.torrents.keys()]).toEqual(ids.slice(1000));
  },
});
