import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { withSimulation } from '../../support/simulation.js';

const DAY = 864e5;
const people = [
  { name: 'First', role: 'owner', identities: ['chat:1'] },
  { name: 'Second', role: 'owner', identities: ['chat:2'] },
  { name: 'Helper', role: 'operator', identities: ['chat:3'] },
];
const test = (name, body, options) => it(name, () => withSimulation({ settings: { people }, ...options }, body));
const putMany = (sim, n, fields, prefix = 't') =>
  Array.from({ length: n }, (_, k) => sim.client.put({ name: `${prefix}${k}`, ...fields }));
const askToDelete = (sim, ids, args, more) => sim.call('torrent_delete', { ids, ...args }, 'flow', more);
const agentOf = (id) => ({ channel: 'chat', id, kind: 'agent' });

test('each owner has their own code, which dies after five wrong tries, also over a crash', async (sim) => {
  const { planId } = await askToDelete(sim, putMany(sim, 1));
  expect(sim.said.map(({ to }) => to)).toEqual(['1', '2']);
  expect((await sim.say('1', `/confirm ${sim.codeFor(planId, '2')}`)).code).toBe('bad_code');
  for (const text of ['/confirm x', '/abort y', '/confirm z']) await sim.say('1', text);
  await sim.crash();
  expect((await sim.say('1', '/confirm w')).code).toBe('too_many_tries');
  expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).code).toBe('bad_code');
  for (let n = 0; n < 9; n += 1) await sim.say('stranger', '/confirm guess');
  expect(sim.client.writes).toEqual([]);
  expect((await sim.say('2', `／Confirm@bot  ${sim.codeFor(planId, '2').toLowerCase()}。`)).status).toBe('done');
});

test(
  "the audit's summaries are in the hub's language",
  async (sim) => {
    await askToDelete(sim, putMany(sim, 1));
    expect((await sim.call('audit_list', {})).data[0].summary).toContain('等待批准');
  },
  { settings: { people, language: 'zh' } },
);

test('/pending replaces a code', async (sim) => {
  const { planId } = await askToDelete(sim, putMany(sim, 1));
  const old = sim.codeFor(planId);
  await sim.say('1', '/pending');
  expect((await sim.say('1', `/confirm ${old}`)).code).toBe('bad_code');
  expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).status).toBe('done');
});

test("a device or an agent with an owner's identity and code approves nothing", async (sim) => {
  const { planId } = await askToDelete(sim, putMany(sim, 1));
  for (const kind of ['device', 'agent']) {
    expect(
      (await sim.hub.approvals.confirm('chat', { channel: 'chat', id: '1', kind }, sim.codeFor(planId))).code,
    ).toBe('not_an_approver');
  }
});

test("an agent aborts its own plans, and neither its person's nor another agent's", async (sim) => {
  const [id] = putMany(sim, 1);
  const callers = [
    { channel: 'chat', id: '1', kind: 'person' },
    { ...agentOf('1'), via: 'other' },
    { ...agentOf('1'), via: 'own' },
  ];
  for (const via of ['own', 'other'])
    sim.hub.roles.grant(via, { role: 'operator', extraTools: ['torrent_delete'], admits: () => true });
  const plans = [];
  for (const caller of callers) plans.push((await sim.call('torrent_delete', { ids: [id] }, caller)).planId);
  expect(sim.hub.approvals.abort('chat', callers[2], plans[0]).code).toBe('not_pending');
  expect(sim.hub.approvals.abort('chat', callers[2])).toMatchObject({ status: 'denied', planId: plans[2] });
  expect(sim.hub.plans.pending().map((plan) => plan.id)).toEqual(plans.slice(0, 2));
  sim.hub.approvals.abort('chat', callers[0]);
  expect(sim.hub.plans.pending()).toEqual([]);
});

test('a plain yes settles the one reversible write of that conversation, and nothing else', async (sim) => {
  const [a, b] = putMany(sim, 2);
  expect(await sim.say('3', 'yes')).toBeUndefined();
  await sim.call('torrent_pause', { ids: [a] }, agentOf('3'));
  const second = await sim.call('torrent_pause', { ids: [b] }, agentOf('3'));
  expect([(await sim.say('3', 'yes')).code, (await sim.say('1', 'yes')).code]).toEqual(['code_needed', 'code_needed']);
  await sim.say('3', `/abort ${second.planId}`);
  expect(await sim.say('3', 'yes but not now')).toBeUndefined();
  expect((await sim.say('3', '好。')).summary).toBe('Paused 1 torrent.');
  await sim.call('torrent_delete', { ids: [b] }, agentOf('1'));
  expect((await sim.say('1', '好')).code).toBe('code_needed');
  expect(sim.client.writes).toEqual([{ method: 'pause', ids: [a] }]);
});

test('a clock that is set back does not keep a plan alive', async (sim) => {
  const { planId } = await askToDelete(sim, putMany(sim, 1));
  sim.clock.jump(-DAY);
  await sim.crash();
  expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).code).toBe('bad_code');
  expect((await sim.call('plan_status', { planId })).status).toBe('expired');
});

test('a tracker outage is said first, and stops a standing rule', async (sim) => {
  putMany(sim, 20, {}, 'healthy');
  const disowned = putMany(sim, 8, { error: 'Unregistered torrent' });
  expect((await askToDelete(sim, disowned.slice(0, 2), {}, { dailyCap: 100 })).status).toBe('pending');
  expect(sim.said[0].text).toMatch(/^Warning: 8 torrents failed together, 2 of them in this plan/);
  expect((await askToDelete(sim, putMany(sim, 1001, {}, 'many'))).code).toBe('bad_arguments');
  expect(sim.client.writes).toEqual([]);
});

