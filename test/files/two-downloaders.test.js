import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PROGRAMS } from '../../scripts/rig/daemon.ts';
import { closing } from '../support/closing.js';
import { describeWithMounts } from '../support/mounts.js';
import { until } from '../support/node-red.js';
import { startProxy } from '../support/proxy.js';
import { isWhole, plant, unique, useHouse } from './house.js';

const BOTH = { nas: { kind: 'qbittorrent' }, box: { kind: 'transmission' } };

describeWithMounts(Object.values(PROGRAMS), 'qBittorrent and Transmission on one disk', () => {
  describe.each(['visible', 'mapped', 'hidden'])('that is %s', (view) => {
    const house = useHouse(BOTH, { view });
    const atSecondMount = (folder) => folder.replace(house.disk, house.secondMount);
    const withBox = (changes) => house.flow.map((node) => (node.id === 'dl box' ? { ...node, ...changes } : node));
    const film = (folder, more) => house.client.put({ name: unique('Film.mkv'), finished: true, folder, ...more });
    const twinOf = ({ name, contents }, folder) =>
      house.clients.box.put({ name, data: contents.get(name), source: 'b', finished: true, folder });

    it('keeps a file that the other seeds through a second mount, but not one of which it has a copy', async () => {
      const folder = house.folder();
      const [shared, copied] = await Promise.all([film(folder), film(folder)]);
      await Promise.all([twinOf(shared, atSecondMount(folder)), twinOf(copied, house.folder())]);
      const { prompt } = await house.erase([shared, copied]);
      expect(prompt).toMatch(new RegExp(`${shared.name}: .*files kept: another torrent may use them`));
      await house.settled();
      expect([isWhole(shared, folder), isWhole(copied, folder)]).toEqual([true, view === 'hidden']);
    });

    it("adds beside the other's file under a second mount", async () => {
      const folder = house.folder();
      const theirs = await house.clients.box.put({
        name: unique('Other.mkv'),
        finished: true,
        folder: atSecondMount(folder),
      });
      const ours = house.served({ name: theirs.name });
      await house.add(ours, { folder, downloader: 'nas' });
      expect(await house.downloaded(ours)).not.toBe(folder);
      expect(isWhole(theirs, folder)).toBe(true);
    });

    it('says in its connection test what cannot be checked', async () => {
      await film(house.folder());
      const { credentials, ...config } = house.flow.find(({ id }) => id === 'dl nas');
      const { json } = await house.red.request('steward/trials/downloader', {
        body: { id: 'dl nas', config, credentials },
      });
      expect(json.summary.en).toMatch(
        view === 'hidden'
          ? /cannot see the files of \d+ torrents?\..*links.*Paths \(paths\)/
          : /Node-RED sees their files\.$/,
      );
      expect(JSON.stringify(json)).not.toContain(house.root);
    });

    if (view === 'mapped') {
      it("sees the user's own file, and a link that is written in the downloader's paths", async () => {
        const folder = house.folder();
        const torrent = house.served({ name: unique('Wedding.mkv') });
        const isIntact = plant(join(folder, torrent.name));
        await house.add(torrent, { folder, downloader: 'nas' });
        await house.downloaded(torrent);
        expect(isIntact()).toBe(true);

        const linked = await film(folder);
        const name = unique('Other name.mkv');
        fs.symlinkSync(join(folder, linked.name), join(folder, name));
        await twinOf({ name, contents: new Map([[name, linked.contents.get(linked.name)]]) }, folder);
        expect((await house.erase(linked)).summary).toContain('keeping its files');
      });
    }

    if (view !== 'visible') return;

    it('erases and moves nothing while the other has not started, and names it; a disabled one is no obstacle', async () => {
      const folder = house.folder();
      const shared = await film(folder);
      await twinOf(shared, folder);
      const asked = await house.askToErase(await film(folder));
      await house.red.deploy(withBox({ pollEvery: 'often' }), 'nodes');
      const refusal = {
        status: 'failed',
        code: 'cannot_check',
        summary: expect.stringContaining('"box" has not started'),
      };
      expect(await asked.approve()).toMatchObject(refusal);
      expect(await house.erase(shared)).toMatchObject(refusal);
      expect(await house.call('torrent_move', { ids: [shared.id], folder: house.folder() })).toMatchObject(refusal);
      expect(fs.readdirSync(folder)).toHaveLength(2);

      await house.red.deploy(withBox({ d: true }), 'nodes');
      expect((await house.erase(await film(folder))).summary).toContain('and its files');
      await house.red.deploy(house.flow, 'nodes');
    });

    it('goes on adding, pausing and resuming on one while the other hangs in a deletion', async () => {
      const proxy = await closing(startProxy(house.daemons.box));
      await house.red.deploy(withBox({ url: proxy.url, timeout: '10m' }), 'nodes');
      const stuck = await house.clients.box.put({ name: unique('Stuck.mkv'), finished: true });
      const asked = await house.askToErase(stuck, 'box');
      const isRemoval = ({ body }) => body.includes('torrent-remove');
      proxy.mode = () => (proxy.requests.some(isRemoval) ? 'hang' : 'pass');
      const approval = asked.approve();
      await until(() => proxy.requests.some(isRemoval));

      const torrent = house.served({ name: unique('New.mkv') });
      expect((await house.add(torrent, { folder: house.folder(), downloader: 'nas', paused: true })).status).toBe(
        'done',
      );
      expect((await house.call('torrent_resume', { ids: [torrent.id], downloader: 'nas' })).status).toBe('done');
      await proxy.close();
      expect((await approval).status).toBe('unknown');
    });
  });
});
