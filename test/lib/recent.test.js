import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { RecentMap } from '../../nodes/lib/recent.ts';

it('keeps the keys set most lately, oldest first, through any sets and deletions', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('set', 'set', 'set', 'delete'), fc.nat(20)), {
    minLength: 100,
    maxLength: 300,
  });
  const holds = fc.asyncProperty(fc.integer({ min: 1, max: 8 }), steps, async (most, all) => {
    const recent = new RecentMap(most);
    let keys = [];
    for (const [step, key] of all) {
      recent[step](key, true);
      keys = [...keys.filter((each) => each !== key), ...(step === 'set' ? [key] : [])].slice(-most);
      expect([...recent.keys()]).toEqual(keys);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 50 });
});
