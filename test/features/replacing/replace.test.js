import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ArrServer } from '../../../nodes/connectors/arr/server.ts';
import { converse } from '../../../nodes/doors/chat/conversation.ts';
import { arr } from '../../../nodes/features/arr/index.ts';
import { Fault } from '../../../nodes/lib/fault.ts';
import { verbatim } from '../../../nodes/locales/text.ts';
import { startArr } from '../../support/arr-stand-in.js';
import { idFor } from '../../support/fake-client.js';
import { OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { simulate } from '../../support/simulation.js';

let sonarr, radarr;
beforeAll(async () => ([sonarr, radarr] = await Promise.all([startArr('sonarr'), startArr('radarr')])));
afterAll(() => Promise.all([sonarr.close(), radarr.close()]));

const DEAD = { state: 'downloading', complete: false, progress: 0.1, remainingBytes: 9e8, ratio: 0 };
const isDelete = ({ method }) => method === 'DELETE';
const codesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ name, code }) => [name, code]));

async function start(settings = {}, options = {}) {
  for (const each of [sonarr, radarr]) each.reset();
  const onStart = (hub) => {
    const { arrQueues } = hub.features.use(arr);
    for (const each of [sonarr, radarr]) arrQueues.add(new ArrServer({ name: each.kind, ...each }, arrQueues.closing));
  };
  // The fake clock runs on while a real request is under way, so a plan must outlast that.
  const sim = await simulate({ settings: { people: [OWNER], approvalTtl: '1d', ...settings }, onStart, ...options });
  onTestFinished(() => sim.close());
  return Object.assign(sim, {
    /** A dead download in the client, which a server has grabbed. */
    grabbed(name, { on = sonarr, fields, ...how } = {}) {
      const id = sim.client.put({ name, ...(how.finished ? {} : DEAD), ...fields });
      return { id, rows: on.grab({ id: fields?.otherId ?? id, name }, how) };
    },
    ask: (...names) => sim.call('release_replace', { ids: names.map(idFor) }),
    prompt: () => sim.said.findLast(({ prompt }) => prompt).text,
    async approve({ planId }, more = '') {
      await sim.say('1', `/confirm ${sim.codeFor(planId)}${more}`);
      return sim.finish(until(() => sim.outcomes.find((outcome) => outcome.planId === planId)));
    },
    replace: async (...names) => sim.approve(await sim.ask(...names)),
    names: () => [...sim.client.torrents.values()].map(({ name }) => name),
  });
}

it('blocklists, removes and searches once for each grab, in that order, and only after approval', async () => {
  const sim = await start();
  const episode = sim.grabbed('Episode');
  const double = sim.grabbed('Double', { episodes: 2 });
  const pack = sim.grabbed('Pack', { episodes: 10 });
  const film = sim.grabbed('Film', { on: radarr, fields: { otherId: idFor('its other hash') } });
  sim.grabbed('Healthy');
  const plan = await sim.ask('Episode', 'Double', 'Pack', 'Film');
  expect(sim.prompt()).toContain('Blocklist 4 releases and search again. Delete 4 torrents (4 GB) and their files?');
  expect([...sonarr.writes(), ...radarr.writes(), ...sim.client.writes]).toEqual([]);

  const atRemoval = [];
  sim.client.before = (method) =>
    void (method === 'remove' && atRemoval.push([sonarr.blocklist.length, sonarr.searches.length]));
  expect(await sim.approve(plan)).toMatchObject({
    status: 'done',
    summary: 'Blocklisted 4 releases and started the search. Deleted 4 torrents (4 GB) and their files.',
  });
  expect(atRemoval).toEqual([[3, 0]]);
  expect(sonarr.requests.filter(isDelete)).toHaveLength(3);
  expect(new Set(sonarr.searches)).toEqual(
    new Set([
      { name: 'EpisodeSearch', episodeIds: [episode.rows[0].episodeId] },
      { name: 'EpisodeSearch', episodeIds: double.rows.map(({ episodeId }) => episodeId) },
      { name: 'SeasonSearch', seriesId: pack.rows[0].seriesId, seasonNumber: 2 },
    ]),
  );
  expect(radarr.searches).toEqual([{ name: 'MoviesSearch', movieIds: [film.rows[0].movieId] }]);
  expect([...sonarr.erased, ...radarr.erased]).toEqual([]);
  expect(sim.names()).toEqual(['Healthy']);
});

