import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { CLIENTS, startDaemon } from '../../scripts/rig/daemon.ts';
import { answering, MAGNET, rss, serve } from '../connectors/fixtures.js';
import { withFeeds } from '../features/feeds/with-feeds.js';
import { add as addNode } from '../palette/flows/flow-nodes.js';
import { closing } from '../support/closing.js';
import { settingsFor } from '../support/household.js';
import { describeWith } from '../support/programs.js';
import { serveJson } from '../support/site-stand-ins.js';
import { startCappedNodeRed } from './support/capped-node-red.js';
import { addDrive } from './support/drive.js';
import { begin, OWNER, refused, startHouse, times } from './support/house.js';
import { addIndexer } from './support/indexer.js';
import { area } from './support/manual.js';
import { resultAfter } from './support/timers.js';
import { manyFiles, ofSize, oneFile, treeOfFiles } from './support/torrents.js';

const add = (sim, file, more) => sim.begin('torrent_add', { file: file.toString('base64'), ...more });

/** Checks that the torrent which `make` gives is refused just past `most`, and that at it a quota learns its size. */
async function expectLimit(most, make) {
  const sim = await startHouse({ settings: { quotas: [{ name: 'tiny', maxItem: 1 }] } });
  expect(await add(sim, make(most + 1))).toMatchObject(refused('bad_torrent'));
  expect(await add(sim, make(most), { quota: 'tiny' })).toMatchObject(refused('too_big'));
  expect(sim.client.writes).toEqual([]);
}

/** Runs a test on a hub whose feed and links lead to a server that `answer` speaks for. */
const withSite = (answer, test) =>
  withFeeds({ a: {} }, ({ sim, site }) => {
    site.answer = (request, response) => (answer(new URL(request.url, site.url), response), true);
    return test({
      sim,
      site,
      poll: () => begin(sim, 'rss_trigger', {}),
      addLink: () => begin(sim, 'torrent_add', { link: `${site.url}/link` }),
    });
  });

