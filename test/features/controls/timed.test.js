import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { ALL_CONTROLS } from '../../../nodes/connectors/downloaders/abilities.ts';
import { Fault } from '../../../nodes/lib/fault.ts';
import { HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { OWNER } from '../../support/household.js';
import { withSimulation } from '../../support/simulation.js';

const home = (test, { settings, ...more } = {}) =>
  withSimulation({ settings: { people: [OWNER], ...settings }, ...more }, test);
const stateOf = (sim, id) => sim.client.torrents.get(id).state;
const pause = (sim, id, time) => sim.call('torrent_pause', { ids: [id], ...(time && { for: time }) });
/** Lets time pass, and then the work that has fallen due. */
async function pass(sim, ms) {
  await sim.clock.advance(ms);
  await sim.call('torrent_list', {});
  for (let round = 0; round < 5; round += 1) await sim.finish(new Promise((resolve) => setTimeout(resolve, 2)));
}
const audit = (sim) =>
  fs
    .readdirSync(sim.folder)
    .filter((name) => name.startsWith('audit-'))
    .flatMap((name) => fs.readFileSync(path.join(sim.folder, name), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line));

describe('a pause for a time', () => {
  it('ends by itself after a kill and an outage, and is audited', () =>
    home(async (sim) => {
      const [id, resting] = [sim.client.put({ name: 'Film' }), sim.client.put({ name: 'Resting', state: 'paused' })];
      const outcome = await sim.call('torrent_pause', { ids: [id, resting], for: '2 小时' });
      expect(outcome.summary).toContain('Paused 1 torrent for 2 hours');
      await sim.crash(HOUR);
      expect(stateOf(sim, id)).toBe('paused');
      sim.client.down = true;
      await sim.clock.advance(2 * HOUR);
      sim.client.down = false;
      await pass(sim, MINUTE);
      expect([stateOf(sim, id), stateOf(sim, resting)]).toEqual(['seeding', 'paused']);
      await sim.deploy();
      expect(audit(sim)).toContainEqual(
        expect.objectContaining({ door: 'timer', tool: 'torrent_resume', outcome: 'done' }),
      );
      expect(sim.table('timedPauses').rows.size).toBe(0);
    }));

  it('lasts until the later of two times', () =>
    home(async (sim) => {
      const id = sim.client.put({ name: 'Film' });
      for (const time of ['10m', '1h', '5m']) expect((await pause(sim, id, time)).status).toBe('done');
      await pass(sim, 59 * MINUTE);
      expect(stateOf(sim, id)).toBe('paused');
      await pass(sim, MINUTE);
      expect(stateOf(sim, id)).toBe('seeding');
    }));

  it('leaves what somebody has since paused for good, resumed and paused, added anew or deleted', () =>
    home(
      async (sim) => {
        const ids = ['for good', 'by hand', 'anew', 'deleted'].map((name) => sim.client.put({ name }));
        await sim.call('torrent_pause', { ids, for: '1h' });
        await pause(sim, ids[0]);
        sim.client.change(ids[1], { state: 'seeding' });
        await pass(sim, MINUTE);
        sim.client.change(ids[1], { state: 'paused' });
        sim.client.put({ name: 'anew', state: 'paused' });
        const { planId } = await sim.call('torrent_delete', { ids: [ids[3]], deleteFiles: true });
        await sim.say('1', `/confirm ${sim.codeFor(planId)}`);
        expect(sim.table('bin').rows.size).toBe(1);
        await pass(sim, 2 * HOUR);
        expect(ids.map((id) => stateOf(sim, id))).toEqual(Array(4).fill('paused'));
        expect(sim.table('timedPauses').rows.size).toBe(0);
      },
      { settings: { keepDeleted: '7d' } },
    ));

  it('stays paused, and tells the owner once, when the disk has no room by then', () =>
    home(
      async (sim) => {
        const id = sim.client.put({
          name: 'Half',
          state: 'downloading',
          complete: false,
          progress: 0,
          remainingBytes: 1e9,
        });
        await pause(sim, id, '1m');
        sim.client.freeBytes = 1e9;
        await pass(sim, 5 * MINUTE);
        await vi.waitFor(() => expect(sim.table('timedPauses').rows.size).toBe(0));
        await pass(sim, 5 * MINUTE);
        expect(stateOf(sim, id)).toBe('paused');
        expect(sim.said.filter(({ text }) => text.includes('stay paused'))).toHaveLength(1);
      },
      { downloaders: { nas: { minFreeBytes: 5e9 } } },
    ));

  it('is refused when it cannot be stored, unlike a plain pause', () =>
    home(async (sim) => {
      const id = sim.client.put({ name: 'Film' });
      vi.spyOn(sim.hub.journal, 'commit').mockImplementation(() => {
        throw new Fault('state_unwritable', { en: 'The disk is full.' });
      });
      expect((await pause(sim, id, '1h')).code).toBe('state_unwritable');
      expect(stateOf(sim, id)).toBe('seeding');
      expect((await pause(sim, id)).status).toBe('done');
    }));

  it.each(['0', 'soon', '5', '2y'])('refuses for=%s', (time) =>
    home(async (sim) => {
      expect((await pause(sim, sim.client.put({ name: 'Film' }), time)).code).toBe('bad_duration');
      expect(sim.client.writes).toEqual([]);
    }),
  );
});

describe('speed_limit', () => {
  const limit = (sim, args) => sim.call('speed_limit', args);
  const MIB = 1024 ** 2;

  it('reads speeds as people type them', () =>
    home(async (sim) => {
      sim.client.controls = { ...ALL_CONTROLS, speedStepBytes: 1 };
      const typed = {
        '2 MB': 2e6,
        '2mb/s': 2e6,
        '２ＭＢ／秒': 2e6,
        '1,5 MiB/s': 1.5 * MIB,
        '500k': 5e5,
        '16 Mbps': 2e6,
        '3 MBps': 3e6,
        '0.0 MB/s': null,
        '8 Mbit/s': 1e6,
        None: null,
      };
      for (const [down, bytes] of Object.entries(typed))
        expect((await limit(sim, { down })).data, down).toEqual([
          { downloader: 'nas', down: bytes, up: null, turtle: false },
        ]);
      for (const down of ['500', 'fast', '-1', '5 TB'])
        expect((await limit(sim, { down })).code, down).toBe('bad_size');
      expect((await limit(sim, { for: '1h' })).code).toBe('bad_arguments');
      expect((await limit(sim, {})).summary).toBe('nas: no download limit, no upload limit, turtle mode off.');
    }));

  it('goes back through overlapping times to the original limit, after a kill and an outage', () =>
    home(async (sim) => {
      sim.client.limits.down = 9 * MIB;
      await limit(sim, { down: '2 MiB', for: '2h' });
      await limit(sim, { down: '1 MiB', turtle: true, for: '10m' });
      await pass(sim, 10 * MINUTE);
      expect(sim.client.limits).toEqual({ down: 2 * MIB, up: null, turtle: false });
      await limit(sim, { down: '3 MB', for: '3h' });
      await sim.crash(2 * HOUR);
      sim.client.down = true;
      await sim.clock.advance(2 * HOUR);
      sim.client.down = false;
      await pass(sim, MINUTE);
      expect(sim.client.limits).toEqual({ down: 9 * MIB, up: null, turtle: false });
      expect(sim.table('timedLimits').rows.size).toBe(0);
    }));

  it('goes back although the hub was killed before the client answered', () =>
    home(async (sim) => {
      const arrived = new Promise((resolve) => {
        sim.client.before = (method) => method === 'limits' && sim.client.limits.turtle && new Promise(resolve);
      });
      void sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'speed_limit', args: { turtle: true, for: '1h' } });
      await sim.finish(arrived.then(() => {}));
      sim.client.before = () => {};
      await sim.crash(HOUR);
      await pass(sim, MINUTE);
      expect(sim.client.limits.turtle).toBe(false);
    }));

  it('leaves a setting that somebody has changed meanwhile', () =>
    home(async (sim) => {
      await limit(sim, { down: '1 MiB', up: '1 MiB', turtle: true, for: '1h' });
      sim.client.limits = { ...sim.client.limits, down: 5 * MIB };
      await limit(sim, { up: '1 MiB' });
      await pass(sim, HOUR);
      expect(sim.client.limits).toEqual({ down: 5 * MIB, up: MIB, turtle: false });
    }));

  it('is /turtle in chat, and names a client that has no such mode', () =>
    home(
      async (sim) => {
        sim.clients.plain.controls = { ...ALL_CONTROLS, turtle: false };
        const turtleAfter = async (text) => (await sim.say('1', text)) && sim.client.limits.turtle;
        expect((await sim.say('1', '/turtle')).summary).toMatch(/^nas: turtle mode on\. plain has no turtle mode/);
        expect([await turtleAfter('/turtle OFF'), await turtleAfter('/turtle maybe')]).toEqual([false, false]);
        for (const text of ['/turtle 30m', '/turtle on for 30 minutes', '/turtle 开30分钟']) {
          expect(await turtleAfter(text), text).toBe(true);
          await pass(sim, 30 * MINUTE);
          expect(sim.client.limits.turtle, text).toBe(false);
        }
        expect((await limit(sim, { downloader: 'plain', turtle: true })).code).toBe('unsupported');
        expect(sim.clients.plain.writes).toEqual([]);
      },
      { downloaders: { nas: {}, plain: {} } },
    ));
});

