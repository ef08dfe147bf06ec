import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { torrents as torrentsFeature } from '../../../nodes/features/torrents/index.ts';
import { DAY, HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { extrapolate } from '../../../nodes/features/quotas/forecast.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { idFor } from '../../support/fake-client.js';
import { withSimulation } from '../../support/simulation.js';

const MUM = { channel: 'chat', id: '2', kind: 'person' };
const SETTINGS = {
  people: [
    { name: 'Owner', role: 'owner', identities: ['chat:1'] },
    { name: 'Mum', role: 'family', identities: ['chat:2'], quota: 'films' },
  ],
  quotas: [
    { name: 'films', maxItem: 2000, maxTotal: 3000 },
    { name: 'roomy', maxItem: 1e9, maxTotal: 1e9 },
  ],
};

const fileOf = (name, size) => ({ file: makeTorrent({ name, data: Buffer.alloc(size) }).file.toString('base64') });
const magnetOf = (name, more = '') => ({ link: `magnet:?xt=urn:btih:${idFor(name)}&dn=${name}${more}` });

function withBooks(downloader, test) {
  return withSimulation({ settings: SETTINGS, downloaders: { nas: downloader } }, (sim) => {
    const call = (args) => sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'torrent_add', args });
    return test({
      sim,
      client: sim.client,
      add: (source, more) => sim.finish(call({ ...source, quota: 'films', ...more })),
      addTogether: (all) => sim.finish(Promise.all(all.map(call))),
      use: async () => (await sim.call('quota_status', { quota: 'films' })).data[0],
      /** A magnet's metadata arrives. */
      reveal(name, sizeBytes) {
        if (sim.client.torrents.get(idFor(name))?.state !== 'metadata') return;
        sim.client.change(idFor(name), { state: 'downloading', sizeBytes, remainingBytes: sizeBytes });
      },
    });
  });
}

describe('the free-space floor', () => {
  it('counts what is still to come, so that several adds never share the same room', () =>
    withBooks({ minFreeBytes: 1000 }, async ({ client, addTogether }) => {
      client.freeBytes = 5000;
      client.put({ name: 'half done', state: 'downloading', complete: false, remainingBytes: 900 });
      const answers = await addTogether(['a', 'b', 'c', 'd', 'e'].map((name) => fileOf(name, 1000)));
      expect(answers.map(({ code = 'added' }) => code)).toEqual(['added', 'added', 'added', 'low_space', 'low_space']);
    }));

  it('holds on the disk of the folder for incomplete downloads too', () =>
    withBooks({ minFreeBytes: 1000 }, async ({ client, add }) => {
      Object.assign(client, { freeBytes: 1e12, incomplete: { freeBytes: 2500 } });
      expect((await add(fileOf('a', 1000))).status).toBe('done');
      expect(await add(fileOf('b', 1000))).toMatchObject({
        code: 'low_space',
        summary: expect.stringContaining('incomplete'),
      });
    }));

  it('calls an unknown reading unknown, and refuses only where a floor is set', async () => {
    for (const [downloader, expected] of [
      [{ minFreeBytes: 1 }, { status: 'refused', code: 'space_unknown' }],
      [{}, { status: 'done' }],
    ]) {
      await withBooks(downloader, async ({ client, add }) => {
        client.freeBytes = null;
        expect(await add(fileOf('film', 10))).toMatchObject(expected);
      });
    }
  });

  it('holds for a resume, but not for what only seeds', () =>
    withBooks({ minFreeBytes: 1000 }, async ({ sim, client }) => {
      client.freeBytes = 1500;
      const paused = { state: 'paused', complete: false, remainingBytes: 400 };
      const ids = [client.put({ name: 'a', ...paused }), client.put({ name: 'b', ...paused })];
      const answer = await sim.call('torrent_resume', { ids: [...ids, client.put({ name: 'seed', state: 'paused' })] });
      expect(answer).toMatchObject({ data: [{ name: 'a' }, { name: 'seed' }], skipped: [{ code: 'low_space' }] });
    }));
});

