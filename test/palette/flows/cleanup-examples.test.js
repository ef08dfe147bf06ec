import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { startTracker, TRACKER_PASSKEY } from '../../../scripts/rig/tracker.ts';
import { describeHousehold, settingsFor } from '../../support/household.js';
import { until } from '../../support/node-red.js';

const HOUR = 3600;
const DAY = 24 * HOUR;
const SIZE = 40_000;

/** Where a client keeps a torrent's history while it is down, and the keys in that file. */
const HISTORY = {
  qbittorrent: { file: 'qBittorrent/data/BT_backup/%.fastresume', seeded: 'finished_time', uploaded: 'total_uploaded' },
  transmission: { file: 'resume/%.resume', seeded: 'seeding-time-seconds', uploaded: 'uploaded' },
};

describeHousehold(
  'the clean-up examples',
  (home) => {
    const click = (id) => home.red.request(`inject/${id}`, { body: {} });
    const plans = async () => (await home.red.request('steward/plans')).json;
    const namesOf = (items) => items.map(({ name }) => name).sort();
    const put = (name, more) => home.client.put({ name, finished: true, ...more });
    const newFolder = (name) => fs.mkdtempSync(path.join(home.daemon.dataDir, `${name}-`));

    /** The example as it ships, with a chat beside it. `hosts` are what a user enters for its trackers. */
    async function run(example, { downloader, hosts = {} } = {}) {
      const changes = {
        // The tests click, whatever the hour.
        inject: { crontab: '' },
        'steward-hub': { name: `home-${Date.now()}` },
        'steward-downloader': settingsFor(home.daemon, downloader),
      };
      const text = JSON.stringify(readExample(example, changes).filter(({ type }) => type !== 'debug'));
      const nodes = JSON.parse(text, (_key, value) => (typeof value === 'string' && hosts[value]) || value);
      const chat = {
        id: 'chat',
        type: 'steward-chat',
        hub: 'steward-example-hub',
        channel: 'chat',
        wires: [['said'], []],
      };
      await home.red.deployAnew([...nodes, chat]);
    }
    async function ask(id) {
      await click(id);
      const { prompt, payload } = await home.prompt();
      const plan = (await plans()).find((each) => each.id === prompt.planId);
      return { ...plan, text: payload, confirm: (more = '') => home.say('1', `/confirm ${prompt.code}${more}`) };
    }
    async function tracker(usual) {
      const started = await startTracker(usual);
      onTestFinished(started.close);
      return started;
    }
    /** Restarts the client, with these seed times and ratios in its own records. */
    const backdate = (histories) =>
      home.daemon.restart(() => {
        const { file, ...keys } = HISTORY[home.kind];
        for (const [{ id }, seeded, ratio] of histories) {
          const place = path.join(home.daemon.dataDir, '..', file.replace('%', id));
          let record = fs.readFileSync(place, 'latin1');
          for (const [key, value] of [
            [keys.seeded, seeded],
            [keys.uploaded, ratio * SIZE],
          ])
            record = record.replace(new RegExp(`(\\d:${key}i)\\d+`), (_all, start) => start + value);
          fs.writeFileSync(place, record, 'latin1');
        }
      });

    it('cleans up by tracker at night, with one plan for the morning that can be cut down and undone', async () => {
      await home.client.clear();
      const { announce } = await tracker();
      const other = announce.replace('127.0.0.1', 'localhost');
      const histories = await Promise.all(
        [
          ['A good ratio', 4 * DAY, 3, { announce }],
          ['B two weeks', 15 * DAY, 0, { announce }],
          ['C a month elsewhere', 31 * DAY, 0, { announce: other }],
          ['Neither', 13 * DAY, 1, { announce }],
          ['Under 72 hours', 71 * HOUR, 9, { announce }],
          ['Tagged', 99 * DAY, 9, { announce, labels: ['keep'] }],
          ['Too soon elsewhere', 15 * DAY, 9, { announce: other }],
          ['No tracker', 99 * DAY, 9, {}],
        ].map(async ([name, seeded, ratio, more]) => [await put(name, more), seeded, ratio]),
      );
      await backdate(histories);
      for (const [torrent] of histories) await home.client.waitFor(torrent, ({ state }) => state === 'seeding');
      await run('Nightly clean-up by tracker', {
        hosts: { 'tracker.example': '127.0.0.1', 'other.example': 'localhost' },
      });

      const lastNight = await ask('nightly-go');
      const plan = await ask('nightly-go');
      expect((await plans()).map(({ id }) => id)).toEqual([plan.id]);
      expect(plan.expiresInMs).toBeGreaterThan(11 * HOUR * 1000);
      const rest = 'seeded for at least 72h, not (has label keep)';
      expect(Object.fromEntries(plan.items.map(({ name, reason }) => [name, reason.en]))).toEqual({
        'A good ratio': `site is 127.0.0.1, ratio at least 2, ${rest}`,
        'B two weeks': `site is 127.0.0.1, seeded for at least 14d, ${rest}`,
        'C a month elsewhere': `site is localhost, seeded for at least 30d, ${rest}`,
      });
      expect((await lastNight.confirm()).result.status).toBe('refused');

      await plan.confirm(' except 2');
      const going = namesOf(plan.items.toSpliced(1, 1));
      expect(namesOf((await home.red.next('nightly-done')).payload)).toEqual(going);
      const paused = async () => namesOf((await home.client.list()).filter(({ state }) => state === 'paused'));
      expect(await paused()).toEqual(going);
      expect((await home.say('1', '/undo')).payload).toMatch(/^Restored 2 items/);
      await until(async () => (await paused()).length === 0);
      expect(histories.every(([torrent]) => home.client.hasFiles(torrent))).toBe(true);
    });

    it('removes what a tracker has disowned, unless it has taken it back by the morning', async () => {
      await home.client.clear();
      const site = await tracker();
      const { announce } = site;
      const [gone, back] = await Promise.all(
        ['Gone', 'Back', 'Healthy'].map((name) => put(name, { announce, private: true })),
      );
      async function tell(torrent, failure, unregistered) {
        await until(() => site.announces(torrent.id) > 0);
        site.set(torrent.id, { failure });
        const before = site.announces(torrent.id);
        // A client holds back a forced announce, but not the one after a resume.
        await home.client.adapter.pause([torrent.id]);
        await home.client.waitFor(torrent, ({ state }) => state === 'paused');
        await home.client.adapter.resume([torrent.id]);
        await until(() => site.announces(torrent.id) > before);
        await until(async () => (await listed({ unregistered })).includes(torrent.name));
      }
      const listed = async (where) =>
        namesOf(
          (await home.red.request('steward/hubs/steward-example-hub/tools/torrent_list', { body: { args: { where } } }))
            .json.data,
        );
      const refusing = await tracker({ failure: 'Unregistered torrent or invalid passkey' });
      const passkey = await put('Wrong passkey', { announce: refusing.announce, private: true });
      await home.client.waitFor(passkey, ({ error }) => error?.includes('invalid passkey'));
      await run('Remove unregistered torrents');
      await Promise.all([tell(gone, 'Unregistered torrent', true), tell(back, '该种子还未在本站注册', true)]);

      const plan = await ask('unregistered-go');
      expect(namesOf(plan.items)).toEqual(['Back', 'Gone']);
      expect(plan.text).not.toContain(TRACKER_PASSKEY);
      await tell(back, undefined, false);
      await plan.confirm();
      expect(await home.red.next('unregistered-done')).toMatchObject({
        payload: [{ name: 'Gone', reason: 'unregistered' }],
        result: { skipped: [{ name: 'Back', code: 'no_longer_matches' }] },
      });
    });

    it('tags what has no hard link, and takes the tag off once it has one', async () => {
      await home.client.clear();
      await run('Tag what has no hard link');
      const library = newFolder('library');
      const link = ({ name }) => fs.linkSync(path.join(home.daemon.dataDir, name), path.join(library, name));
      const [imported, later] = await Promise.all([
        put('Imported.mkv'),
        put('Later.mkv'),
        put('Alone.mkv', { labels: ['mine'] }),
      ]);
      await home.client.put({ name: 'Unfinished.mkv' });
      async function night() {
        await click('links-go');
        for (const at of ['links-tagged', 'links-untagged'])
          expect((await home.red.next(at)).result.status).toBe('done');
        return (await home.client.list())
          .flatMap(({ name, labels }) => labels.map((label) => `${name} ${label}`))
          .sort();
      }
      link(imported);
      expect(await night()).toEqual(['Alone.mkv mine', 'Alone.mkv noHL', 'Later.mkv noHL']);
      link(later);
      expect(await night()).toEqual(['Alone.mkv mine', 'Alone.mkv noHL']);
    });

    it('says which setting orphans need, then bins them after approval, and brings them back', async () => {
      await home.client.clear();
      await run('Remove orphaned files');
      await click('orphans-go');
      expect((await home.red.next('orphans-kept')).result.summary).toContain('Fill in Orphan folders');

      const folder = newFolder('downloads');
      const torrents = await Promise.all(['A.mkv', 'B.mkv', 'C.mkv'].map((name) => put(name, { folder })));
      const isThere = (name) => fs.existsSync(path.join(folder, name));
      await run('Remove orphaned files', {
        downloader: { orphanFolders: folder, orphanExclude: '*.srt', orphanAge: '0' },
      });
      await click('orphans-go');
      expect((await home.red.next('orphans-done')).result.summary).toBe('No files were selected.');

      for (const name of ['Leftover.mkv', 'A.srt']) fs.writeFileSync(path.join(folder, name), name);
      await ask('orphans-go');
      const plan = await ask('orphans-go');
      expect(await plans()).toMatchObject([
        { items: [{ name: 'Leftover.mkv', reason: { en: 'no torrent uses it' } }] },
      ]);
      expect(isThere('Leftover.mkv')).toBe(true);
      await plan.confirm();
      expect((await home.red.next('orphans-done')).payload).toMatchObject([{ name: 'Leftover.mkv' }]);
      expect(['Leftover.mkv', 'A.srt', ...torrents.map(({ name }) => name)].filter((name) => !isThere(name))).toEqual([
        'Leftover.mkv',
      ]);
      await home.say('1', '/undo');
      expect(fs.readFileSync(path.join(folder, 'Leftover.mkv'), 'utf8')).toBe('Leftover.mkv');
    });

    it('takes just enough to keep 200 GB free, and counts the bin the next night', async () => {
      await home.client.clear();
      // The machine's own free space is neither known nor steady.
      home.proxy.rewrite = (reply) =>
        reply.replace(/("(?:size-bytes|free_space_on_disk)": ?)\d+/, `$1${200e9 - 1.5 * SIZE}`);
      onTestFinished(() => (home.proxy.rewrite = undefined));
      await run('Keep 200 GB free', { downloader: { url: home.proxy.url } });
      const [linked] = await Promise.all([put('In the library.mkv'), put('Tagged.mkv', { labels: ['keep'] })]);
      fs.linkSync(path.join(home.daemon.dataDir, linked.name), path.join(newFolder('library'), linked.name));
      const old = await Promise.all([put('Old 1.mkv'), put('Old 2.mkv')]);
      // The clients count in seconds.
      const added = await Promise.all(old.map(async (each) => Date.parse((await home.client.find(each)).addedAt)));
      await until(() => Date.now() > Math.max(...added) + 2000);
      await put('New.mkv');

      const plan = await ask('space-go');
      expect(namesOf(plan.items)).toEqual(['Old 1.mkv', 'Old 2.mkv']);
      expect(plan.items[0].reason.en).toContain('to have 200 GB free');
      await plan.confirm();
      expect((await home.red.next('space-done')).payload).toHaveLength(2);
      await click('space-go');
      expect(await home.red.next('space-done')).toMatchObject({ payload: [], result: { status: 'done' } });
      expect(await plans()).toEqual([]);
    });
  },
  ['qbittorrent', 'transmission'],
);
