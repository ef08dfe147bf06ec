import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Conditions } from '../../../nodes/core/features/rules.ts';
import { CONDITIONS } from '../../../nodes/features/torrents/conditions.ts';
import { foldForSearch } from '../../../nodes/lib/fold.ts';

const conditions = new Conditions([CONDITIONS]);

const LETTERS = 'aAkKsS1 ._-\t\\^$*+?()[]{}|/Ａ\u212aſé剧'.split('');
const text = (maxLength) => fc.string({ unit: fc.constantFrom(...LETTERS), maxLength });

it('finds a name exactly when its folded form holds the folded text', async () => {
  const pairs = fc.tuple(text(3), text(4), text(3), fc.oneof(text(2), fc.constant(undefined)));
  await fc.assert(
    fc.property(pairs, ([before, middle, after, other]) => {
      const [name, wanted] = [before + middle + after, other ?? middle.toUpperCase().replaceAll('.', '_ ')];
      const part = foldForSearch(wanted).trim();
      fc.pre(part !== '');
      expect(conditions.compileFilter({ name: wanted })({ name }, 0)).toBe(foldForSearch(name).includes(part));
    }),
    { seed: 7, numRuns: 3000 },
  );
});
