import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { quotas as quotasFeature } from '../../../nodes/features/quotas/index.ts';
import { readHubSettings } from '../../../nodes/core/hub/settings.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { withSimulation } from '../../support/simulation.js';
import { person, withAgent } from '../agent/simulated-agent.js';

const [MUM, DAD] = [person('2'), person('3')];

/** With no names given, the rows are as 0.1.0 saved them. A renamed one is as the editor saves it. */
function household(names = {}) {
  const nameOf = (first) => names[first] ?? first;
  const row = (first, more) => ({ name: nameOf(first), ...(first in names && { rowId: first }), ...more });
  return {
    people: [
      row('Owner', { role: 'owner', identities: ['chat:1'] }),
      row('Mum', { role: 'family', identities: ['chat:2'], quota: nameOf('films') }),
      row('Dad', { role: 'family', identities: ['chat:3'], quota: nameOf('music') }),
    ],
    quotas: [row('films', { maxTotal: 3000 }), row('music', { maxTotal: 3000 })],
  };
}

/** The same, edited by hand, so that no row has an id. */
const byHand = (names) =>
  JSON.parse(JSON.stringify(household(names), (key, value) => (key === 'rowId' ? undefined : value)));

const fileOf = (name, size) => ({ file: makeTorrent({ name, data: Buffer.alloc(size) }).file.toString('base64') });

/** Mum has a film of 2000 bytes and Dad a song of 500. Each has told the agent something, and has a note in its memory. */
const withHome = (test) =>
  withAgent({ settings: household() }, async (sim, bench) => {
    const home = {
      folderOf: (name) => path.join(sim.folder, 'agents/helper/people', name),
      /** What the hub has of this sender. */
      async recordsOf(sender) {
        await bench.ask(sender, 'Hello');
        return {
          torrents: (await sim.call('torrent_list', {}, sender)).data.map(({ name }) => name),
          usedBytes: (await sim.call('quota_status', {}, sender)).data[0].usedBytes,
          recalled: JSON.stringify(bench.requests.at(-1)).match(/(note|talk) of \w+/g) ?? [],
        };
      },
      async expectWhole() {
        const [mum, dad] = [await home.recordsOf(MUM), await home.recordsOf(DAD)];
        expect(mum).toEqual({ torrents: ['Film'], usedBytes: 2000, recalled: ['note of Mum', 'talk of Mum'] });
        expect(dad).toEqual({ torrents: ['Song'], usedBytes: 500, recalled: ['note of Dad', 'talk of Dad'] });
      },
      told: () => sim.said.filter(({ to, prompt }) => to === '1' && !prompt).map(({ text }) => text),
    };
    await sim.call('torrent_add', fileOf('Film', 2000), MUM);
    await sim.call('torrent_add', fileOf('Song', 500), DAD);
    for (const [name, sender] of Object.entries({ Mum: MUM, Dad: DAD })) {
      await bench.ask(sender, `talk of ${name}`);
      fs.writeFileSync(path.join(home.folderOf(name), 'memory.md'), `- note of ${name}\n`);
    }
    await test(sim, home, bench);
  });

const SWAPPED = { Mum: 'Dad', Dad: 'Mum', films: 'music', music: 'films' };

afterEach(() => vi.restoreAllMocks());

