import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { idFor } from '../../support/fake-client.js';
import { codesOf, startLibrary } from '../cleanup/library.js';

const BIN = { keepDeleted: '2h' };
const SLOW_POLLS = { downloaders: { nas: { pollEveryMs: 10 * MINUTE } } };

describe('when its time is up', () => {
  it('an approved deletion is erased, on time and across a kill', async () => {
    const sim = await startLibrary({ Film: {}, Entry: {} }, BIN);
    await sim.remove(['Film']);
    await sim.remove(['Entry'], { deleteFiles: false });
    await sim.crash(HOUR);
    await sim.wait(50 * MINUTE);
    expect(sim.inClient()).toEqual(['Film', 'Entry']);
    await sim.wait(10 * MINUTE);
    expect([sim.inClient(), sim.erased(), await sim.inBin()]).toEqual([[], ['Film'], []]);
    expect(sim.prompts()).toHaveLength(2);
  });

  it('what is in the bin keeps its time when the bin is switched off', async () => {
    const sim = await startLibrary({ Film: {} }, BIN);
    await sim.remove(['Film']);
    await sim.deploy({ ...sim.settings, keepDeleted: '' });
    await sim.wait(HOUR);
    expect(await sim.inBin()).toEqual(['Film']);
    await sim.wait(HOUR);
    expect(sim.erased()).toEqual(['Film']);
  });

  it.each([
    ['was given a protect label', { labels: ['keep'] }],
    ['was moved', { path: '/library/Film', roots: ['/library/Film'], files: ['/library/Film'] }],
    ['was removed and added again', { addedAt: '2031-01-01T00:00:00.000Z' }],
  ])('a torrent that %s stays', async (_what, fields) => {
    const sim = await startLibrary({ Film: {} }, { ...BIN, protectLabels: 'keep' });
    await sim.remove(['Film']);
    sim.change('Film', fields);
    await sim.crash(3 * HOUR);
    await sim.wait();
    expect([await sim.listed(), await sim.inBin()]).toEqual([['Film'], []]);
  });

  it('files that another torrent has begun to use stay, and the owner is told', async () => {
    const sim = await startLibrary({ Film: {} }, BIN);
    await sim.remove(['Film']);
    sim.client.put({ name: 'Cross-seed', path: '/data/Film' });
    await sim.wait(2 * HOUR);
    expect([sim.inClient(), sim.erased()]).toEqual([['Cross-seed'], []]);
    expect(sim.said.at(-1).text).toContain('The files of Film were kept');
  });

  it('twins that were deleted on different days leave no files behind', async () => {
    const sim = await startLibrary({ Film: {}, Twin: { path: '/data/Film' } }, BIN);
    await sim.remove(['Film']);
    await sim.wait(HOUR);
    await sim.remove(['Twin']);
    await sim.wait(70 * MINUTE);
    expect([sim.inClient(), sim.erased()]).toEqual([['Twin'], []]);
    await sim.wait(HOUR);
    expect(sim.erased()).toEqual(['Twin']);
  });

  it('nothing goes while another downloader is away, and the owner hears of the delay once', async () => {
    const sim = await startLibrary({ Film: {} }, BIN, { downloaders: { nas: {}, box: {} } });
    await sim.remove(['Film']);
    sim.clients.box.down = true;
    for (let hour = 0; hour < 6; hour += 1) await sim.wait(HOUR);
    expect(await sim.inBin()).toEqual(['Film']);
    expect(sim.said.filter(({ text }) => text.includes('could not be emptied'))).toHaveLength(1);
    sim.clients.box.down = false;
    await sim.wait(HOUR);
    expect(sim.erased()).toEqual(['Film']);
  });
});

describe('bin_empty', () => {
  it('asks, and spares what was restored or deleted anew meanwhile', async () => {
    const sim = await startLibrary({ A: {}, B: {}, C: {}, Later: {} }, BIN);
    await sim.remove(['A', 'B', 'C']);
    const plan = await sim.say('1', '/bin empty');
    expect([plan.status, sim.erased()]).toEqual(['pending', []]);
    await sim.call('torrent_restore', { ids: ['A', 'B'].map(idFor) });
    await sim.remove(['B', 'Later']);
    const outcome = await sim.approve(plan);
    expect([outcome.status, codesOf(outcome)]).toEqual(['partial', { A: 'not_found', B: 'not_found' }]);
    expect([sim.erased(), await sim.inBin()]).toEqual([['C'], ['B', 'Later']]);
  });

  it('takes an empty list as nothing, not as everything', async () => {
    const sim = await startLibrary({ A: {} }, BIN);
    await sim.remove(['A']);
    expect(await sim.call('bin_empty', { ids: [] })).toMatchObject({ status: 'done', data: [] });
    expect(sim.prompts()).toHaveLength(1);
  });
});

