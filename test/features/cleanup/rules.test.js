import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../nodes/lib/units.ts';
import { idFor } from '../../support/fake-client.js';
import { codesOf, startLibrary } from './library.js';

const seconds = (ms) => ms / 1000;
const NIGHTLY = { anyOf: [{ minRatio: 2 }, { minSeedTime: '14d' }], minSeedTime: '72h', not: { label: 'keep' } };

describe('conditions', () => {
  const LIBRARY = {
    'Show.S01E02': { category: 'tv/kids', seeders: 10, unregistered: false, ratio: 3 },
    'Film (2001)': { category: 'tvx', seeders: 1, unregistered: true, ratio: 1 },
    Unknown: { ratio: null, seededSeconds: null },
  };

  it.each([
    [{ category: 'TV' }, ['Show.S01E02']],
    [{ namePattern: '/s\\d+e\\d+/' }, ['Show.S01E02']],
    [{ namePattern: '^film' }, ['Film (2001)']],
    [{ namePattern: 'Film (2001)' }, ['Film (2001)']],
    [{ minSeeders: 5 }, ['Show.S01E02']],
    [{ maxSeeders: 5 }, ['Film (2001)']],
    [{ unregistered: true }, ['Film (2001)']],
    [{ unregistered: false }, ['Show.S01E02']],
    [{ not: { unregistered: true } }, ['Show.S01E02']],
    [{ not: { minRatio: 2 } }, ['Film (2001)']],
    [{ not: { not: { minRatio: 2 } } }, ['Show.S01E02']],
    [{ not: { anyOf: [{ minRatio: 2 }, { name: 'Film' }] } }, []],
    [{ not: { minRatio: 2, name: 'Show' } }, ['Film (2001)', 'Unknown']],
    [{ anyOf: [{ minRatio: 2 }, { name: 'Unknown' }] }, ['Show.S01E02', 'Unknown']],
    [{ maxAge: '1h', minRatio: 2 }, ['Show.S01E02']],
    [{ hardlinked: false }, []],
    [{ not: { hardlinked: true } }, []],
  ])('%j selects %j, and never by what is unknown', async (where, expected) => {
    const sim = await startLibrary(LIBRARY);
    expect(await sim.listed(where)).toEqual(expected);
  });

  const nested = (depth) => (depth === 0 ? { name: 'a' } : { not: nested(depth - 1) });

  it.each([
    [nested(5), 'at most 4 deep'],
    [{ anyOf: [] }, 'where.anyOf must be a list'],
    [{ anyOf: [{ minRatio: 1 }, {}] }, 'where.anyOf.2 must hold at least one condition'],
    [{ not: {} }, 'where.not must hold'],
    [{ not: { minRato: 1 } }, 'where.not.minRato'],
    [{ anyOf: [{ minRatio: null }] }, 'where.anyOf.1.minRatio'],
    [{ anyOf: Array.from({ length: 201 }, () => ({ name: 'a' })) }, 'at most 200 conditions'],
    [{ namePattern: '/(/' }, 'where.namePattern'],
  ])('bad rule %# is refused, saying "$1"', async (where, words) => {
    const sim = await startLibrary({});
    expect((await sim.call('torrent_list', { where: nested(4) })).status).toBe('done');
    const answer = await sim.call('torrent_list', { where });
    expect(answer).toMatchObject({ status: 'refused', code: 'bad_where', summary: expect.stringContaining(words) });
  });
});

describe('a plan', () => {
  const seeded = (days, ratio) => ({ seededSeconds: seconds(days * DAY), ratio });

  it('says which rule chose each item, and checks the rule again at approval', async () => {
    const sim = await startLibrary({ Ratio: seeded(4, 3), Time: seeded(20, 0.5), Tagged: seeded(20, 3) });
    const plan = await sim.ask(['Ratio', 'Time', 'Tagged'], {}, { within: [NIGHTLY] });
    const [ratio, time] = plan.data.map(({ reason }) => reason);
    expect([/ratio/.test(ratio), /14d/.test(ratio), /ratio/.test(time), /14d/.test(time)]).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(sim.prompt()).toMatch(new RegExp(`1\\. Ratio.*\n.*${RegExp.escape(ratio)}.*\n2\\. Time`));
    sim.change('Tagged', { labels: ['keep'] });
    expect(codesOf(await sim.approve(plan))).toEqual({ Tagged: 'no_longer_matches' });
    expect(sim.erased()).toEqual(['Ratio', 'Time']);
  });

  it('holds each torrent of joined lists to the rule of its own list', async () => {
    const sim = await startLibrary({
      Dead: { unregistered: true },
      Back: { unregistered: true, ratio: 9 },
      Paid: { ratio: 9 },
    });
    const choices = [
      { ids: ['Dead', 'Back'].map(idFor), filters: [{ unregistered: true }], listed: 2 },
      { ids: [idFor('Paid')], filters: [{ minRatio: 5 }], listed: 1 },
    ];
    const plan = await sim.ask(['Dead', 'Back', 'Paid'], {}, { choices });
    expect(sim.prompt()).not.toContain('not re-checked');
    sim.change('Back', { unregistered: false });
    await sim.crash();
    expect(codesOf(await sim.approve(plan))).toEqual({ Back: 'no_longer_matches' });
  });

  it('says that the choice of other nodes is not re-checked', async () => {
    const sim = await startLibrary({ A: {}, B: {} });
    await sim.ask(['A'], {}, { choices: [{ ids: [idFor('A')], filters: [{ minRatio: 1 }], listed: 2 }] });
    expect(sim.prompt()).toContain('Their choice is not re-checked');
  });

  it('counts the files of twins once', async () => {
    const sim = await startLibrary({ A: {}, Twin: { path: '/data/A' } });
    await sim.ask(['A', 'Twin']);
    expect(sim.prompt()).toMatch(/\(2 GB\)[^]*Erasing frees 1 GB/);
  });
});

