import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { encodeLine, readJournal } from '../../../nodes/core/journal/journal-format.ts';
import { Receipts } from '../../../nodes/doors/mqtt/receipts.ts';
import { FEATURES } from '../../../nodes/features/index.ts';
import { PROJECT } from '../../../scripts/rig/node-red.ts';
import { withSimulation } from '../../support/simulation.js';

const FIXTURE = path.join(PROJECT, 'test/fixtures/0.1.0');
const settings = JSON.parse(fs.readFileSync(path.join(FIXTURE, 'flows.json'), 'utf8')).find(
  ({ type }) => type === 'steward-hub',
);

const fileIn = (folder) => path.join(folder, 'journal.jsonl');

/** What a journal file holds in the end, as `[table, key, row]`. */
function rowsIn(folder) {
  const changes = [];
  readJournal(fs.readFileSync(fileIn(folder)), (transaction) => changes.push(...transaction));
  const latest = new Map(changes.map((change) => [`${change[0]} ${change[1]}`, change]));
  return [...latest.values()].filter(([, , row]) => row !== null);
}

const RELEASED = rowsIn(path.join(FIXTURE, 'steward/home'));
const releasedRow = (name, test = () => true) => RELEASED.find(([table, , row]) => table === name && test(row))[2];

/** Opens the tables that only a node opens: the MQTT door's, and those of each feed and downloader. */
function openNodeTables({ journal }) {
  void new Receipts(journal, 'steward');
  const definitions = Object.assign({}, ...FEATURES.map(({ tables }) => tables));
  for (const [table] of RELEASED) {
    const [name, part] = table.split('/');
    if (part) journal.table(table, definitions[name].schema);
  }
}

/** Starts a hub on a copy of release 0.1.0's state, with these rows added, while its plans are still pending. */
const withReleasedState = (rows, test) =>
  withSimulation({ settings, onStart: openNodeTables }, async (sim) => {
    sim.clock.jump(releasedRow('plans', ({ state }) => state === 'pending').createdAt - sim.clock.now());
    sim.hub.journal.close();
    fs.rmSync(sim.folder, { recursive: true });
    fs.cpSync(path.join(FIXTURE, 'steward/home'), sim.folder, { recursive: true });
    if (rows.length > 0) fs.appendFileSync(fileIn(sim.folder), encodeLine(rows));
    await sim.deploy();
    await test(sim);
  });

const isReport = (text) => text.includes('in the journal cannot be read');
const reportsTo = (sim, id) =>
  sim.said.filter(({ to }) => to === id).flatMap(({ text }) => text.split('\n').filter(isReport));

it('every row that release 0.1.0 stored passes its check', () =>
  withReleasedState([], async (sim) => {
    expect(RELEASED.length).toBeGreaterThan(20);
    expect(sim.hub.journal.trouble).toBeUndefined();
    expect(sim.log.filter(isReport)).toEqual([]);
    expect(sim.hub.plans.pending().length).toBeGreaterThan(0);
  }));

const pending = releasedRow('plans', ({ state }) => state === 'pending');
const NOT_OBJECTS = ['text', 7, [1, 2], true];

const BAD_ROWS = {
  plans: [
    ...NOT_OBJECTS,
    {},
    { ...pending, codes: 'none' },
    { ...pending, draft: null },
    { ...pending, origin: { node: 'confirm', carry: 'text' } },
    { ...pending, draft: { ...pending.draft, action: { en: 'Delete', zh: 7 } } },
  ],
  holdings: [...NOT_OBJECTS, {}, { ...releasedRow('holdings'), bytes: '4000' }],
  outbox: [...NOT_OBJECTS, { route: 'fax', to: 'Owner', text: 'Hello', language: 'en', at: 0 }],
  tries: ['1', [1], {}],
  standing: [...NOT_OBJECTS, { day: '2026-12-25' }],
  names: ['text', 7, [1, 2]],
  unmatchedNames: ['text', 7, [1, 2]],
  samples: [...NOT_OBJECTS, [{ day: 1 }]],
  familyErrands: [...NOT_OBJECTS, {}],
  'agent-outcomes': [...NOT_OBJECTS, { answer: null }],
  folderMoves: NOT_OBJECTS,
  mqttReceipts: NOT_OBJECTS,
  'torrents/nas': NOT_OBJECTS,
  'feedItems/rss-trigger': NOT_OBJECTS,
};

describe.each(Object.entries(BAD_ROWS))('rows of %s that do not fit its schema', (table, values) => {
  const rows = values.map((value, index) => [table, `bad-${index}`, value]);
  const report = expect.stringContaining(`${rows.length} records of the table "${table}"`);

  it('are not used, and do not stop the hub', () =>
    withReleasedState(rows, async (sim) => {
      expect([...sim.table(table).rows.keys()].filter((key) => key.startsWith('bad-'))).toEqual([]);
      expect(sim.hub.plans.find(pending.id)).toMatchObject({ state: 'pending' });
      expect(await sim.call('quota_status', {})).toMatchObject({ status: 'done' });
      expect(await sim.call('confirm', { question: 'Go on?' })).toMatchObject({ status: 'pending' });
    }));

  it('are reported to the owner once at each start', () =>
    withReleasedState(rows, async (sim) => {
      await sim.clock.advance(120_000);
      expect(reportsTo(sim, '1')).toEqual([report]);
      await sim.deploy();
      expect(reportsTo(sim, '1')).toEqual([report, report]);
      expect(reportsTo(sim, '2')).toEqual([]);
    }));

  it('are still in the file after a compaction', () =>
    withReleasedState(rows, async (sim) => {
      const filler = sim.table('filler');
      for (let n = 0; n < 20; n += 1) sim.hub.journal.commit(filler.put('key', 'x'.repeat(50_000)));
      expect(fs.statSync(fileIn(sim.folder)).size, 'compacted').toBeLessThan(500_000);
      expect(rowsIn(sim.folder).filter(([, key]) => key.startsWith('bad-'))).toEqual(rows);
    }));
});

it('a good row that is written over a bad one replaces it for good', () =>
  withReleasedState([['standing', 'node', 'text']], async (sim) => {
    const tally = { day: '2026-12-25', used: 1 };
    sim.hub.journal.commit(sim.table('standing').put('node', tally));
    for (let n = 0; n < 20; n += 1) sim.hub.journal.commit(sim.table('filler').put('key', 'x'.repeat(50_000)));
    await sim.deploy();
    expect(sim.table('standing').rows.get('node')).toEqual(tally);
    expect(reportsTo(sim, '1')).toEqual([expect.stringContaining('1 record of the table "standing"')]);
  }));
