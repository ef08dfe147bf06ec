import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import * as Type from '@sinclair/typebox';
import { replaceFile, segmentFor } from '../../../nodes/core/journal/files.ts';
import { encodeLine, HEADER } from '../../../nodes/core/journal/journal-format.ts';
import { Journal } from '../../../nodes/core/journal/journal.ts';
import { until } from '../../support/node-red.js';

let folder;
let file;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(fs.existsSync('/dev/shm') ? '/dev/shm' : os.tmpdir(), 'steward-journal-'));
  file = path.join(folder, 'journal.jsonl');
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

function using(work, onTrouble = () => {}) {
  const journal = new Journal(folder, { onTrouble });
  try {
    return work(journal, journal.table('t', Type.Unknown()));
  } finally {
    journal.close();
  }
}
const rowsOnDisk = () => using((_, table) => Object.fromEntries(table.rows));

it('cut at any byte, it recovers whole transactions and takes appends', () => {
  const change = fc.tuple(
    fc.constantFrom('a', 'b', '键'),
    fc.option(fc.oneof(fc.integer(), fc.constantFrom('行\n"}', '\u2028', '😀'))),
  );
  const property = fc.property(
    fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), { maxLength: 4 }),
    (transactions) => {
      fs.rmSync(file, { force: true });
      const acknowledged = using((journal, table) => [
        { bytes: 0, rows: {} },
        ...transactions.map((changes) => {
          journal.commit(...changes.map(([key, value]) => (value === null ? table.drop(key) : table.put(key, value))));
          return { bytes: fs.statSync(file).size, rows: Object.fromEntries(table.rows) };
        }),
      ]);
      const whole = fs.readFileSync(file);
      for (let cut = 0; cut <= whole.length; cut += 1) {
        fs.writeFileSync(file, whole.subarray(0, cut));
        using((journal, table) => journal.commit(table.put('after', cut)));
        expect(rowsOnDisk()).toEqual({ ...acknowledged.findLast(({ bytes }) => bytes <= cut).rows, after: cut });
      }
    },
  );
  return fc.assert(property, { seed: 8, numRuns: 15 });
});

it('compacts, keeping every row, also of tables that it was not asked for', () => {
  using((journal) => journal.commit(journal.table('later', Type.Unknown()).put('x', { kept: true })));
  using((journal, table) => {
    for (let n = 0; n < 300; n += 1) journal.commit(table.put('big', `${n}`.padEnd(5000)));
  });
  expect(fs.statSync(file).size).toBeLessThan(300_000);
  expect(rowsOnDisk().big.trim()).toBe('299');
  expect(using((journal) => journal.table('later', Type.Unknown()).rows.get('x'))).toEqual({ kept: true });
});

it.each([
  ['a changed byte', (text) => text.replace('"b",2', '"b",3'), 'state_damaged', { a: 1 }],
  ['a newer format', (text) => text.replace('"format":1', '"format":2'), 'state_newer', {}],
  ['some other file', () => 'my notes', 'state_damaged', {}],
])('refuses writes after %s, reads what came before, and leaves the file alone', (_, spoil, code, rows) => {
  using((journal, table) =>
    [table.put('a', 1), table.put('b', 2), table.put('c', 3)].forEach((each) => journal.commit(each)),
  );
  const spoiled = spoil(fs.readFileSync(file, 'utf8'));
  fs.writeFileSync(file, spoiled);
  using((journal, table) => {
    expect(Object.fromEntries(table.rows)).toEqual(rows);
    expect(() => journal.commit(table.put('d', 4))).toThrow(expect.objectContaining({ code }));
    journal.commitOrDefer(table.put('e', 5));
  });
  expect(fs.readFileSync(file, 'utf8')).toBe(spoiled);
});