describe('a rename', () => {
  it.each([
    ['to new names', { Mum: '妈妈', films: '电影' }],
    ['that swaps names', SWAPPED],
    ['to a name that another has just left', { Mum: 'Dad', Dad: 'Grandpa', films: 'music', music: 'songs' }],
    ['that only changes case', { Mum: 'mum', films: 'FILMS' }],
    ['to names that look like paths', { Mum: '../Dad', Dad: '.renaming-0', films: 'a/b' }],
  ])('%s keeps torrents, use, memory and history, also when it is undone', (_, names) =>
    withHome(async (sim, home) => {
      await sim.deploy(household(names));
      await home.expectWhole();
      expect((await sim.call('torrent_add', fileOf('Another', 2000), MUM)).code).toBe('quota_full');
      await sim.crash();
      await home.expectWhole();
      await sim.deploy(household());
      await home.expectWhole();
      expect(home.told()).toEqual([]);
    }),
  );

  it('keeps the records of each through any series of renames and kills', async () => {
    const three = fc.shuffledSubarray(['Owner', 'Mum', 'Dad', 'films', 'music', '妈妈'], {
      minLength: 3,
      maxLength: 3,
    });
    const steps = fc.array(fc.tuple(three, three, fc.boolean()), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(steps, (history) =>
      withHome(async (sim, home) => {
        for (const [[Owner, Mum, Dad], [films, music], killed] of history) {
          sim.settings = household({ Owner, Mum, Dad, films, music });
          await (killed ? sim.crash() : sim.deploy());
        }
        await home.expectWhole();
      }),
    );
    await fc.assert(property, { seed: 3, numRuns: 15 });
  });

  it('works on state from 0.1.0, which has no list of names', () =>
    withHome(async (sim, home) => {
      const names = sim.table('names');
      sim.hub.journal.commit(names.drop('people'), names.drop('quotas'));
      await sim.deploy(household(SWAPPED));
      await home.expectWhole();
    }));

  it.each([1, 2, 3, 4])('finishes a swap of folders that failed at move %i', (failing) =>
    withHome(async (sim, home) => {
      const { renameSync } = fs;
      let moves = 0;
      vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
        if ([from, to].join().includes('.renaming') && (moves += 1) === failing)
          throw Object.assign(new Error('refused'), { code: 'EACCES' });
        renameSync(from, to);
      });
      await sim.deploy(household(SWAPPED));
      expect(home.told()).toEqual([expect.stringContaining('could not be moved (EACCES)')]);
      await sim.crash();
      await home.expectWhole();
    }),
  );

  it.each([undefined, 'new'])('gives nothing to a new row, with the id %s, that takes the old name', (rowId) =>
    withHome(async (sim, home) => {
      const settings = household({ Mum: 'Granny', films: 'old films' });
      settings.people.push({ rowId, name: 'Mum', role: 'family', identities: ['chat:4'], quota: 'films' });
      settings.quotas.push({ rowId, name: 'films' });
      await sim.deploy(settings);
      await home.expectWhole();
      expect(await home.recordsOf(person('4'))).toEqual({ torrents: [], usedBytes: 0, recalled: [] });
    }),
  );

  it('does not hand over the records of a removed row whose name it takes', () =>
    withHome(async (sim, home) => {
      const { people, quotas } = household({ Mum: 'Dad', films: 'music' });
      await sim.deploy({ people: people.slice(0, 2), quotas: quotas.slice(0, 1) });
      expect(await home.recordsOf(MUM)).toEqual({
        torrents: ['Film'],
        usedBytes: 2000,
        recalled: ['note of Mum', 'talk of Mum'],
      });
      expect(home.told()).toEqual([expect.stringContaining('"music (20'), expect.stringContaining('"Dad (20')]);
    }));

  it("keeps a plan's code, its wrong tries, and the owner that its list asked for", () =>
    withHome(async (sim) => {
      const ids = (await sim.call('torrent_list', {}, MUM)).data.map(({ id }) => id);
      const { planId } = await sim.call('torrent_delete', { ids }, 'flow', { within: [{ owner: 'mum' }] });
      await sim.say('1', '/confirm 000000');
      await sim.deploy(household({ Owner: 'Boss', Mum: '妈妈' }));
      expect([...sim.table('tries').rows]).toEqual([[`${planId}/Boss`, 1]]);
      await sim.say('1', `/confirm ${sim.codeFor(planId)}`);
      expect(sim.outcomes).toMatchObject([{ status: 'done', data: [{ name: 'Film' }] }]);
    }));

  it('adds to the same quota when a waiting add is approved', () =>
    withHome(async (sim, _, bench) => {
      const calls = [{ name: 'torrent_add', args: { ...fileOf('More', 100), quota: 'films' } }];
      const asked = await bench.ask(person('1'), 'Add it', { calls });
      await sim.deploy(household(SWAPPED));
      await bench.confirm(asked);
      expect((await sim.call('quota_status', {}, MUM)).data).toMatchObject([{ name: 'music', usedBytes: 2100 }]);
    }));

  it("keeps a quota's samples, and the notices that wait for a person", () =>
    withHome(async (sim) => {
      const [samples, outbox] = ['samples', 'outbox'].map((name) => sim.table(name));
      const sample = {
        day: new Date(sim.clock.now() - 86_400_000).toISOString().slice(0, 10),
        usedBytes: 7,
        freeBytes: 1,
      };
      const letter = { route: 'chat', to: 'Mum', text: 'For Mum', language: 'en', at: sim.clock.now() };
      sim.hub.journal.commit(samples.put('quota/films', [sample]), outbox.put('letter', letter));
      await sim.deploy(household(SWAPPED));
      await sim.clock.advance(60_000);
      expect(sim.use(quotasFeature).useHistory.forecast('quota', 'music').samples).toContainEqual(sample);
      expect(sim.said.filter(({ text }) => text === 'For Mum')).toMatchObject([{ to: MUM.id }]);
    }));

  it('is refused when two rows have one id', () => {
    const quotas = ['a', 'b'].map((name) => ({ name, rowId: 'a' }));
    expect(() => readHubSettings({ quotas })).toThrow('two rows of quotas have the same rowId');
  });
});