area('Adding', {
  async Quota() {
    const sim = await startHouse({ settings: { quotas: [{ name: 'usual' }] } });
    const addOf = (bytes) => add(sim, oneFile(`${bytes} bytes`, { bytes }), { quota: 'usual' });
    expect(await addOf(20e9 + 1)).toMatchObject(refused('too_big'));
    expect((await addOf(20e9)).status).toBe('done');
    expect(await addOf(10e9 + 1)).toMatchObject(refused('quota_full'));
    expect((await addOf(10e9)).status).toBe('done');
    expect(sim.client.writes).toHaveLength(2);
  },

  'A .torrent': {
    async bytes() {
      await expectLimit(20e6, (bytes) => ofSize('Film', bytes));
      const sim = await startHouse();
      // Base64 counts in threes, so the argument's own limit lies one byte further.
      expect(await add(sim, ofSize('Film', 20e6 + 2))).toMatchObject(refused('bad_arguments'));
      const linkTo = async (bytes) => ({ link: (await answering(200, ofSize('Film', bytes))).url });
      expect((await sim.begin('torrent_add', await linkTo(20e6 + 1))).code).toBe('too_large');
      expect(sim.client.writes).toEqual([]);
      expect((await sim.begin('torrent_add', await linkTo(20e6))).status).toBe('done');
    },
    levels: () => expectLimit(100, (n) => oneFile('Film', { beside: 'l'.repeat(n - 1) + 'e'.repeat(n - 1) })),
    values: () => expectLimit(700_000, (n) => oneFile('Film', { beside: `l${'0:'.repeat(n - 7)}e` })),
    dictionaries: () => expectLimit(110_000, (n) => oneFile('Film', { beside: `l${'de'.repeat(n - 2)}e` })),
  },

  "A .torrent's paths": {
    parts: () => expectLimit(100, (n) => manyFiles('Deep', 1, () => times(n, () => 'a'))),
    // Each of the 11,000 files has 9 folders of its own.
    number: () =>
      expectLimit(0, (extra) =>
        manyFiles('A', 11_000 + extra, (n) => (n < 11_000 ? [n.toString(36), ...times(9, String)] : ['last'])),
      ),
    async bytes() {
      const folders = times(90, () => 'a'.repeat(200));
      const sim = await startHouse();
      expect(await add(sim, treeOfFiles('Tree', 54_000, folders))).toMatchObject(refused('bad_torrent'));
      // With the torrent's name and a slash, each path has 200 bytes.
      const pathOf = (extra) => (n) => [String(n).padEnd(n === 0 ? 198 + extra : 198, 'x')];
      await expectLimit(0, (extra) => manyFiles('A', 60_000, pathOf(extra)));
    },
  },

  async 'A link or magnet'() {
    const sim = await startHouse();
    const site = await serve((_request, response) => response.end(oneFile('Film')));
    // What follows a # is not sent, so the server's own limit on a request does not come first.
    const links = (length) => [`${MAGNET}&x.pe=`, `${site.url}/#`].map((start) => start.padEnd(length, 'x'));
    for (const link of links(64_001))
      expect(await sim.call('torrent_add', { link })).toMatchObject(refused('bad_arguments'));
    expect([sim.client.writes, site.requests]).toEqual([[], []]);
    for (const link of links(64_000)) expect((await sim.call('torrent_add', { link })).status).toBe('done');
  },

  async Labels() {
    const sim = await startHouse();
    const labels = (n, length) => ({ labels: times(n, (at) => String(at).padEnd(length, 'x')) });
    for (const past of [labels(21, 100), labels(20, 101)])
      expect(await add(sim, oneFile('Film'), past)).toMatchObject(refused('bad_arguments'));
    expect(sim.client.writes).toEqual([]);
    expect((await add(sim, oneFile('Film'), labels(20, 100))).data).toMatchObject([labels(20, 100)]);
  },

  'Fetching a link or a feed': {
    time: () =>
      withSite(
        () => {},
        async ({ sim, site, poll, addLink }) => {
          for (const fetch of [poll, addLink]) {
            let answer;
            site.requests.length = 0;
            const start = () => void fetch().then((ended) => (answer = ended));
            const waiting = { start, isWaiting: () => site.requests.length > 0, result: () => answer };
            expect((await resultAfter(30_000, waiting)).code).toBe('timeout');
          }
          expect(sim.client.writes).toEqual([]);
        },
      ),

    redirects() {
      let redirects = 9;
      const answer = ({ pathname, searchParams }, response) => {
        const hop = Number(searchParams.get('hop'));
        if (hop < redirects) response.writeHead(302, { location: `${pathname}?hop=${hop + 1}` }).end();
        else response.end(pathname === '/link' ? oneFile('Film') : rss());
      };
      return withSite(answer, async ({ sim, poll, addLink }) => {
        for (const fetch of [poll, addLink]) expect((await sim.finish(fetch())).code).toBe('too_many_redirects');
        expect(sim.client.writes).toEqual([]);
        redirects = 8;
        for (const fetch of [poll, addLink]) expect((await sim.finish(fetch())).status).toBe('done');
      });
    },
  },

  'Release ids and drive ids remembered': {
    async releases() {
      const sim = await startHouse();
      const indexer = await addIndexer(sim, 100);
      indexer.listings[1].torrent = { file: oneFile('Film'), sizeBytes: 1 };
      const search = async (limit) => (await sim.begin('release_search', { query: '', limit })).data;
      const [oldest, next] = await search(100);
      for (let n = 1; n < 50; n += 1) await search(100);
      await search(1);
      expect(await sim.call('torrent_add', { release: oldest.id })).toMatchObject(refused('unknown_release'));
      expect(sim.client.writes).toEqual([]);
      expect((await sim.call('torrent_add', { release: next.id })).status).toBe('done');
    },

    async 'items of a drive'() {
      const sim = await startHouse();
      let found = 20;
      const entries = () => times(found, (n) => ({ name: `Film ${n}`, parent: '/cloud/films', size: 1 }));
      const server = await closing(
        serveJson(({ url }) => [
          200,
          { code: 200, data: { content: url.pathname.endsWith('search') ? entries() : [] } },
        ]),
      );
      addDrive(sim, server.url);
      const search = async () => (await sim.begin('drive_search', { query: 'film' }, OWNER)).data;
      const shown = [];
      while (shown.length < 5001) {
        found = Math.min(100, 5001 - shown.length);
        shown.push(...(await search()));
      }
      const copies = () => server.requests.filter(({ url }) => url.pathname.endsWith('copy'));
      expect(await sim.call('drive_save', { id: shown[0].id }, OWNER)).toMatchObject(refused('unknown_item'));
      expect(copies()).toEqual([]);
      expect((await sim.call('drive_save', { id: shown[1].id }, OWNER)).status).toBe('done');
      expect(copies()).toHaveLength(1);
    },
  },

  async "Files measured in a quota's folder"() {
    const folder = fs.mkdtempSync(path.join(fs.existsSync('/dev/shm') ? '/dev/shm' : os.tmpdir(), 'steward-files-'));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    // Links to a few files of one byte, which take no room.
    for (let n = 0; n < 200_001; n += 1) {
      if (n % 1000 === 0) fs.writeFileSync(`${folder}/${n}`, 'x');
      else fs.linkSync(`${folder}/${n - (n % 1000)}`, `${folder}/${n}`);
    }
    const sim = await startHouse({
      settings: { quotas: [{ name: 'films', folder: '/data/films' }] },
      downloaders: { nas: { paths: [{ remote: '/data/films', local: folder }] } },
    });
    expect((await sim.begin('quota_status', {})).data).toMatchObject([{ otherBytes: 200_000 }]);
  },
});

describeWith(CLIENTS.transmission, 'A .torrent in Node-RED', () => {
  it('refuses a huge one, as a file and from a link, and adds one of 100,000 files', async () => {
    const daemon = await startDaemon({ kind: 'transmission' });
    onTestFinished(() => daemon.stop());
    const red = await startCappedNodeRed([
      { id: 'hub', type: 'steward-hub', name: 'home' },
      { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...settingsFor(daemon, { timeout: '2m' }) },
      addNode({ paused: true }),
    ]);
    const huge = [
      manyFiles('Huge', 410_000, (n) => [String(n).padStart(16, '0')]),
      oneFile('Empty', { beside: `l${'de'.repeat(2_000_001)}e` }),
    ];
    for (const file of huge) {
      for (const payload of [file, (await answering(200, file)).url])
        expect(await red.resultOf('add', { payload })).toMatchObject(refused('bad_torrent'));
    }
    const large = manyFiles('Large', 100_000, (n) => [`Folder ${n % 300}`, `${n}.flac`.padStart(100, 'A long name ')]);
    const { status, summary } = await red.resultOf('add', { payload: large });
    expect(status, summary).toBe('done');
  });
});