describe('a check', () => {
  it('pauses again what the client left running, and only then lifts the throttle', () =>
    home(async (sim) => {
      const id = sim.client.put({ name: 'Resting', path: '/data/Resting', state: 'paused' });
      await sim.call('torrent_recheck', { ids: [id] });
      const limitsAtPause = [];
      sim.client.before = (method) => void (method === 'pause' && limitsAtPause.push(sim.client.torrentLimits.get(id)));
      sim.client.change(id, { state: 'seeding' });
      await pass(sim, MINUTE);
      expect([stateOf(sim, id), limitsAtPause, sim.client.torrentLimits.get(id)]).toEqual(['paused', [1], null]);
    }));

  it('is finished after a kill: what is whole runs again, unless it was paused meanwhile', () =>
    home(async (sim) => {
      const ids = ['whole', 'damaged', 'paused meanwhile'].map((name) =>
        sim.client.put({ name, path: `/data/${name}` }),
      );
      expect((await sim.call('torrent_recheck', { ids })).status).toBe('done');
      expect((await sim.call('torrent_recheck', { ids })).code).toBe('checking');
      await pause(sim, ids[2]);
      await sim.crash(MINUTE);
      sim.client.change(ids[0], { state: 'paused' });
      sim.client.change(ids[1], { state: 'downloading', complete: false, remainingBytes: 5 });
      await pass(sim, 2 * MINUTE);
      expect(ids.map((id) => stateOf(sim, id))).toEqual(['seeding', 'paused', 'paused']);
      expect(sim.said.map(({ text }) => text)).toEqual([expect.stringMatching(/data missing in 1 torrent.*damaged/)]);
      expect(sim.table('checks').rows.size).toBe(0);
    }));
});