describe('a quota', () => {
  it('gives a reservation back when the add fails or never shows, and counts a retry once', () =>
    withBooks({}, async ({ sim, client, add, use }) => {
      client.before = (method) => (client.down = method === 'add');
      expect((await add(fileOf('film', 2000))).status).toBe('unknown');
      expect((await add(fileOf('film', 2000))).status).toBe('unknown');
      sim.clock.jump(DAY);
      expect(await use()).toMatchObject({ usedBytes: 2000, reservedBytes: 2000 });
      await sim.clock.advance(2 * MINUTE);
      expect((await use()).usedBytes).toBe(0);
      client.before = () => (client.down = false);
      await add(fileOf('film', 2000));
      expect(await use()).toMatchObject({ usedBytes: 2000, reservedBytes: 0 });
    }));

  it('frees the room of a magnet that gets no metadata, and checks it again on resume', () =>
    withBooks({ pollEveryMs: HOUR }, async ({ sim, client, add, use, reveal }) => {
      await add(magnetOf('dead'));
      expect((await use()).reservedBytes).toBe(2000);
      sim.clock.jump(DAY);
      await sim.clock.advance(2 * HOUR);
      expect((await use()).usedBytes).toBe(0);
      expect(sim.said.map(({ text }) => text)).toEqual([expect.stringContaining('no metadata in a day')]);
      await sim.call('torrent_resume', { ids: [idFor('dead')] });
      expect((await use()).reservedBytes).toBe(2000);
      reveal('dead', 2500);
      await sim.clock.advance(MINUTE);
      expect(client.torrents.get(idFor('dead')).state).toBe('paused');
    }));

  it('has no side door: not another quota, a small claimed size, a resume or a late approval', () =>
    withBooks({}, async ({ sim, client, add, reveal }) => {
      expect((await sim.call('torrent_add', { ...fileOf('big', 2500), quota: 'roomy' }, MUM)).code).toBe('too_big');
      expect((await add(fileOf('big', 2500), { sizeBytes: 1 })).code).toBe('too_big');

      await add(magnetOf('liar', '&xl=1'));
      reveal('liar', 2500);
      await sim.clock.advance(MINUTE);
      expect((await sim.call('torrent_resume', { ids: [idFor('liar')] })).skipped).toMatchObject([{ code: 'too_big' }]);
      expect(client.torrents.get(idFor('liar')).state).toBe('paused');

      const { planId } = await sim.call('torrent_add', fileOf('late', 2000), { ...MUM, kind: 'agent' });
      await add(fileOf('early', 2000));
      expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).code).toBe('quota_full');
    }));

  it('gives no room away while a client that has restarted still lists nothing', () =>
    withBooks({}, async ({ sim, client, add }) => {
      await add(fileOf('first', 2000));
      client.down = true;
      await sim.clock.advance(10 * MINUTE);
      client.torrents.clear();
      client.down = false;
      expect((await add(fileOf('second', 2000))).code).toBe('quota_full');
      await sim.clock.advance(2 * MINUTE);
      expect((await add(fileOf('second', 2000))).status).toBe('done');
    }));

  it('is never exceeded, counts nothing twice, and settles every reservation', async () => {
    const name = fc.constantFrom(...'abcdef'.split(''));
    const source = fc.record({ name, magnet: fc.boolean(), paused: fc.boolean() });
    const trouble = fc.constantFrom('none', 'none', 'lost', 'unanswered', 'kill before', 'kill after', 'deploy');
    const step = fc.oneof(
      { weight: 3, arbitrary: fc.record({ adds: fc.array(source, { minLength: 1, maxLength: 5 }), trouble }) },
      { weight: 2, arbitrary: fc.record({ reveal: fc.constant(true) }) },
      fc.record({ tool: fc.constantFrom('torrent_pause', 'torrent_resume') }),
      fc.record({ remove: fc.nat(5) }),
      fc.record({ waitMs: fc.constantFrom(3000, 70_000) }),
      fc.record({ jumpMs: fc.constantFrom(-2 * DAY, 2 * DAY) }),
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 2400 }), { minLength: 6, maxLength: 6 });
    const everAdmitted = new Set();
    const property = fc.asyncProperty(sizes, fc.array(step, { minLength: 3, maxLength: 10 }), (bytes, script) =>
      withBooks({}, async ({ sim, client, addTogether, use, reveal }) => {
        const sizeOf = (letter) => bytes['abcdef'.indexOf(letter)];
        const all = () => [...client.torrents.values()];
        /** What may take disk space: all that came as a file, and each magnet that runs with its size known. */
        const admitted = () =>
          all().filter((each) => each.sizeBytes !== null && (each.id !== idFor(each.name) || each.state !== 'paused'));
        const sum = (torrents) => torrents.reduce((total, { sizeBytes }) => total + sizeBytes, 0);

        async function addAll({ adds, trouble: kind }) {
          const args = adds.map(({ name: n, magnet, paused }) => ({
            ...(magnet ? magnetOf(n) : fileOf(n, sizeOf(n))),
            quota: 'films',
            paused,
          }));
          let wrote = false;
          const struck = new Promise((strike) => {
            client.before = (method) => {
              const late = wrote && method === 'list';
              wrote ||= method === 'add';
              client.down = (kind === 'lost' && method === 'add') || (kind === 'unanswered' && late);
              if (kind === 'deploy' && wrote) strike();
              if (kind === 'kill before' ? method !== 'add' : kind !== 'kill after' || !late) return undefined;
              strike();
              return new Promise(() => {});
            };
          });
          const calls = args.map((each) =>
            sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'torrent_add', args: each }),
          );
          await sim.finish(Promise.race([Promise.all(calls), struck]));
          Object.assign(client, { before() {}, down: false });
          if (kind === 'deploy') await sim.deploy();
          else if (kind.startsWith('kill')) await sim.crash();
        }

        for (const each of script) {
          if (each.adds) await addAll(each);
          if (each.reveal) for (const letter of 'abcdef') reveal(letter, sizeOf(letter));
          if (each.tool) await sim.call(each.tool, { ids: [...client.torrents.keys()] });
          if ('remove' in each) client.torrents.delete(all()[each.remove]?.id);
          sim.clock.jump(each.jumpMs ?? 0);
          await use();
          await sim.clock.advance(each.waitMs ?? 0);
          for (const torrent of admitted()) everAdmitted.add(torrent.id === idFor(torrent.name) ? 'magnet' : 'file');
          expect(sum(admitted())).toBeLessThanOrEqual(3000);
          expect(admitted().filter(({ sizeBytes }) => sizeBytes > 2000)).toEqual([]);
          expect((await use()).usedBytes).toBeGreaterThanOrEqual(sum(admitted()));
        }
        for (const { id, sizeBytes } of all()) if (sizeBytes === null) client.torrents.delete(id);
        await sim.clock.advance(3 * MINUTE);
        const held = (torrent) => sim.use(torrentsFeature).holdings.holdingOf('nas', torrent).magnet === 'held';
        expect(await use()).toMatchObject({ reservedBytes: 0, usedBytes: sum(all().filter((each) => !held(each))) });
        client.torrents.clear();
        expect(await addTogether([{ ...fileOf('last', 2000), quota: 'films' }])).toMatchObject([{ status: 'done' }]);
      }),
    );
    await fc.assert(property, { seed: 9, numRuns: Number(process.env.STEWARD_RUNS ?? 40) });
    expect(everAdmitted).toEqual(new Set(['file', 'magnet']));
  });
});

