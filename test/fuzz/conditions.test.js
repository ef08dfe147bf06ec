import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { simulate } from '../support/simulation.js';
import { holds, mixOf, shareOf } from './properties.js';

/** The conditions that a torrent can leave unknown, with values that divide those of `KNOWN`. */
const CONDITIONS = [
  ...['minRatio', 'maxRatio', 'minSeeders', 'maxSeeders'].map((key) => ({ [key]: 2 })),
  ...['minSize', 'maxSize'].map((key) => ({ [key]: '1 GB' })),
  ...['minAge', 'maxAge', 'minIdle', 'finishedWithin', 'minSeedTime'].map((key) => ({ [key]: '7d' })),
  { private: true },
  { private: false },
];
const daysAgo = (days) => new Date(Date.UTC(2026, 5, 1 - days)).toISOString();
const KNOWN = {
  ratio: [0, 9],
  sizeBytes: [1, 9e9],
  addedAt: [daysAgo(1), daysAgo(90)],
  completedAt: [daysAgo(1), daysAgo(90)],
  seededSeconds: [0, 9e6],
  seeders: [0, 9],
  private: [true, false],
};

let sim;
beforeAll(async () => {
  sim = await simulate();
  sim.client.put({ name: 'Unknown', ...Object.fromEntries(Object.keys(KNOWN).map((field) => [field, null])) });
  for (const n of [0, 1])
    sim.client.put({
      name: `Known ${n}`,
      ...Object.fromEntries(Object.entries(KNOWN).map(([field, both]) => [field, both[n]])),
    });
});
afterAll(() => sim.close());

const list = (where) => sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'torrent_list', args: { where } });

/** Conditions in up to two levels of `not` and `anyOf`. */
function nestings(condition, levels = 2) {
  if (levels === 0) return condition;
  const inner = nestings(condition, levels - 1);
  const groups = fc.oneof(
    fc.record({ not: inner }),
    fc.record({ anyOf: fc.array(inner, { minLength: 1, maxLength: 3 }) }),
  );
  return fc.oneof(
    condition,
    groups,
    fc.tuple(condition, groups).map(([own, group]) => ({ ...own, ...group })),
  );
}

const sound = nestings(fc.constantFrom(...CONDITIONS));

test('any `where` gives a list, or a refusal that says where the mistake is', async () => {
  const keys = fc.constantFrom(
    ...Object.keys(sim.hub.conditions.schema.properties),
    'constructor',
    '__proto__',
    'minsize',
    '',
  );
  const text = mixOf(
    [
      '7d',
      '1 GB',
      'h',
      'GiB',
      '-',
      '.',
      '1e999',
      '９',
      'seeding',
      '/',
      '(',
      '[',
      '\\',
      '*',
      '{9999}',
      '(?<',
      '|',
      ',',
      '$',
    ],
    4,
  );
  const odd = fc.constantFrom(
    null,
    undefined,
    NaN,
    Infinity,
    -1,
    -0,
    1e300,
    10n,
    '',
    [],
    {},
    [[]],
    [null],
    new Date(0),
    () => 1,
    Object.create(null),
  );
  const value = fc.oneof(
    text,
    text,
    fc.array(text, { maxLength: 2 }),
    fc.boolean(),
    fc.nat(9),
    odd,
    fc.jsonValue({ maxDepth: 1 }),
  );
  const conditions = fc.dictionary(keys, value, { minKeys: 1, maxKeys: 1 });
  const listed = [];
  await holds(fc.array(fc.oneof(conditions, nestings(conditions)), { minLength: 5, maxLength: 5 }), async (wheres) => {
    for (const where of wheres) {
      const { status, code, summary } = await list(where);
      if (status === 'done') listed.push(where);
      else
        expect(`${status} ${code} ${summary}`).toMatch(/^refused bad_(where|arguments|size|duration|filter) .*where/s);
    }
  });
  expect(shareOf(listed)).toBeGreaterThan(0.1);
});

test('what is unknown is selected by no condition on it, however it is nested or negated', async () => {
  await holds(sound, async (where) => {
    const names = async (given) => (await list(given)).data.map(({ name }) => name);
    // What is known is selected by exactly one of the two.
    const selected = [...(await names(where)), ...(await names({ not: where }))];
    expect(selected.sort((a, b) => a.localeCompare(b))).toEqual(['Known 0', 'Known 1']);
  });
});

test('a torrent that is selected while a field is unknown would be selected whatever it is', async () => {
  const fields = fc.record(
    Object.fromEntries(Object.entries(KNOWN).map(([field, both]) => [field, fc.constantFrom(...both)])),
  );
  const selected = [];
  await holds(
    sound,
    fields,
    fc.subarray(Object.keys(KNOWN), { minLength: 1, maxLength: 3 }),
    async (where, torrent, hidden) => {
      const selects = (facts) => sim.hub.conditions.compileFilter(where)(facts, sim.clock.now());
      if (!selects({ ...torrent, ...Object.fromEntries(hidden.map((field) => [field, null])) })) return;
      selected.push(where);
      expect(selects(torrent)).toBe(true);
    },
  );
  expect(shareOf(selected)).toBeGreaterThan(0.1);
});
