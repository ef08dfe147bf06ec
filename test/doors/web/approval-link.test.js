import { expect, it } from 'vitest';
import { serveLink } from '../../../nodes/doors/web/approval-link.ts';
import { DAY } from '../../../nodes/lib/units.ts';
import { idFor } from '../../support/fake-client.js';
import { startLibrary } from '../../features/cleanup/library.js';

const ASSETS = () => ({ script: '', style: '' });

async function start(settings) {
  const options = { reviewUrl: 'https://home.example/steward/approve' };
  const sim = await startLibrary({ A: {}, B: {}, '</script>': {} }, { keepDeleted: '7d', ...settings }, options);
  const plan = await sim.ask(['A', 'B', '</script>']);
  const tokenOf = ({ prompt }) => prompt.url.split('/').at(-1);
  const token = tokenOf(sim.prompts().at(-1));
  const open = (more) => sim.finish(serveLink([sim.hub], { token, wantsJson: false, ...more }, ASSETS));
  const post = async (answer, body) => JSON.parse((await open({ answer, wantsJson: true, readBody: () => body })).body);
  return { sim, plan, token, tokenOf, open, post };
}

it('has no link without a public address', async () => {
  const sim = await startLibrary({ A: {} });
  await sim.ask(['A']);
  expect(Object.keys(sim.prompts()[0].prompt)).toEqual(['planId', 'code', 'expiresAt']);
});

it.each([
  undefined,
  {},
  { leftOut: '1' },
  { leftOut: ['1'] },
  { leftOut: [3] },
  { leftOut: [-1] },
  { leftOut: [0.5] },
  { leftOut: [0, 1, 2, 2] },
])('approves nothing when the ticks come as %j', async (body) => {
  const { sim, post } = await start();
  expect((await post('approve', body)).status).toBe('refused');
  expect([await sim.inBin(), (await post()).state]).toEqual([[], 'pending']);
});

it('runs once for two taps, and goes on showing the outcome and its undo after a kill', async () => {
  const { sim, open, post } = await start();
  const pages = await Promise.all([open({ answer: 'approve' }), open({ answer: 'approve' })]);
  expect(pages.map(({ body }) => /<h1[^>]*>(Deleted 3|Working)/.test(body))).toEqual([true, true]);
  await sim.crash(DAY);
  expect((await open({ answer: 'deny' })).body).toContain('Deleted 3 torrents');
  expect(await post()).toMatchObject({ state: 'settled', undoable: 3 });
  expect((await post('undo', {})).summary).toBe('Restored 3 items (3 GB).');
  expect([(await post()).undoable, await sim.inBin()]).toEqual([0, []]);
});

it('says that a plan expired, and then decides nothing', async () => {
  const { sim, open } = await start();
  await sim.clock.advance(2 * DAY);
  expect(await open({ answer: 'approve' })).toMatchObject({
    status: 409,
    body: expect.stringContaining('Expired without approval'),
  });
  expect(await sim.inBin()).toEqual([]);
});

it('protects an item, or says that the hub has no protect label', async () => {
  const bare = await start();
  expect(await bare.post('keep', { position: 0 })).toMatchObject({ code: 'no_protect_label' });
  const { sim, post } = await start({ protectLabels: 'Keep; archive' });
  expect((await post('keep', { position: 'length' })).status).toBe('refused');
  expect((await post('keep', { position: 1 })).status).toBe('done');
  expect((await post('approve', { leftOut: [] })).skipped).toMatchObject([{ id: idFor('B'), code: 'protected' }]);
  expect(await sim.listed()).toEqual(['B']);
});

it('ends with its code at /pending, and with its person being an owner', async () => {
  const { sim, token, tokenOf, open } = await start();
  await sim.say('1', '/pending');
  const renewed = { token: tokenOf(sim.prompts().at(-1)) };
  expect([(await open({ token })).status, (await open(renewed)).status]).toEqual([404, 200]);
  await open({ ...renewed, answer: 'approve' });
  await sim.deploy({ ...sim.settings, people: [{ name: 'Owner', role: 'operator', identities: ['chat:1'] }] });
  expect((await open(renewed)).status).toBe(404);
});

it("keeps a torrent's name as text, and the token off the disk", async () => {
  const { sim, token, open } = await start();
  expect((await open()).body.match(/<\/script>/g)).toHaveLength(2);
  expect(JSON.stringify([[...sim.table('plans').rows.values()], sim.log])).not.toContain(token);
});

it('says plainly that a deletion takes at most 1,000', async () => {
  const { sim } = await start();
  const answer = await sim.ask(Array.from({ length: 1001 }, (_, n) => `Film ${n}`));
  expect(answer).toMatchObject({ code: 'bad_arguments', summary: expect.stringMatching(/at most 1,000 .* Limit/) });
});