describe('a standing rule', () => {
  const RULE = { dailyCap: 5 };

  it('may not erase files without the bin, or skip it', async () => {
    const without = await startLibrary({ A: {} });
    expect((await without.ask(['A'], {}, RULE)).status).toBe('pending');
    const withBin = await startLibrary({ A: {} }, BIN);
    expect((await withBin.ask(['A'], { now: true }, RULE)).status).toBe('pending');
  });

  it('bins unasked, and what it binned is erased only after one plan a day', async () => {
    const sim = await startLibrary({ A: {}, B: {}, C: {} }, BIN, SLOW_POLLS);
    expect((await sim.ask(['A', 'B'], {}, RULE)).status).toBe('done');
    expect([sim.prompts(), await sim.inBin()]).toEqual([[], ['A', 'B']]);
    await sim.wait(2 * HOUR);
    expect(sim.prompt()).toMatch(/Erase 2 items[^]*A standing rule put 2 of these in the bin/);
    await sim.ask(['C'], {}, RULE);
    await sim.crash(HOUR);
    await sim.wait(20 * HOUR);
    expect(sim.prompts()).toHaveLength(1);
    await sim.wait(4 * HOUR);
    expect([sim.prompts().length, sim.erased()]).toEqual([2, []]);
    await sim.approve(sim.prompts().at(-1).prompt, ' except 2');
    await sim.wait(2 * DAY);
    expect([sim.erased(), await sim.inBin()]).toEqual([['A', 'C'], ['B']]);
  });

  it('has the owner asked at once when the disk is low', async () => {
    const sim = await startLibrary({ A: {} }, { keepDeleted: '7d' }, { downloaders: { nas: { minFreeBytes: 5e9 } } });
    await sim.ask(['A'], {}, RULE);
    await sim.wait(HOUR);
    expect(sim.prompts()).toEqual([]);
    sim.client.freeBytes = 4e9;
    await sim.wait(HOUR);
    expect([sim.prompts().length, sim.erased()]).toEqual([1, []]);
  });
});

describe('an add that needs room', () => {
  /** Each torrent has 1,000 bytes, and erasing it frees them. */
  async function start(names, freeBytes) {
    const torrents = Object.fromEntries(names.map((name) => [name, { sizeBytes: 1000 }]));
    const sim = await startLibrary(torrents, { keepDeleted: '7d' }, { downloaders: { nas: { minFreeBytes: 1000 } } });
    Object.defineProperty(sim.client, 'freeBytes', { get: () => freeBytes + 1000 * sim.erased().length });
    const add = (size) =>
      sim.call('torrent_add', { file: makeTorrent({ name: 'New', data: Buffer.alloc(size) }).file.toString('base64') });
    return { sim, add };
  }

  it('erases the oldest approved deletions, and no more than it needs', async () => {
    const { sim, add } = await start(['Unasked', 'Oldest', 'Older', 'Newest'], 1500);
    await sim.ask(['Unasked'], {}, { dailyCap: 1 });
    for (const name of ['Oldest', 'Older', 'Newest']) await sim.remove([name]).then(() => sim.clock.advance(1000));
    expect((await add(2000)).status).toBe('done');
    expect([sim.erased(), await sim.inBin()]).toEqual([
      ['Oldest', 'Older'],
      ['Newest', 'Unasked'],
    ]);
  });

  it('also gets it when another program made the add, but only while data arrives', async () => {
    const { sim } = await start(['Oldest', 'Newest'], 1500);
    for (const name of ['Oldest', 'Newest']) await sim.remove([name]).then(() => sim.clock.advance(1000));
    sim.client.put({ name: 'Grab', state: 'downloading', complete: false, remainingBytes: 1200 });
    await sim.wait(HOUR);
    expect(sim.erased()).toEqual([]);
    sim.change('Grab', { downloadRate: 10 });
    await sim.wait(HOUR);
    expect(sim.erased()).toEqual(['Oldest']);
  });

  it('erases nothing if that would not be enough', async () => {
    const { sim, add } = await start(['Unasked', 'Approved'], 1500);
    await sim.ask(['Unasked'], {}, { dailyCap: 1 });
    await sim.remove(['Approved']);
    expect(await add(2000)).toMatchObject({ status: 'refused', code: 'low_space' });
    expect(sim.erased()).toEqual([]);
  });
});

describe('untilFree', () => {
  const choose = (sim, untilFree) =>
    sim.call('torrent_list_until_free', { downloader: 'nas', untilFree, sortBy: '-ratio' }, 'flow', {
      within: [{ minRatio: 1 }],
    });
  const namesOf = ({ data }) => data.map(({ name }) => name);

  it('counts only what erasing frees, and what the bin already holds', async () => {
    const sim = await startLibrary(
      {
        Protected: { ratio: 9, labels: ['keep'] },
        Owing: { ratio: 8, private: true },
        Shared: { ratio: 7 },
        'Its twin': { ratio: 0, path: '/data/Shared' },
        A: { ratio: 5 },
        B: { ratio: 4 },
        C: { ratio: 3 },
      },
      { ...BIN, protectLabels: 'keep', privateSeedTime: '3d' },
    );
    sim.client.freeBytes = 10e9;
    expect(namesOf(await choose(sim, '10 GB'))).toEqual([]);
    expect(namesOf(await choose(sim, '11.5 GB'))).toEqual(['A', 'B']);
    await sim.remove(['A']);
    expect(namesOf(await choose(sim, '11.5 GB'))).toEqual(['B']);
    const short = await choose(sim, '20 GB');
    expect([namesOf(short), short.summary]).toEqual([['B', 'C'], expect.stringContaining('still 7 GB short')]);
  });

  it('chooses nothing when the free space is unknown', async () => {
    const sim = await startLibrary({ A: {} });
    sim.client.freeBytes = null;
    expect(await choose(sim, '1 GB')).toMatchObject({ status: 'refused', code: 'space_unknown' });
  });
});
