import { tmpdir } from 'node:os';
import { describe, it } from 'vitest';
import { canIsolate } from '../../scripts/rig/mounts.ts';
import { describeWith } from './programs.js';

/** As `describeWith`, for a suite that also needs `mounts` or `obeysModes`. */
export function describeWithMounts(programs, name, suite) {
  if (canIsolate({ mounts: [{ source: tmpdir(), target: tmpdir() }], obeysModes: true })) {
    return describeWith(programs, name, suite);
  }
  const need = 'needs mount namespaces';
  if (process.env.CI !== 'true') {
    console.warn(`Skipped "${name}": it ${need}.`);
    return describe.skip(`${name} (${need})`, suite);
  }
  return describe(name, () => {
    it(need, () => {
      throw new Error(`"${name}" ${need}, and CI may not skip it.`);
    });
  });
}
