import path from 'node:path';
import { expect, it } from 'vitest';
import { makeTorrent, writeContents } from '../../../scripts/rig/torrents.ts';
import { describeHousehold, OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { makeCertificates, startHttps } from '../../connectors/downloaders/tls.js';
import { action, add, deleter, list, node } from './flow-nodes.js';

const KID = { name: 'Kid', role: 'family', identities: ['chat:2'], quota: 'kids' };
const AS_KID = { sender: { channel: 'chat', id: '2', kind: 'person' } };

describeHousehold(
  'the other clients',
  (home) => {
    const through = (...route) => home.red.through(...route);
    const confirm = async (asked) => (await home.say('1', `/confirm ${asked.prompt.code}`)).payload;
    /** Its tracker is the daemon's own port, which knows no such page. */
    const tracked = (name, more) => ({ name, finished: true, announce: `${home.daemon.url}/announce`, ...more });

    it('adds, lists, pauses and resumes, over HTTPS with a private certificate', async () => {
      const certificates = makeCertificates();
      const { url } = await startHttps(home.daemon, certificates);
      const switches = ['pause', 'resume'].map((id) => node(id, 'pause', ['changed', 'unchanged'], { action: id }));
      await home.deploy([add(), list(), ...switches], { downloader: { url, ca: certificates.caFile } });
      const torrent = makeTorrent({ name: '电影.mkv', size: 40_000 });
      const { id } = torrent;
      expect((await through('add', { payload: torrent.file }, 'added')).payload).toMatchObject([{ id }]);
      expect((await through('add', { payload: torrent.magnet }, 'unadded')).result.code).toBe('duplicate');
      expect((await through('list', {}, 'listed')).payload).toMatchObject([
        { id, name: '电影.mkv', sizeBytes: 40_000 },
      ]);
      expect((await through('pause', { payload: id }, 'changed')).payload).toMatchObject([{ id, state: 'paused' }]);
      expect((await through('resume', { payload: id }, 'changed')).result.status).toBe('done');
      await home.client.waitFor(torrent, ({ state }) => state === 'downloading');
    });

    it('deletes only what was confirmed, with the files where the client can', async () => {
      const deleteFiles = home.kind === 'deluge';
      await home.deploy([deleter({ deleteFiles })]);
      const [old, other] = await Promise.all(['Old', 'Other'].map((name) => home.client.put({ name, finished: true })));
      await through('delete', { payload: old.id }, 'pending');
      const asked = await home.prompt();
      expect(home.writes()).toEqual([]);
      expect(await confirm(asked)).toBe(`Deleted 1 torrent (40 kB)${deleteFiles ? ' and' : ', keeping'} its files.`);
      expect((await home.client.list()).map(({ id }) => id)).toEqual([other.id]);
      await until(() => home.client.hasFiles(old) !== deleteFiles);
      expect(home.client.hasFiles(other)).toBe(true);
    });

    it("keeps a person's quota and view, also after a restart", async () => {
      const folder = path.join(home.daemon.dataDir, 'kids');
      const hub = { people: [OWNER, KID], quotas: [{ name: 'kids', folder, maxItem: '80 kB', maxTotal: '100 kB' }] };
      await home.deploy([add(), list()], { hub });
      await home.client.put({ name: 'Not theirs' });
      const make = (name, size, format) => makeTorrent({ name, size, format });
      const addAsKid = ({ file }, at) => through('add', { ...AS_KID, payload: file }, at);
      await addAsKid(make('Cartoon', 40_000), 'added');
      // Deluge lists a hybrid under its second hash.
      await addAsKid(make('Song', 40_000, home.kind === 'deluge' ? 'hybrid' : 'v1'), 'added');
      expect((await addAsKid(make('Huge', 90_000), 'unadded')).result.code).toBe('too_big');

      await home.red.restart();
      const theirs = (await through('list', AS_KID, 'listed')).payload.map(({ name, owner }) => `${owner}: ${name}`);
      expect(theirs.toSorted()).toEqual(['Kid: Cartoon', 'Kid: Song']);
      expect((await addAsKid(make('One more', 40_000), 'unadded')).result.code).toBe('quota_full');
      expect((await home.client.list()).filter((entry) => entry.path.startsWith(folder))).toHaveLength(2);
    });

    if (home.kind === 'deluge') {
      it('protects by label and by seed time, and refuses a second label', async () => {
        const hub = { protectLabels: 'keep' };
        await home.deploy([deleter({ deleteFiles: true }), add({ labels: 'one, two' })], { hub });
        const torrents = await Promise.all([
          home.client.put({ name: 'Labelled', finished: true, labels: ['Keep'] }),
          home.client.put(tracked('Private', { private: true })),
        ]);
        const { result } = await through('delete', { payload: torrents.map(({ id }) => id) }, 'kept');
        expect(result.skipped.map(({ code }) => code).toSorted()).toEqual(['owes_seed_time', 'protected']);
        const refused = await through('add', { payload: makeTorrent({ name: 'Two' }).file }, 'unadded');
        expect(refused.result).toMatchObject({ status: 'refused', code: 'unsupported' });
        expect(home.writes()).toEqual([]);
      });
      return;
    }

    it.each([
      ['en', ['cannot delete files', 'has no labels', 'cannot move files', 'free-space floor']],
      ['zh', ['无法删除文件', '不支持标签', '无法移动文件', '最低剩余空间']],
    ])('refuses what it cannot do before anybody is asked (%s)', async (language, sayings) => {
      const nodes = [deleter({ deleteFiles: true }), action('put', 'torrent_add'), action('move', 'torrent_move')];
      await home.deploy(nodes, { hub: { language }, downloader: { minFree: '1 GB' } });
      const { id } = await home.client.put({ name: `Film ${language}`, finished: true });
      const link = makeTorrent({ name: 'New' }).magnet;
      // An agent's write would wait for approval, so a refusal here comes from planning.
      const sender = { channel: 'chat', id: '1', kind: 'agent' };
      // rTorrent has labels, and so is refused for the floor.
      if (home.kind === 'rtorrent') sayings = sayings.with(1, sayings[3]);
      const answers = [
        await through('delete', { payload: id }, 'kept'),
        await through('put', { sender, payload: { link, labels: ['tv'] } }, 'undone'),
        await through('move', { payload: { ids: [id], folder: path.join(home.daemon.dataDir, 'moved') } }, 'undone'),
        await through('put', { sender, payload: { link } }, 'undone'),
      ];
      expect(answers.map(({ result }) => result)).toMatchObject(
        sayings.map((text) => ({ status: 'refused', code: 'unsupported', summary: expect.stringContaining(text) })),
      );
      expect([home.writes(), home.red.unread('said')]).toEqual([[], []]);
    });

    it('warns of seed time that it cannot count, and then asks even under a standing rule', async () => {
      await home.deploy([deleter({ dailyCap: '5' }), add()]);
      const [unsure, trackerless] = await Promise.all([
        home.client.put(tracked('Perhaps private', { private: true })),
        home.client.put({ name: 'No tracker', finished: true }),
      ]);
      expect((await through('delete', { payload: trackerless.id }, 'deleted')).result.status).toBe('done');
      await through('delete', { payload: unsure.id }, 'pending');
      const asked = await home.prompt();
      expect(asked.payload).toContain('may still owe a private tracker seed time');
      expect(await confirm(asked)).toContain('Deleted 1 torrent');
      expect((await home.red.next('deleted')).payload).toMatchObject([{ seededSeconds: null }]);
    });

    it('protects a torrent whose tracker asked for more time than has passed', async () => {
      await home.deploy([deleter(), action('put', 'torrent_add')]);
      const torrent = makeTorrent(tracked('Owed'));
      writeContents(torrent, home.daemon.dataDir);
      await through('put', { payload: { file: torrent.file.toString('base64'), minSeedSeconds: 86_400 } }, 'done');
      expect((await through('delete', { payload: torrent.id }, 'kept')).result.code).toBe('owes_seed_time');
    });
  },
  ['deluge', 'aria2', 'rtorrent'],
);