test('a lost disk deletes nothing by itself, and nothing once it is back', async (sim) => {
  putMany(sim, 20, {}, 'healthy');
  const lost = putMany(sim, 6, { state: 'error' });
  const { planId, summary } = await askToDelete(sim, lost, {}, { dailyCap: 100, within: [{ state: 'error' }] });
  expect(summary).toMatch(/^6 torrents failed together/);
  for (const id of lost) sim.client.change(id, { state: 'seeding' });
  expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).code).toBe('no_longer_matches');
  expect(sim.client.writes).toEqual([]);
});

test(
  'a match of nearly everything is said first, and a twin under another mount keeps its files',
  async (sim) => {
    const ids = putMany(sim, 10).map((id, n) => (sim.client.change(id, { sizeBytes: n + 1 }), id));
    sim.clients.box.put({ name: 't0', id: 'f'.repeat(40), sizeBytes: 1, path: '/another-mount/t0' });
    const { planId } = await askToDelete(sim, ids.slice(0, 9), { deleteFiles: true, downloader: 'nas' });
    expect(sim.said[0].text).toMatch(/^Warning: This covers most of nas: 9 of its 10 torrents/);
    await sim.say('1', `/confirm ${sim.codeFor(planId)}`);
    expect(sim.client.writes).toMatchObject([
      { ids: ids.slice(1, 9), deleteFiles: true },
      { ids: [ids[0]], deleteFiles: false },
    ]);
    sim.clients.box.down = true;
    expect((await askToDelete(sim, [ids[9]], { deleteFiles: true, downloader: 'nas' })).code).toBe('cannot_check');
  },
  { downloaders: { nas: {}, box: {} } },
);

test('zero is a value, and a rule with no conditions is refused', async (sim) => {
  const ids = [
    sim.client.put({ name: 'none', ratio: 0 }),
    sim.client.put({ name: 'some', ratio: 2 }),
    sim.client.put({ name: 'unknown', ratio: null }),
  ];
  expect((await sim.call('torrent_list', { where: { maxRatio: 0 } })).data.map(({ name }) => name)).toEqual(['none']);
  for (const where of [{}, { minAge: '0d' }])
    expect((await askToDelete(sim, ids, {}, { within: [where] })).code).toBe('no_conditions');
  expect((await askToDelete(sim, [ids[0]], {}, { dailyCap: 0 })).status).toBe('pending');
});

test('a standing rule keeps files, keeps to its daily cap over a crash, and serves only the flow', async (sim) => {
  const ids = putMany(sim, 20);
  const remove = async (some, args, caller = 'flow') =>
    (await sim.call('torrent_delete', { ids: some, ...args }, caller, { dailyCap: 3 })).status;
  expect(await remove([ids[0]], { deleteFiles: true })).toBe('pending');
  expect(await remove([ids[0]], {}, agentOf('1'))).toBe('pending');
  expect(await remove(ids.slice(0, 2))).toBe('done');
  await sim.crash();
  expect(await remove(ids.slice(2, 4))).toBe('pending');
  sim.clock.jump(DAY);
  expect(await remove(ids.slice(2, 4))).toBe('done');
  expect(sim.client.writes.map(({ deleteFiles }) => deleteFiles)).toEqual([false, false]);
});

test('with a damaged journal it reads and pauses, refuses the rest, and tells the owner', async (sim) => {
  const [a, b] = putMany(sim, 2);
  const { planId } = await askToDelete(sim, [b]);
  const code = sim.codeFor(planId);
  fs.appendFileSync(path.join(sim.folder, 'journal.jsonl'), 'not a transaction\n');
  await sim.crash();
  expect(sim.said.at(-1).text).toMatch(/journal is damaged at line \d/);
  expect((await sim.call('torrent_list', {})).data).toHaveLength(2);
  expect((await sim.call('torrent_pause', { ids: [a] })).status).toBe('done');
  expect((await sim.call('torrent_resume', { ids: [a] })).code).toBe('state_damaged');
  expect((await sim.say('1', `/confirm ${code}`)).code).toBe('state_damaged');
  expect(sim.client.writes).toHaveLength(1);
});

test('an idle hub writes nothing once its plans have expired', async (sim) => {
  await askToDelete(sim, putMany(sim, 1));
  await sim.clock.advance(600_000);
  const bytes = () => fs.readdirSync(sim.folder).map((name) => fs.statSync(path.join(sim.folder, name)).size);
  const before = bytes();
  await sim.call('torrent_list', {});
  await sim.clock.advance(3_600_000);
  expect(bytes()).toEqual(before);
});

test('fifty calls at once share one request', async (sim) => {
  let lists = 0;
  sim.client.before = (method) => void (lists += method === 'list');
  await sim.finish(
    Promise.all(
      Array.from({ length: 50 }, () =>
        sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'torrent_list', args: {} }),
      ),
    ),
  );
  expect(lists).toBe(1);
});

test('a write whose fate cannot be seen is unknown, not done', async (sim) => {
  const ids = putMany(sim, 1);
  sim.client.before = () => void (sim.client.down = sim.client.writes.length > 0);
  expect(await sim.call('torrent_pause', { ids })).toMatchObject({ status: 'unknown', code: 'unreachable', data: [] });
});

test('an empty or malformed selection makes no request at all, not even a read', async (sim) => {
  const requests = [];
  sim.client.before = (method) => void requests.push(method);
  for (const tool of ['torrent_pause', 'torrent_resume', 'torrent_delete']) {
    for (const ids of [[], 'all', ['all'], [Date.now()], null, undefined, ['abc']]) await sim.call(tool, { ids });
  }
  expect(requests).toEqual([]);
});
