// Ties the tests of this folder to the rows of docs/limits.md.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeWith } from '../../support/programs.js';

/** The outside programs that an area's tests need. */
const PROGRAMS = { MQTT: 'mosquitto' };

/** The manual's rows, as a map from each area to its "What" cells. */
export function readManual() {
  const lines = fs.readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8').split('\n');
  const areas = new Map();
  let rows;
  for (const line of lines.filter((each) => each.startsWith('|')).slice(2)) {
    const [, name, what] = line.split('|').map((cell) => cell.trim());
    if (name !== '') areas.set(name, (rows = []));
    rows.push(what);
  }
  return areas;
}

/** The tests of one area, by row. A row with several limits may be an object of named tests. */
export function area(name, rows) {
  describeWith(PROGRAMS[name] ?? [], name, () => {
    it('has a test for each row of the manual, and for no other', () => {
      expect(Object.keys(rows)).toEqual(readManual().get(name));
    });
    for (const [what, tests] of Object.entries(rows)) {
      if (typeof tests === 'function') it(what, tests);
      else describe(what, () => Object.entries(tests).forEach(([part, test]) => it(part, test)));
    }
  });
}
