import { describe, it } from 'vitest';
import { findProgram } from '../../scripts/rig/programs.ts';

/** A suite that cannot run here. It is skipped by name; with `CI=true` it fails. */
export function describeLacking(what, name, suite) {
  const need = `needs ${what}`;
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

/** A suite that needs outside programs. */
export function describeWith(programs, name, suite) {
  const missing = [programs].flat().filter((program) => !findProgram(program));
  return missing.length === 0 ? describe(name, suite) : describeLacking(missing.join(' and '), name, suite);
}
