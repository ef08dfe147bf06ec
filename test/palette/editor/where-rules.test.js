import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { flagCondition } from '../../../nodes/core/features/condition.ts';
import { Conditions, MOST_NESTED } from '../../../nodes/core/features/rules.ts';
import { formatValue, parseValue, toRules, toWhere } from '../../../nodes/palette/editor/where-rules.ts';

const KEYS = ['a', 'b', 'c'];
const conditions = new Conditions([
  Object.fromEntries(KEYS.map((key) => [key, flagCondition({}, '', (torrent) => torrent[key])])),
]);
const TRUTHS = [true, false, null];
const TORRENTS = TRUTHS.flatMap((a) => TRUTHS.flatMap((b) => TRUTHS.map((c) => ({ a, b, c }))));

/** What it says of every torrent there can be, or that it is refused. */
function meaningOf(where) {
  try {
    const { test } = conditions.compile(where);
    return TORRENTS.map((torrent) => test(torrent, 0, {}));
  } catch {
    return 'refused';
  }
}

const rarely = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 30 }, odd);
function wheres(levels) {
  const flags = Object.fromEntries(KEYS.map((key) => [key, rarely(fc.boolean(), fc.jsonValue({ maxDepth: 1 }))]));
  const inner = levels > 0 && rarely(wheres(levels - 1), fc.constantFrom({}, [], null, 'text', { unknown: 1 }));
  const groups = inner && {
    not: inner,
    anyOf: rarely(fc.array(inner, { minLength: 1, maxLength: 2 }), fc.constant([])),
  };
  return fc.record({ ...flags, ...groups }, { requiredKeys: [], noNullPrototype: true });
}

it('a where that is drawn and read back means the same, and one that was refused still is', async () => {
  const seen = { refused: 0, nested: 0 };
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: MOST_NESTED }).chain(wheres), (where) => {
      const meaning = meaningOf(where);
      if (meaning === 'refused') seen.refused += 1;
      else if (where.not || where.anyOf) seen.nested += 1;
      expect(meaningOf(toWhere(toRules(where, MOST_NESTED)))).toEqual(meaning);
    }),
    { numRuns: 1000 },
  );
  expect(Math.min(seen.refused, seen.nested)).toBeGreaterThan(50);
});

const [a, b] = ['a', 'b'].map((key) => ({ key, value: true }));

it.each([
  [{ not: { a: true } }, { group: 'none', rules: [a] }],
  [{ not: { anyOf: [{ a: true }, { b: true }] } }, { group: 'none', rules: [a, b] }],
  [{ not: { a: true, b: true } }, { group: 'none', rules: [{ group: 'all', rules: [a, b] }] }],
  [{ anyOf: [{ a: true }, { a: true, b: true }] }, { group: 'any', rules: [a, { group: 'all', rules: [a, b] }] }],
  [{ anyOf: [{ a: true }, {}] }, { key: 'anyOf', value: [{ a: true }, {}] }],
])('%j is drawn as %j', (where, rule) => {
  expect(toRules(where, MOST_NESTED)).toEqual([rule]);
  expect(toWhere([rule])).toEqual(where);
});

it('keeps what is nested too deeply as one value', () => {
  const where = { not: { not: { not: { a: true } } } };
  expect(toRules(where, 1)).toEqual([{ group: 'none', rules: [{ key: 'not', value: { not: { a: true } } }] }]);
});

it('a condition that is used again, or an empty group, is kept and refused', () => {
  const thrice = [a, a, { group: 'all', rules: [a] }];
  expect(toRules(toWhere(thrice), 1)).toEqual([a, a, a]);
  expect(meaningOf(toWhere(thrice))).toBe('refused');
  for (const group of ['any', 'none', 'all']) {
    const empty = { group, rules: [] };
    expect(meaningOf(toWhere([a, empty]))).toBe('refused');
    expect(meaningOf(toWhere([{ group: 'any', rules: [a, empty] }]))).toBe('refused');
  }
});

it.each([
  ['text', ' /S\\d{1,2}, x/ ', '/S\\d{1,2}, x/'],
  ['list', 'keep，长期, ', ['keep', '长期']],
  ['list', 'keep,', 'keep'],
  ['list', '[Group]', '[Group]'],
  ['list', '["a, b"]', ['a, b']],
  ['number', '２.５', 2.5],
  ['number', '2,5', '2,5'],
  ['number', ' ', ''],
])('as %s, %j is %j', (kind, typed, value) => expect(parseValue(kind, typed)).toEqual(value));

it('shows any list so that it is read back with the same items', async () => {
  const item = fc.string({ unit: fc.constantFrom(...'a1,，、 "[]\n'.split('')), minLength: 1 });
  await fc.assert(
    fc.property(fc.oneof(item, fc.array(item)), (value) => {
      expect([parseValue('list', formatValue('list', value))].flat()).toEqual([value].flat());
    }),
  );
});
