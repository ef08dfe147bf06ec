// What an owner asks of an agent, written once for every door that an agent can come in by.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { DAY } from '../../nodes/lib/units.ts';
import { Journal } from '../../nodes/core/journal/journal.ts';
import { bencode, makeTorrent, orderFor, writeContents } from '../../scripts/rig/torrents.ts';
import { PASSKEY, startFeedServer } from './feed-server.js';
import { until } from './node-red.js';
import { startSite } from './site-stand-ins.js';

const PIECE = 32 * 1024;
const SIZE = 4 * PIECE;

/** Two names of one local server serve as two trackers. */
const [ALPHA, BETA] = ['localhost', '127.0.0.1'];

/** Each job's filter has a torrent that meets all but one of its conditions, for every condition. */
const TORRENTS = {
  'Old and stuck': { site: ALPHA, days: 8, pieces: 1 },
  'New and slow': { site: ALPHA, days: 6, pieces: 3 },
  'Stuck elsewhere': { site: BETA, days: 30, pieces: 2 },
  'Seeded enough': { site: ALPHA, days: 100, pieces: 4, ratio: 6 },
  'Low ratio': { site: BETA, days: 100, pieces: 4, ratio: 4 },
  'Seeded briefly': { site: BETA, days: 80, pieces: 4, ratio: 9 },
};

/** Adds a torrent with a past: Transmission takes its age, upload and seeding time from a resume file. */
async function putAged(home, tracker, name, { site, days, pieces, ratio = 0 }) {
  const announce = `http://${site}:${new URL(tracker.url).port}/announce?passkey=${PASSKEY}`;
  const torrent = makeTorrent({ name, size: SIZE, announce });
  const kept = Buffer.from(torrent.contents.get(name)).fill(0, pieces * PIECE);
  writeContents({ contents: new Map([[name, kept]]) }, home.daemon.dataDir);
  const resume = bencode({
    'added-date': Math.floor((Date.now() - days * DAY) / 1000),
    'seeding-time-seconds': ratio && (days * DAY) / 1000,
    downloaded: pieces * PIECE,
    uploaded: ratio * SIZE,
  });
  // Version 3 names the file one way, and version 4 another.
  for (const file of [`${name}.${torrent.id.slice(0, 16)}`, torrent.id])
    fs.writeFileSync(path.join(home.daemon.dataDir, '../resume', `${file}.resume`), resume);
  await home.client.adapter.add(orderFor(torrent));
  const state = pieces === 4 ? 'seeding' : 'downloading';
  await home.client.waitFor(torrent, (entry) => entry.state === state && entry.progress === pieces / 4);
  return torrent;
}

/** Leaves a hub the daily samples of a disk that loses 10 GB a day, and has 50 GB left. */
function rememberFillingDisk(folder) {
  const journal = new Journal(folder);
  // Tomorrow's is there in case midnight passes during the test.
  const samples = [3, 2, 1, 0, -1].map((ago) => ({
    day: new Date(Date.now() - ago * DAY).toISOString().slice(0, 10),
    usedBytes: (100 - 10 * ago) * 1e9,
    freeBytes: (50 + 10 * ago) * 1e9,
  }));
  journal.commit(['samples', 'downloader/nas', samples]);
  journal.close();
}

/**
 * Declares the tests in a household on Transmission. `door.nodes()` gives two agents: `operator`, which also has
 * torrent_delete, and `assistant`. `door.driver(id)` resolves with an object whose `call(tool, args)` resolves with the
 * answer as that agent saw it.
 */