it('searches once for two grabs of one film, and blocklists once for a torrent on two downloaders', async () => {
  const sim = await start({}, { downloaders: { nas: {}, box: {} } });
  const [first, second] = ['First', 'Second'].map((name) => sim.grabbed(name, { on: radarr }));
  second.rows[0].movieId = first.rows[0].movieId;
  sim.clients.box.put({ name: 'First', path: '/box/First', ...DEAD });
  expect((await sim.replace('First', 'Second')).status).toBe('done');
  expect(radarr).toMatchObject({ blocklist: [first.id, second.id], searches: [{ name: 'MoviesSearch' }] });
  expect(sim.clients.box.torrents.size).toBe(0);
});

it('leaves alone, also in the queue, what a guard spares or no server grabbed', async () => {
  const sim = await start({ protectLabels: ['keep'], privateSeedTime: '3d' });
  const dead = sim.grabbed('Dead');
  sim.grabbed('Kept', { fields: { labels: ['keep'] } });
  sim.grabbed('Owing', { finished: true, fields: { private: true } });
  sim.grabbed('Unknown', { isUnknown: true });
  sim.grabbed('By hand', { byHand: true });
  sim.grabbed('Twin', { finished: true, fields: DEAD });
  sim.client.put({ name: 'Own', ...DEAD });
  const spared = {
    Kept: 'protected',
    Owing: 'owes_seed_time',
    Unknown: 'not_grabbed',
    'By hand': 'not_grabbed',
    Twin: 'finished_elsewhere',
    Own: 'not_in_arr_queue',
  };
  const nothing = await sim.ask(...Object.keys(spared));
  expect([nothing.status, codesOf(nothing)]).toEqual(['refused', spared]);
  const outcome = await sim.replace('Dead', ...Object.keys(spared));
  expect([outcome.status, codesOf(outcome), outcome.skipped.length]).toEqual(['partial', spared, 6]);
  expect(sonarr.requests.filter(isDelete)).toHaveLength(1);
  expect(sonarr.blocklist).toEqual([dead.id]);
  expect(sim.names()).toEqual(Object.keys(spared));
});

it('keeps the files that a skipped torrent shares', async () => {
  const sim = await start();
  sim.grabbed('Dead');
  sim.client.put({ name: 'Cross-seed', path: '/data/Dead' });
  await sim.replace('Dead', 'Cross-seed');
  expect(sim.client.writes).toMatchObject([{ method: 'remove', ids: [idFor('Dead')], deleteFiles: false }]);
});

it('checks again at approval, and leaves out what the approver says', async () => {
  const sim = await start({ protectLabels: ['keep'] });
  const names = ['Dead', 'Left out', 'Kept', 'Finished', 'Imported'];
  const [dead, , kept, finished] = names.map((name) => sim.grabbed(name));
  const plan = await sim.ask(...names);
  sim.client.change(kept.id, { labels: ['keep'] });
  sim.client.change(finished.id, { complete: true, progress: 1, state: 'seeding' });
  sonarr.queue.pop();
  expect(codesOf(await sim.approve(plan, ' except 2'))).toEqual({
    'Left out': 'left_out',
    Kept: 'protected',
    Finished: 'changed',
    Imported: 'not_in_arr_queue',
  });
  expect([sonarr.blocklist, sonarr.searches.length, sim.names()]).toEqual([[dead.id], 1, names.slice(1)]);
});

describe('a finished download', () => {
  it('is replaced after a warning', async () => {
    const sim = await start();
    sim.grabbed('Waiting', { finished: true });
    const plan = await sim.ask('Waiting');
    expect(sim.prompt()).toMatch(/may only be waiting for its import. It is not a dead grab: Waiting/);
    expect((await sim.approve(plan)).status).toBe('done');
  });

  it.each([
    ['QBittorrent', 'paused'],
    ['Transmission', 'seeding'],
  ])('is not blocklisted while the server would erase it: on %s, %s', async (client, state) => {
    const sim = await start();
    sonarr.client = client;
    sim.grabbed('Seeded', { finished: true, hasMetGoal: true, fields: { state } });
    expect(await sim.ask('Seeded')).toMatchObject({ status: 'refused', code: 'arr_would_erase' });
    sonarr.removesFailed = false;
    const plan = await sim.ask('Seeded');
    sonarr.removesFailed = true;
    expect((await sim.approve(plan)).code).toBe('arr_would_erase');
    expect(sonarr.writes()).toEqual([]);
  });
});

it('bins the torrent when the bin is on', async () => {
  const sim = await start({ keepDeleted: '7d' });
  const { id } = sim.grabbed('Dead');
  const plan = await sim.ask('Dead');
  expect(sim.prompt()).toContain('does not take it off the blocklist');
  expect((await sim.approve(plan)).summary).toMatch(/^Blocklisted 1 release and started the search.*undone until/);
  expect([sim.client.torrents.get(id).state, sonarr.searches.length]).toEqual(['paused', 1]);
});