describe('the forecast', () => {
  it('has not enough history at first, and then names the day, from samples that outlast a kill', () =>
    withBooks({ pollEveryMs: 6 * HOUR }, async ({ sim, client }) => {
      const forecast = () => sim.call('disk_forecast', { downloader: 'nas' });
      expect((await forecast()).summary).toBe('nas: not enough history for a forecast.');
      for (let day = 1; day <= 40; day += 1) {
        client.freeBytes = 500e9 - day * 10e9;
        await sim.clock.advance(DAY);
      }
      await sim.crash();
      const { summary, data } = await forecast();
      expect(summary).toBe('nas will be full by 2026-07-21, in 10 days, at 10 GB a day.');
      expect(data[0].samples).toHaveLength(30);
    }));

  it('names no day for a disk that is not filling up, and skips days with no reading', () => {
    const days = (...free) => free.map((freeBytes, n) => ({ day: `2026-06-0${n + 1}`, usedBytes: 0, freeBytes }));
    const now = Date.UTC(2026, 5, 4);
    expect(extrapolate(days(5, 5, 6, 7), now)).toMatchObject({ fullOn: null });
    expect(extrapolate(days(90, null, null, 60), now)).toMatchObject({ bytesPerDay: null });
    expect(extrapolate(days(90, null, 70, 60), now)).toEqual({
      bytesPerDay: 10,
      daysUntilFull: 6,
      fullOn: '2026-06-10',
    });
  });
});
