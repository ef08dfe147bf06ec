// What goes wrong with one client only, or with one of its settings.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { seedTo } from '../../scripts/rig/peer.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { asAnotherClient, describeBuilds } from '../connectors/downloaders/builds.js';
import { describeWithMounts } from '../support/mounts.js';
import { until } from '../support/node-red.js';
import { describeViews, isWhole, plant, unique, useHouse } from './house.js';

const twoFiles = () => [1, 2].map((n) => ({ path: [unique(`${n}.mkv`)], size: 32_768 }));

describeBuilds(
  'with its messages in Chinese',
  (build) =>
    describeWithMounts(['locale-gen'], 'on a hidden disk', () => {
      const locales = join(os.tmpdir(), `steward-locales-${randomBytes(4).toString('hex')}`);
      beforeAll(() => {
        fs.mkdirSync(locales);
        execFileSync('localedef', ['-i', 'zh_CN', '-f', 'UTF-8', join(locales, 'zh_CN.UTF-8')]);
      });
      afterAll(() => fs.rmSync(locales, { recursive: true }));
      const house = useHouse({ nas: { ...build, env: { LANG: 'zh_CN.UTF-8', LOCPATH: locales } } }, { view: 'hidden' });

      it('moves onto no file, moves into a new folder, and tells its free space', async () => {
        const library = house.folder();
        const film = await house.client.put({ name: unique('b.mkv'), finished: true, folder: house.folder() });
        const isIntact = plant(join(library, film.name));
        expect((await house.call('torrent_move', { ids: [film.id], folder: library })).code).toBe('target_taken');
        expect(isIntact()).toBe(true);
        expect(await house.client.adapter.freeSpace(join(library, 'new', 'deeper'))).toBeGreaterThan(0);
        expect((await house.call('torrent_move', { ids: [film.id], folder: join(library, 'new') })).status).toBe(
          'done',
        );
      });
    }),
  ['transmission'],
);

describeBuilds(
  'a folder that Node-RED may not read',
  (build) =>
    describeWithMounts([], 'as the target of a move', () => {
      const house = useHouse({ nas: build }, { obeysModes: true });
      it('is not taken as empty', async () => {
        const [folder, locked] = [house.folder(), house.folder()];
        const film = await house.client.put({ name: unique('b.mkv'), finished: true, folder });
        fs.chmodSync(locked, 0);
        onTestFinished(() => fs.chmodSync(locked, 0o755));
        for (const target of [locked, join(locked, 'below')])
          expect((await house.call('torrent_move', { ids: [film.id], folder: target })).code).toBe('cannot_check');
        expect(isWhole(film, folder)).toBe(true);
      });
    }),
  ['qbittorrent'],
);

describeViews('settings and lag', { views: ['visible'], kinds: ['qbittorrent'] }, (house) => {
  async function prefer(settings, afterwards) {
    const set = (json) => asAnotherClient(house.daemon, 'app/setPreferences', { json: JSON.stringify(json) });
    await set(settings);
    onTestFinished(() => set(afterwards));
  }

  it('does not delete a torrent whose folder was renamed a moment before the approval', async () => {
    await prefer({ refresh_interval: 1500 }, { refresh_interval: 500 });
    const folder = house.folder();
    const season = await house.client.put({
      name: unique('Season'),
      size: undefined,
      files: twoFiles(),
      finished: true,
      folder,
    });
    const asked = await house.askToErase(season);
    await asAnotherClient(house.daemon, 'torrents/renameFolder', {
      hash: season.id,
      oldPath: season.name,
      newPath: 'Keep this',
    });
    expect((await asked.approve()).skipped).toMatchObject([{ code: 'changed' }]);
    expect(fs.readdirSync(join(folder, 'Keep this'))).toHaveLength(2);
  });

  it.each([
    ['NoSubfolder', { files: twoFiles() }, ({ contents }) => [...contents.keys()][1].split('/')[1]],
    ['Subfolder', {}, ({ name }) => `${name.replace('.mkv', '')}/${name}`],
  ])('foresees where the content layout %s puts a file', async (layout, options, nameOf) => {
    await prefer({ torrent_content_layout: layout }, { torrent_content_layout: 'Original' });
    const folder = house.folder();
    const torrent = house.served({ name: unique('Film.mkv'), ...options });
    const isIntact = plant(join(folder, nameOf(torrent)));
    expect((await house.add(torrent, { folder })).summary).toContain('subfolder');
    await house.client.waitFor(torrent, ({ complete }) => complete);
    expect(isIntact()).toBe(true);
  });

  it('overwrites nothing in the folder for unfinished downloads, and sends a magnet through it', async () => {
    const [folder, temporary] = [house.folder(), house.folder()];
    await prefer({ temp_path_enabled: true, temp_path: temporary }, { temp_path_enabled: false });
    const [torrent, magnet] = [house.served({ name: unique('Film.mkv') }), makeTorrent({ name: unique('Magnet.mkv') })];
    const isIntact = plant(join(temporary, torrent.name));
    await house.add(torrent, { folder });
    await house.call('torrent_add', { link: magnet.magnet, folder });
    onTestFinished(seedTo(house.daemon.peerPort, magnet));
    await until(() => isWhole(torrent, join(folder, torrent.id.slice(0, 8))) && isWhole(magnet, folder));
    expect(isIntact()).toBe(true);
  });

  it('lets a magnet use the files of its twin', async () => {
    const folder = house.folder();
    const first = await house.client.put({ name: unique('Film.mkv'), finished: true, folder });
    const twin = makeTorrent({ name: first.name, data: first.contents.get(first.name), source: 'b' });
    await house.call('torrent_add', { link: twin.magnet, folder });
    onTestFinished(seedTo(house.daemon.peerPort, twin));
    expect(await house.downloaded(twin)).toBe(folder);
    await until(() => fs.readdirSync(folder).length === 1);
  });
});