describe('unregistered torrents', () => {
  const onTracker = (count, unregistered) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [
        `${unregistered} ${n}`,
        { site: 'pt.example', private: true, unregistered },
      ]),
    );
  const RULE = { dailyCap: 50, within: [{ unregistered: true }] };

  it('owe no seed time, and go under a standing rule while they are few', async () => {
    const sim = await startLibrary(
      { ...onTracker(2, true), ...onTracker(9, false) },
      { keepDeleted: '7d', privateSeedTime: '3d' },
    );
    expect((await sim.ask(['true 0', 'true 1'], {}, RULE)).status).toBe('done');
  });

  it('are a warning when they are many on one tracker, even if deleted one at a time', async () => {
    const sim = await startLibrary({ ...onTracker(6, true), ...onTracker(9, false) }, { keepDeleted: '7d' });
    expect((await sim.ask(['true 0'], {}, RULE)).status).toBe('pending');
    expect(sim.prompt()).toContain('pt.example has disowned 6 of its 15 torrents');
  });
});

describe('seeding rules', () => {
  const seedRules = [
    { site: 'Long.example', seedTime: '10d', ratio: 2 },
    { site: 'https://short.example/announce?passkey=abc', seedTime: '1h' },
  ];
  const on = (site, hours, ratio) => ({ site, private: true, seededSeconds: seconds(hours * HOUR), ratio });

  it('are paid by either the time or the ratio, and outrank the time for all private trackers', async () => {
    const library = {
      Time: on('t.long.example', 241, 0),
      Ratio: on('long.example', 1, 2),
      Neither: on('long.example', 100, 1.9),
      Short: on('short.example', 2, 0),
      'Ratio without a rule for it': on('short.example', 0, 50),
      Lookalike: on('notshort.example', 2, 0),
    };
    const sim = await startLibrary(library, { seedRules, privateSeedTime: '3d' });
    const plan = await sim.ask(Object.keys(library));
    expect(plan.data.map(({ name }) => name)).toEqual(['Time', 'Ratio', 'Short']);
    expect(new Set(Object.values(codesOf(plan)))).toEqual(new Set(['owes_seed_time']));
  });

  it.each([
    [[{ site: 'a.example' }], 'needs a seed time or a ratio'],
    [[{ site: 'a.example', ratio: 'two' }], 'seedRules'],
    [[{ site: '', ratio: 1 }], 'needs one tracker host'],
    [
      [
        { site: 'a.example', ratio: 1 },
        { site: 'A.example', ratio: 2 },
      ],
      'two rows',
    ],
  ])('%j is refused', async (rules, words) => {
    await expect(startLibrary({}, { seedRules: rules })).rejects.toThrow(words);
  });

  it('let an owner remove a private torrent that never finished, after a warning, but no standing rule', async () => {
    const half = { private: true, state: 'downloading', complete: false, progress: 0.5, remainingBytes: 5e8 };
    const sim = await startLibrary({ Half: half, 'Done since': half }, { privateSeedTime: '3d' });
    expect(codesOf(await sim.ask(['Half'], { deleteFiles: false }, { dailyCap: 5 }))).toEqual({
      Half: 'owes_seed_time',
    });
    const plan = await sim.ask(['Half', 'Done since']);
    expect(sim.prompt()).toMatch(/2 private torrents here never finished/);
    sim.change('Done since', { state: 'seeding', complete: true, progress: 1 });
    expect(codesOf(await sim.approve(plan))).toEqual({ 'Done since': 'owes_seed_time' });
    expect(sim.inClient()).toEqual(['Done since']);
  });
});