describe('records that match no name', () => {
  const NAMES = { Mum: '妈妈', films: '电影' };

  it('are reported to the owner once', () =>
    withHome(async (sim, home) => {
      await sim.deploy(byHand(NAMES));
      await sim.deploy();
      await sim.crash();
      expect(home.told()).toEqual([
        expect.stringMatching(/no quota named "films".* 1 torrent \(2 kB\).*back to "films"/),
        expect.stringMatching(/nobody named "Mum".* 1 torrent \(2 kB\), an agent's memory.*back to "Mum"/),
      ]);
    }));

  it('come back as the report says, along with what was added meanwhile', () =>
    withHome(async (sim, home, bench) => {
      await sim.deploy(byHand(NAMES));
      await sim.call('torrent_add', fileOf('Later', 300), MUM);
      await bench.ask(MUM, 'talk of later');
      for (const names of [{}, NAMES]) {
        const settings = byHand(names);
        settings.people[1].rowId = NAMES.Mum;
        settings.quotas[0].rowId = NAMES.films;
        await sim.deploy(settings);
      }
      const { torrents, ...rest } = await home.recordsOf(MUM);
      expect(new Set(torrents)).toEqual(new Set(['Film', 'Later']));
      expect(rest).toEqual({ usedBytes: 2300, recalled: ['note of Mum', 'talk of Mum', 'talk of later'] });
      expect(home.told()).toHaveLength(2);
    }));

  it('are reported again if they are lost a second time', () =>
    withHome(async (sim, home) => {
      for (const names of [{ films: 'a' }, {}, { films: 'b' }]) await sim.deploy(byHand(names));
      expect(home.told()).toEqual(Array(2).fill(expect.stringContaining('no quota named "films"')));
    }));
});

it("does not merge two people's records when one is given the other's name by mistake", () =>
  withSimulation({ settings: household() }, async (sim) => {
    await sim.call('torrent_add', fileOf('Film', 2000), MUM);
    await sim.call('torrent_add', fileOf('Song', 500), DAD);
    await sim.deploy(household({ Dad: 'Mum' }));
    expect((await sim.call('torrent_list', {}, DAD)).code).toBe('unknown_sender');
    await sim.deploy(household({ Dad: 'Papa' }));
    expect((await sim.call('torrent_list', {}, DAD)).data).toMatchObject([{ name: 'Song', owner: 'Papa' }]);
    expect((await sim.call('torrent_list', {}, MUM)).data).toMatchObject([{ name: 'Film', owner: 'Mum' }]);
  }));