describeViews('lag', { views: ['visible'], kinds: ['deluge'] }, (house) => {
  it('keeps the files that a twin was moved onto a moment before the approval', async () => {
    const folder = house.folder();
    const film = await house.client.put({ name: unique('Film.mkv'), finished: true, folder });
    const twin = await house.client.put({
      name: film.name,
      data: film.contents.get(film.name),
      source: 'b',
      finished: true,
      folder: house.folder(),
    });
    const asked = await house.askToErase(film);
    expect(asked.prompt).toContain('and its files');
    await asAnotherClient(house.daemon, 'core.move_storage', [[twin.id], folder]);
    expect((await asked.approve()).summary).toContain('keeping its files');
    await house.settled();
    expect(isWhole(film, folder)).toBe(true);
  });
});

describeViews('a folder for incomplete downloads', { views: ['visible'], kinds: ['transmission'] }, (house) => {
  it('refuses a name that is taken there, and sends a magnet through it', async () => {
    const [folder, temporary] = [house.folder(), house.folder()];
    await asAnotherClient(house.daemon, 'session-set', { 'incomplete-dir-enabled': true, 'incomplete-dir': temporary });
    const [torrent, magnet] = [house.served({ name: unique('Film.mkv') }), makeTorrent({ name: unique('Magnet.mkv') })];
    const isIntact = plant(join(temporary, `${torrent.name}.part`));
    expect((await house.add(torrent, { folder })).code).toBe('target_taken');
    expect((await house.call('torrent_add', { link: torrent.magnet, folder })).code).toBe('target_taken');
    await house.call('torrent_add', { link: magnet.magnet, folder });
    onTestFinished(seedTo(house.daemon.peerPort, magnet));
    await until(() => isWhole(magnet, folder));
    expect(isIntact()).toBe(true);
  });
});

describeViews('adding', { views: ['visible'], kinds: ['aria2'] }, (house) => {
  it("leaves the user's files whole, for a .torrent and for a magnet, and resumes its own", async () => {
    const folder = house.folder();
    const announce = 'http://127.0.0.1:9/announce';
    const torrent = house.served({ name: unique('Wedding.mkv') });
    const [clashing, free] = ['Holiday.mkv', 'Free.mkv'].map((name) => makeTorrent({ name: unique(name), announce }));
    const intact = [torrent, clashing].map(({ name }) => plant(join(folder, name), randomBytes(400_000)));
    await house.add(torrent, { folder });
    for (const magnet of [clashing, free]) {
      await house.call('torrent_add', { link: magnet.magnet, folder });
      onTestFinished(seedTo(house.daemon.peerPort, magnet));
    }
    const folders = await Promise.all([torrent, clashing, free].map(house.downloaded));
    expect(folders).toEqual([join(folder, torrent.id.slice(0, 8)), join(folder, clashing.id.slice(0, 8)), folder]);
    expect(intact.map((isIntact) => isIntact())).toEqual([true, true]);

    const slow = house.served({ name: unique('Slow.mkv'), size: 4_000_000 });
    house.seed.serve(slow, { stopAfter: 2_000_000 });
    await house.add(slow, { folder });
    await house.client.waitFor(slow, ({ progress }) => progress > 0);
    for (const tool of ['torrent_pause', 'torrent_resume'])
      expect((await house.call(tool, { ids: [slow.id] })).status).toBe('done');
  });
});

describeViews('a check by the client', { views: ['hidden'], kinds: ['deluge'] }, (house) => {
  it('leaves no copy behind, even after a kill', async () => {
    const folder = house.folder();
    const torrent = house.served({ name: unique('Wedding.mkv') });
    const isIntact = plant(join(folder, torrent.name));
    house.red.send('do torrent_add', { args: { file: torrent.file.toString('base64'), folder } });
    await until(async () => (await house.client.list()).length > 0);
    await house.red.kill();
    expect(await house.client.list()).toMatchObject([{ id: expect.not.stringContaining(torrent.id), private: true }]);
    await house.red.start();
    await until(async () => (await house.client.list()).length === 0);
    expect(isIntact()).toBe(true);
  });
});
