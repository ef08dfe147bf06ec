import { expect, it } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';

describeHousehold('the basic examples', (home) => {
  const click = (id) => home.red.request(`inject/${id}`, { body: {} });
  const pendingPlan = () => until(async () => (await home.red.request('steward/plans')).json[0]);
  const decide = ({ id }, approve) => home.red.request(`steward/plans/${id}`, { body: { approve } });

  it('pauses just what is old and unfinished, and says how many', async () => {
    await home.runExample('Pause what is stuck');
    const [stuck, finished] = await Promise.all([
      home.client.put({ name: 'Stuck' }),
      home.client.put({ name: 'Finished', finished: true }),
    ]);
    await click('stuck-go');
    expect((await home.red.next('stuck-out')).payload).toMatch(/^No torrents were selected/);

    const { kind, url } = home.daemon;
    await home.red.deploy(
      readExample('Pause what is stuck', {
        'steward-downloader': { kind, url },
        'stuck-list': { where: { minAge: '2s', complete: false } },
      }).filter(({ type }) => type !== 'debug'),
    );
    await home.client.waitFor(stuck, ({ addedAt }) => Date.now() - Date.parse(addedAt) > 2000);
    await click('stuck-go');
    expect(await home.red.next('stuck-out')).toMatchObject({ senderId: '1', payload: 'Paused 1 torrent.' });
    await home.client.waitFor(stuck, ({ state }) => state === 'paused');
    expect((await home.client.find(finished)).state).toBe('seeding');
  });

  it('cleans up after a click in the sidebar and undoes it, with no person set up', async () => {
    await home.runExample('Clean up with approval', {
      'steward-hub': { people: undefined },
      'clean-list': { where: { minRatio: 0, complete: true } },
    });
    const film = await home.client.put({ name: 'Seeded [enough]', finished: true });
    await click('clean-go');
    const plan = await pendingPlan();
    expect(plan.items).toMatchObject([{ name: 'Seeded (enough)', facts: { en: '40 kB, ratio 0.00' } }]);
    expect((await decide(plan, 'true')).status).toBe(400);
    expect(await home.client.find(film)).toBeDefined();
    expect((await decide(plan, true)).json.status).toBe('done');
    expect((await home.red.next('clean-done')).payload).toMatchObject([{ id: film.id }]);
    expect((await decide(plan, true)).json.code).toBe('not_pending');
    await home.client.waitFor(film, ({ state }) => state === 'paused');
    await click('clean-undo');
    expect((await home.red.next('clean-restored')).result.summary).toBe('Restored 1 item (40 kB).');
    await home.client.waitFor(film, ({ state }) => state === 'seeding');
    expect(home.client.hasFiles(film)).toBe(true);
  });

  it('holds a message for a device until it is approved, also over a kill', async () => {
    await home.runExample('Any device behind confirm');
    await click('device-go');
    await decide(await pendingPlan(), false);
    expect((await home.red.next('device-kept')).result.status).toBe('denied');
    await click('device-go');
    const plan = await pendingPlan();
    expect(plan.question.en).toBe('Switch the NAS off?');
    await home.red.restart();
    expect(home.red.unread('device-done')).toEqual([]);
    await decide(plan, true);
    expect(await home.red.next('device-done')).toMatchObject({
      topic: 'the NAS',
      payload: 'off',
      result: { status: 'done' },
    });
  });

  it('answers commands and calls a tool', async () => {
    await home.runExample('Commands and tools');
    const { id } = await home.client.put({ name: 'Listed', finished: true });
    await click('tools-list');
    expect((await home.red.next('tools-out')).payload).toBe(
      `Found 1 torrent (40 kB).\n${id.slice(0, 8)} Listed: seeding, 100%, 40 kB`,
    );
    await click('tools-go');
    expect((await home.red.next('tools-totals')).payload).toMatchObject([
      { downloader: 'nas', total: 1, states: { seeding: 1 } },
    ]);
  });
});