describe('when a step fails', () => {
  it('does nothing while any queue is unknown, at planning and at approval', async () => {
    const sim = await start();
    sim.grabbed('Dead');
    const plan = await sim.ask('Dead');
    radarr.override = () => 'drop';
    const failure = { status: 'failed', code: 'cannot_check', summary: expect.stringContaining('"radarr"') };
    expect(await sim.ask('Dead')).toMatchObject(failure);
    expect(await sim.approve(plan)).toMatchObject(failure);
    expect([...sonarr.writes(), ...sim.client.writes]).toEqual([]);
  });

  it('keeps a torrent that was not blocklisted, and goes on with the others', async () => {
    const sim = await start();
    sim.grabbed('Episode');
    sim.grabbed('Film', { on: radarr });
    sonarr.override = (request) => (isDelete(request) ? [500, ''] : undefined);
    const outcome = await sim.replace('Episode', 'Film');
    expect(outcome).toMatchObject({ status: 'partial', skipped: [{ name: 'Episode', code: 'not_blocklisted' }] });
    expect(await sim.replace('Episode')).toMatchObject({
      status: 'failed',
      summary: expect.stringContaining('HTTP 500'),
    });
    expect([sim.names(), sonarr.searches, radarr.searches.length]).toEqual([['Episode'], [], 1]);
  });

  it('goes on if only the answer to the blocklisting was lost', async () => {
    const sim = await start();
    sim.grabbed('Dead');
    sonarr.override = (request, answer) => (isDelete(request) ? (answer(request), 'drop') : undefined);
    expect((await sim.replace('Dead')).status).toBe('done');
    expect([sim.names(), sonarr.searches.length]).toEqual([[], 1]);
  });

  it('says that it cannot tell if the server goes away then', async () => {
    const sim = await start();
    sim.grabbed('Dead');
    sonarr.override = () => (sonarr.requests.some(isDelete) ? 'drop' : undefined);
    expect(await sim.replace('Dead')).toMatchObject({
      status: 'unknown',
      summary: expect.stringContaining('see in "sonarr" whether it was blocklisted'),
    });
    expect(sim.names()).toEqual(['Dead']);
  });

  it('still searches if the removal fails, and does not say that nothing changed', async () => {
    const sim = await start();
    sim.grabbed('Dead');
    sim.client.before = (method) => {
      if (method === 'remove') throw new Fault('rejected', verbatim('The client refused.'));
    };
    const { status, summary } = await sim.replace('Dead');
    expect(status).toBe('partial');
    expect(summary).toMatch(/^Blocklisted 1 release and started the search. No removal was confirmed: Dead .*refused/);
    expect([sim.names(), sonarr.searches.length]).toEqual([['Dead'], 1]);
  });

  it('names a search that failed, and does not send it twice', async () => {
    const sim = await start();
    sim.grabbed('Dead');
    sonarr.override = ({ method }) => (method === 'POST' ? 'drop' : undefined);
    expect(await sim.replace('Dead')).toMatchObject({
      status: 'partial',
      summary: expect.stringMatching(
        /^Blocklisted 1 release. The search to replace Dead .* start it in "sonarr".*Deleted 1/,
      ),
    });
    expect(sonarr.writes().map(({ method }) => method)).toEqual(['DELETE', 'POST']);
  });

  it.each([
    ['before the blocklisting', 'DELETE', false, 'failed', /0 of 1.*Nothing was blocklisted/],
    ['after the blocklisting', 'DELETE', true, 'partial', /0 of 1.*search may not have started.*: Dead/],
    ['at the search', 'POST', false, 'partial', /1 of 1.*search may not have started.*: Dead/],
  ])('reports a kill %s, and does no more', async (_when, method, arrives, status, summary) => {
    const sim = await start();
    sim.grabbed('Dead');
    const { planId } = await sim.ask('Dead');
    let isCut = false;
    sonarr.override = (request, answer) => {
      if (request.method !== method) return undefined;
      if (arrives) answer(request);
      isCut = true;
      return new Promise(() => {});
    };
    const confirm = { channel: 'chat', id: '1', kind: 'person' };
    void converse(sim.hub, { door: 'chat', node: 'chat', sender: confirm, text: `/confirm ${sim.codeFor(planId)}` });
    await sim.finish(until(() => isCut));
    const writes = () => [sonarr.writes().length, sim.client.writes.length];
    const before = writes();
    await sim.crash();
    expect(await sim.finish(until(() => sim.outcomes[0]))).toMatchObject({
      status,
      summary: expect.stringMatching(summary),
    });
    expect(writes()).toEqual(before);
  });
});