export function fiveJobs(home, door) {
  const torrents = {};
  const answers = [];
  let tracker;
  let sites = [];

  const agent = async (id) => {
    const driver = await door.driver(id);
    return async (tool, args = {}) => {
      answers.push(await driver.call(tool, args));
      return answers.at(-1);
    };
  };
  const namesOf = ({ data }) => data.map(({ name }) => name);
  const idsOf = ({ data }) => data.map(({ id }) => id);
  const item = (title) => ({ title, torrent: makeTorrent({ name: title, size: 1000 }) });

  /** Proposes, sees that nothing has happened, has the owner approve, and resolves with the prompt and the outcome. */
  async function withApproval(call, tool, args, isUntouched = () => true) {
    home.proxy.requests.length = 0;
    const { status, planId } = await call(tool, args);
    expect(status).toBe('pending');
    const { prompt, payload } = await home.prompt((msg) => msg.prompt.planId === planId);
    expect(await call('plan_status', { planId })).toMatchObject({ status: 'pending' });
    expect([home.writes(), isUntouched()]).toEqual([[], true]);
    await home.say('1', `/confirm ${prompt.code}`);
    const outcome = await call('plan_status', { planId });
    expect(JSON.stringify(answers)).not.toContain(prompt.code);
    return { prompt: payload, outcome };
  }

  beforeAll(async () => {
    tracker = await startFeedServer();
    tracker.answer = ({ url }, response) =>
      /^\/(announce|scrape)/.test(url) && response.end(bencode({ interval: 1800, peers: '', files: {} }));
    tracker.items = { alpha: [item('Holiday [Free]'), item('Costly Film')], beta: [item('Elsewhere [Free]')] };
    const feeds = Object.keys(tracker.items).map((site) => ({
      id: `${site}-feed`,
      type: 'steward-rss-trigger',
      hub: 'hub',
      name: `${site} free-leech`,
      every: '0',
      firstRun: 'emit',
      freeleech: true,
      credentials: { url: tracker.feedUrl(site) },
      wires: [['release']],
    }));
    sites = await Promise.all([
      startSite('mteam', { uploaded: 900e9, downloaded: 300e9 }),
      startSite('gazelle', { uploaded: 200e9, downloaded: 40e9 }),
    ]);
    const accounts = [sites[0].node('alpha', { trackers: ALPHA }), sites[1].node('beta', { trackers: BETA })];
    const name = `jobs-${randomBytes(4).toString('hex')}`;
    rememberFillingDisk(home.red.stateFile(name, ''));
    await home.deploy([...feeds, ...accounts, ...door.nodes()], { hub: { name } });
    for (const [title, past] of Object.entries(TORRENTS)) torrents[title] = await putAged(home, tracker, title, past);
  });
  afterAll(() => Promise.all([tracker, ...sites].map((server) => server?.close())));
  afterEach(() => {
    const keys = sites.flatMap(({ apiKey, passkey }) => [apiKey, passkey]);
    for (const secret of [...keys, PASSKEY, home.daemon.dataDir, home.daemon.password])
      expect(JSON.stringify(answers)).not.toContain(secret);
  });

  it('lists what is downloading, by progress', async () => {
    const call = await agent('assistant');
    const { data } = await call('torrent_list', { where: { state: 'downloading' }, sortBy: '-progress' });
    expect(data).toMatchObject([
      { name: 'New and slow', progress: 0.75 },
      { name: 'Stuck elsewhere', progress: 0.5 },
      { name: 'Old and stuck', progress: 0.25 },
    ]);
  });

  it("pauses one site's torrents that are over 7 days old and unfinished", async () => {
    const call = await agent('operator');
    const found = await call('torrent_list', { where: { site: ALPHA, minAge: '7d', complete: false } });
    expect(namesOf(found)).toEqual(['Old and stuck']);
    const { outcome } = await withApproval(call, 'torrent_pause', { ids: idsOf(found) });
    expect(outcome).toMatchObject({ status: 'done', summary: 'Paused 1 torrent.' });
    await home.client.waitFor(torrents['Old and stuck'], ({ state }) => state === 'paused');
    expect((await home.client.list()).filter(({ state }) => state === 'paused')).toHaveLength(1);
  });

  it("polls one site's free-leech feed now, and an assistant says why an item was not taken", async () => {
    const call = await agent('operator');
    const feed = namesOf(await call('feed_list')).find((name) => name.includes('alpha'));
    const polls = () =>
      tracker.requests.map((request) => request.path).filter((route) => route.slice(1) in tracker.items);
    const { outcome } = await withApproval(call, 'rss_trigger', { feed }, () => polls().length === 0);
    expect([outcome.status, polls()]).toEqual(['done', ['/alpha']]);
    expect((await home.red.next('release')).payload.title).toBe('Holiday [Free]');

    const ask = await agent('assistant');
    expect((await ask('feed_explain', { title: 'costly' })).data).toMatchObject([
      { verdict: 'dropped', rule: 'freeleech', reason: expect.stringContaining('free-leech') },
    ]);
  });

  it('compares upload and ratio on two sites', async () => {
    const call = await agent('assistant');
    const figures = [];
    for (const { site } of (await call('site_list')).data) figures.push(...(await call('site_info', { site })).data);
    expect(figures).toMatchObject([
      { site: 'alpha', source: 'api', uploadedBytes: 900e9, ratio: 3 },
      { site: 'beta', source: 'api', uploadedBytes: 200e9, ratio: 5 },
    ]);
  });

  it('deletes, with files, what has a ratio over 5 and 90 days of seeding, which an assistant can only draft', async () => {
    const [call, ask] = [await agent('operator'), await agent('assistant')];
    const found = await call('torrent_list', { where: { minRatio: 5, minSeedTime: '90d' } });
    expect(namesOf(found)).toEqual(['Seeded enough']);
    const args = { ids: idsOf(found), deleteFiles: true };
    expect(namesOf(await ask('plan_draft', { tool: 'torrent_delete', args }))).toEqual(['Seeded enough']);
    expect((await ask('torrent_delete', args)).status).toBe('refused');

    const { 'Seeded enough': gone, ...rest } = torrents;
    const { prompt, outcome } = await withApproval(call, 'torrent_delete', args, () => home.client.hasFiles(gone));
    expect(prompt).toContain('and its files?\n1. Seeded enough: 131 kB, ratio 6.00');
    expect(outcome.status).toBe('done');
    await until(() => !home.client.hasFiles(gone));
    expect((await home.client.list()).map(({ name }) => name).sort()).toEqual(Object.keys(rest).sort());
    expect(Object.values(rest).every((torrent) => home.client.hasFiles(torrent))).toBe(true);
  });

  it('has an assistant say when the disk will be full', async () => {
    const { summary, data } = await (await agent('assistant'))('disk_forecast');
    expect(data).toMatchObject([{ name: 'nas', bytesPerDay: 1e10 }]);
    expect(summary).toContain(`nas will be full by ${data[0].fullOn}`);
  });
}
