import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { idFor } from '../../support/fake-client.js';
import { codesOf, MUM, startLibrary } from '../cleanup/library.js';

const BIN = { keepDeleted: '2h' };

it.each([undefined, '', 0, '0'])('erases at once when keepDeleted is %j', async (keepDeleted) => {
  const sim = await startLibrary({ Film: {} }, { keepDeleted });
  const outcome = await sim.remove(['Film']);
  expect(outcome.summary).toBe('Deleted 1 torrent (1 GB) and its files.');
  expect(sim.erased()).toEqual(['Film']);
});

it('pauses, labels and hides a deleted torrent, and says until when that can be undone', async () => {
  const sim = await startLibrary({ Film: { labels: ['films'] }, Kept: {} }, BIN);
  const plan = await sim.ask(['Film']);
  expect(sim.prompt()).toMatch(/can be undone for 2 hours\. Then the files are erased; or sooner/);
  const outcome = await sim.approve(plan);
  expect(outcome).toMatchObject({ status: 'done', summary: expect.stringMatching(/can be undone until .*\/undo/) });
  expect(sim.entry('Film')).toMatchObject({ state: 'paused', labels: ['films', 'steward-bin'] });
  expect(await sim.listed()).toEqual(['Kept']);
  const [item] = (await sim.call('bin_list', {})).data;
  expect(item).toMatchObject({ name: 'Film', withFiles: true, needsApproval: false, planId: plan.planId });
  expect(Date.parse(item.restorableUntil) - Date.parse(item.binnedAt)).toBe(2 * HOUR);
  for (const tool of ['torrent_resume', 'torrent_delete', 'torrent_recheck'])
    expect((await sim.call(tool, { ids: [idFor('Film')] })).status, tool).toBe('refused');
  expect(sim.entry('Film').state).toBe('paused');
});

it('skips the bin with `now`', async () => {
  const sim = await startLibrary({ Film: {} }, BIN);
  const plan = await sim.ask(['Film'], { now: true });
  expect(sim.prompt()).not.toContain('undone');
  await sim.approve(plan);
  expect(sim.erased()).toEqual(['Film']);
});

describe('restoring', () => {
  it('brings back the last deletion as it was, and nothing is erased later', async () => {
    const sim = await startLibrary({ Old: {}, Seed: { labels: ['tv'] }, Resting: { state: 'paused' } }, BIN);
    await sim.remove(['Old']);
    await sim.wait(MINUTE);
    await sim.remove(['Seed', 'Resting']);
    expect((await sim.say('1', '/bin')).summary).toMatch(/holds 3 items \(3 GB\)[^]*Seed: 1 GB, until/);
    expect(await sim.say('1', '/undo')).toMatchObject({ status: 'done', summary: 'Restored 2 items (2 GB).' });
    expect(sim.entry('Seed')).toMatchObject({ state: 'seeding', labels: ['tv'] });
    expect(sim.entry('Resting')).toMatchObject({ state: 'paused', labels: [] });
    await sim.wait(3 * HOUR);
    expect(sim.erased()).toEqual(['Old']);
    expect(await sim.say('1', '/undo')).toMatchObject({ code: 'not_found' });
  });

  it('takes one item by its name, and does not guess between two', async () => {
    const sim = await startLibrary({ 'Alien.1979': {}, 'Aliens.1986': {} }, BIN);
    await sim.remove(['Alien.1979', 'Aliens.1986']);
    expect(await sim.say('1', '/undo alien')).toMatchObject({ code: 'ambiguous' });
    expect(await sim.say('1', '/undo Heat')).toMatchObject({ code: 'not_found' });
    await sim.say('1', '/undo aliens 1986');
    expect(await sim.inBin()).toEqual(['Alien.1979']);
  });

  it('takes a resume in the client as an undo, also one made while Node-RED was down', async () => {
    const sim = await startLibrary({ One: {}, Two: {} }, BIN);
    await sim.remove(['One', 'Two']);
    sim.change('One', { state: 'seeding' });
    await sim.wait();
    expect(await sim.listed()).toEqual(['One']);
    sim.change('Two', { state: 'seeding' });
    await sim.crash(5 * HOUR);
    await sim.wait();
    expect(await sim.listed()).toEqual(['One', 'Two']);
    expect([sim.entry('One').labels, sim.entry('Two').labels, sim.erased()]).toEqual([[], [], []]);
  });

  it('shows a person nothing of what others deleted', async () => {
    const sim = await startLibrary({ Film: {} }, BIN);
    await sim.remove(['Film']);
    for (const [tool, args] of [
      ['bin_list', {}],
      ['torrent_restore', { ids: [idFor('Film')] }],
      ['bin_empty', {}],
    ])
      expect(JSON.stringify(await sim.call(tool, args, MUM)), tool).not.toContain('Film');
    expect(await sim.inBin()).toEqual(['Film']);
  });
});