it('opens a journal that an editor saved with a BOM and Windows line ends', () => {
  using((journal, table) => journal.commit(table.put('a', 1)));
  fs.writeFileSync(file, `\uFEFF${fs.readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(rowsOnDisk()).toEqual({ a: 1 });
});

it('refuses on a full disk, and writes what was only noted once there is room', () => {
  const troubles = [];
  using(
    (journal, table) => {
      const write = fs.writeFileSync;
      const full = vi.spyOn(fs, 'writeFileSync').mockImplementation((fd, text) => {
        write(fd, text.slice(0, 9));
        throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      });
      expect(() => journal.commit(table.put('refused', 1))).toThrow(/full disk/);
      journal.commitOrDefer(table.put('noted', 2));
      full.mockRestore();
      journal.commit(table.put('later', 3));
    },
    (trouble) => troubles.push(trouble?.code),
  );
  expect(rowsOnDisk()).toEqual({ noted: 2, later: 3 });
  expect(troubles).toEqual(['state_unwritable', undefined]);
});

it('keeps any hub name inside the state folder', () => {
  expect(['home', '我家', '..', '../x', 'a/b', 'a%2fb'].map(segmentFor)).toEqual([
    'home',
    '我家',
    '%2e%2e',
    '%2e.%2fx',
    'a%2fb',
    'a%252fb',
  ]);
});

it.each([
  ['added to', () => fs.appendFileSync(file, encodeLine([['t', 'theirs', 1]]))],
  ['emptied', () => fs.truncateSync(file)],
  ['put back to an earlier copy', () => fs.writeFileSync(file, HEADER)],
  ['replaced by one of the same size', () => replaceFile(file, HEADER + encodeLine([['t', 'a', 2]]))],
])('writes no more to a file that somebody else has %s', (_, change) => {
  const troubles = [];
  let theirs;
  using(
    (journal, table) => {
      journal.commit(table.put('a', 1));
      change();
      theirs = fs.readFileSync(file, 'utf8');
      expect(() => journal.commit()).toThrow(expect.objectContaining({ code: 'state_changed' }));
      journal.commitOrDefer(table.put('b', 2));
    },
    (trouble) => troubles.push(trouble?.code),
  );
  expect([fs.readFileSync(file, 'utf8'), troubles]).toEqual([theirs, ['state_changed']]);
});

it.each([
  ['touched', () => fs.utimesSync(file, 1, 1)],
  ['replaced by an exact copy', () => replaceFile(file, fs.readFileSync(file, 'utf8'))],
])('goes on with a file that was only %s', (_, change) => {
  using((journal, table) => {
    journal.commit(table.put('a', 1));
    change();
    journal.commit(table.put('b', 2));
  });
  expect(rowsOnDisk()).toEqual({ a: 1, b: 2 });
});

describe('a large journal', () => {
  const secretsOf = ({ secret }) => (secret ? [secret] : []);
  const draft = () => `${file}.draft`;

  /** Opens one of 3 MB, whose next commit starts a compaction. */
  function openLarge() {
    const rows = Array.from({ length: 30_000 }, (_, n) =>
      encodeLine([['t', `k${n % 10_000}`, { n, pad: 'x'.repeat(50) }]]),
    );
    fs.writeFileSync(file, HEADER + rows.join(''));
    const journal = new Journal(folder, { tables: { t: { secretsOf } } });
    return { journal, table: journal.table('t', Type.Unknown()) };
  }

  function rowsAfterKill() {
    const copy = fs.mkdtempSync(path.join(folder, 'copy-'));
    for (const each of [file, draft()].filter(fs.existsSync))
      fs.copyFileSync(each, path.join(copy, path.basename(each)));
    const journal = new Journal(copy);
    expect([journal.trouble, fs.readdirSync(copy)]).toEqual([undefined, ['journal.jsonl']]);
    journal.close();
    return JSON.stringify([...journal.table('t', Type.Unknown()).rows]);
  }

  it('is compacted while commits go on, and a kill at any step loses none of them', async () => {
    const { journal, table } = openLarge();
    const before = fs.statSync(file).size;
    let step = 0;
    do {
      journal.commit(table.put(`new${step}`, step), table.drop(`k${step}`), table.put(`k${9999 - step}`, step));
      expect(rowsAfterKill()).toBe(JSON.stringify([...table.rows]));
      await setImmediate((step += 1));
    } while (fs.existsSync(draft()));
    journal.commit(table.put('last', 1));
    expect([step > 1, fs.statSync(file).size < before / 2]).toEqual([true, true]);
    expect(rowsAfterKill()).toBe(JSON.stringify([...table.rows]));
    journal.close();
  });

  it.each(['goes on', 'closes'])('erases a secret that is dropped during a compaction, if it then %s', async (then) => {
    const { journal, table } = openLarge();
    journal.commit(table.put('plan', { secret: 'passkey' }));
    journal.commit(table.put('plan', {}));
    if (then === 'goes on') await until(() => !fs.readFileSync(file).includes('passkey'));
    journal.close();
    expect([fs.readFileSync(file).includes('passkey'), fs.readdirSync(folder)]).toEqual([false, ['journal.jsonl']]);
    expect(rowsOnDisk().plan).toEqual({});
  });

  it('does not replace a file that somebody has restored meanwhile', async () => {
    const { journal, table } = openLarge();
    journal.commit(table.put('new', 1));
    const restored = HEADER + encodeLine([['t', 'old', 1]]);
    fs.writeFileSync(file, restored);
    await until(() => !fs.existsSync(draft()));
    journal.close();
    expect(fs.readFileSync(file, 'utf8')).toBe(restored);
  });
});
