import { describe, expect, it } from 'vitest';
import { HOUR } from '../../../nodes/lib/units.ts';
import { startLibrary } from './library.js';

const NAMES = ['A', 'B', 'C', 'D', 'E'];
const start = (settings) => startLibrary(Object.fromEntries(NAMES.map((name) => [name, {}])), settings);

describe('/confirm with except', () => {
  it.each([
    [' except 2 5', ['B', 'E']],
    [' Except 2, 5.', ['B', 'E']],
    [' except #2 and #5', ['B', 'E']],
    [' except 2-4', ['B', 'C', 'D']],
    [' except 2 to 3, 5 5', ['B', 'C', 'E']],
    [' 除了２、５', ['B', 'E']],
    ['除了第2个和第5个', ['B', 'E']],
  ])('"%s" spares %j', async (words, spared) => {
    const sim = await start();
    const outcome = await sim.approve(await sim.ask(NAMES), words);
    expect([outcome.status, sim.inClient()]).toEqual(['done', spared]);
  });

  it.each([
    ' except',
    ' except 6',
    ' except 0',
    ' except 2 B',
    ' except 4-2',
    ' except 1-5',
    ' except 2.5',
    ' exept 2',
    ' 2 5',
    ' but keep B',
  ])('"%s" deletes nothing, and the plan still waits', async (words) => {
    const sim = await start();
    const plan = await sim.ask(NAMES);
    expect([(await sim.approve(plan, words)).status, sim.inClient()]).toEqual(['refused', NAMES]);
    expect((await sim.approve(plan)).status).toBe('done');
  });

  it('goes by the numbers of the prompt, when torrents were skipped before it', async () => {
    const sim = await start({ protectLabels: 'keep' });
    sim.change('A', { labels: ['keep'] });
    const plan = await sim.ask(NAMES);
    expect(sim.prompt()).toMatch(/^2\. C/m);
    await sim.crash();
    await sim.approve(plan, ' except 2');
    expect(sim.inClient()).toEqual(['A', 'C']);
  });
});

describe('a nightly plan', () => {
  const NIGHTLY = { approvalTtlMs: 30 * HOUR, replace: true };

  it("waits for its node's time, not the hub's", async () => {
    const sim = await start({ approvalTtl: '10m' });
    const plan = await sim.ask(['A'], {}, NIGHTLY);
    await sim.crash(9 * HOUR);
    expect((await sim.approve(plan)).status).toBe('done');
  });

  it('replaces that of the night before, and no plan of another node', async () => {
    const sim = await start();
    const first = await sim.ask(['A'], {}, NIGHTLY);
    const other = await sim.ask(['E'], {}, { origin: { node: 'other' } });
    await sim.crash(HOUR);
    const second = await sim.ask(['B'], {}, NIGHTLY);
    expect(sim.outcomes).toMatchObject([{ planId: first.planId, status: 'expired', code: 'replaced' }]);
    expect((await sim.approve(first)).status).toBe('refused');
    for (const plan of [second, other]) await sim.approve(plan);
    expect(sim.inClient()).toEqual(['A', 'C', 'D']);
  });
});