describe('with a quota', () => {
  async function start() {
    const sim = await startLibrary({}, { ...BIN, quotas: [{ name: 'films', maxItem: 3000, maxTotal: 3000 }] });
    const made = {};
    const add = (name) => {
      made[name] ??= makeTorrent({ name, data: Buffer.alloc(2000) });
      return sim.call('torrent_add', { file: made[name].file.toString('base64'), quota: 'films' });
    };
    const remove = async (name) =>
      sim.approve(await sim.call('torrent_delete', { ids: [made[name].id], deleteFiles: true }));
    await add('First');
    await remove('First');
    return { sim, made, add, remove };
  }

  it('does not count the bin, and refuses a restore that would exceed it', async () => {
    const { sim, made, add, remove } = await start();
    expect((await add('Second')).status).toBe('done');
    const refusal = await sim.call('torrent_restore', { ids: [made.First.id] });
    expect(refusal).toMatchObject({ status: 'refused', code: 'quota_full' });
    expect(await sim.inBin()).toEqual(['First']);
    await remove('Second');
    const both = await sim.call('torrent_restore', { ids: [made.First.id, made.Second.id] });
    expect([both.status, codesOf(both)]).toEqual(['partial', { Second: 'quota_full' }]);
    expect((await sim.call('quota_status', { quota: 'films' })).data[0].usedBytes).toBe(2000);
  });

  it('restores a torrent that is added again, if it fits', async () => {
    const { sim, add, remove } = await start();
    await add('Second');
    expect(await add('First')).toMatchObject({ status: 'refused', code: 'quota_full' });
    await remove('Second');
    expect(await add('First')).toMatchObject({ status: 'done', summary: expect.stringContaining('restored') });
    await sim.wait(3 * HOUR);
    expect([sim.erased(), await sim.listed()]).toEqual([['Second'], ['First']]);
  });
});

describe('a kill', () => {
  /** Starts `work`, and kills the hub when the client is asked for `method`, before or after it has acted. */
  async function killAt(sim, method, when, work) {
    const reached = Promise.withResolvers();
    let isAfter = false;
    sim.client.before = (name) => {
      if (!isAfter && name !== method) return undefined;
      if (when === 'after' && !isAfter) return void (isAfter = true);
      reached.resolve();
      return new Promise(() => {});
    };
    void work();
    await sim.finish(reached.promise);
    sim.client.before = () => {};
    await sim.crash(MINUTE);
    await sim.wait();
  }
  const through = (sim, tool, args) => () => sim.hub.gate.call({ door: 'flow', caller: 'flow', tool, args });
  const confirming = (sim, plan) => () =>
    sim.hub.approvals.confirm('chat', { channel: 'chat', id: '1', kind: 'person' }, sim.codeFor(plan.planId));

  it.each([
    ['pause', 'before', false],
    ['pause', 'after', true],
    ['label', 'before', true],
    ['label', 'after', true],
  ])(
    'around the %s of a deletion (%s it) leaves the torrent either running or binned',
    async (method, when, binned) => {
      const sim = await startLibrary({ Film: {} }, BIN);
      await killAt(sim, method, when, confirming(sim, await sim.ask(['Film'])));
      expect(await sim.inBin()).toEqual(binned ? ['Film'] : []);
      expect(sim.entry('Film')).toMatchObject(
        binned ? { state: 'paused', labels: ['steward-bin'] } : { state: 'seeding', labels: [] },
      );
      expect(sim.outcomes.at(-1).status).toBe(binned ? 'done' : 'failed');
    },
  );

  it.each([
    ['resume', 'before'],
    ['resume', 'after'],
    ['label', 'before'],
    ['label', 'after'],
  ])('around the %s of a restore (%s it) does not stop the restore', async (method, when) => {
    const sim = await startLibrary({ Film: {} }, BIN);
    await sim.remove(['Film']);
    await killAt(sim, method, when, through(sim, 'torrent_restore', { ids: [idFor('Film')] }));
    await sim.wait(3 * HOUR);
    expect(sim.entry('Film')).toMatchObject({ state: 'seeding', labels: [] });
  });

  it.each(['before', 'after'])('%s an erasure is reported truly, and erases no more', async (when) => {
    const sim = await startLibrary({ Film: {} }, BIN);
    await sim.remove(['Film']);
    await killAt(sim, 'remove', when, confirming(sim, await sim.call('bin_empty', {})));
    expect([sim.outcomes.at(-1).status, await sim.inBin()]).toEqual(
      when === 'after' ? ['done', []] : ['failed', ['Film']],
    );
  });
});
