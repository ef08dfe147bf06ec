// rTorrent as a seedbox has it, and beside a client that can erase.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { seedTo } from '../../scripts/rig/peer.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { describeWithMounts } from '../support/mounts.js';
import { until } from '../support/node-red.js';
import { describeViews, isWhole, plant, unique, useHouse } from './house.js';

describeViews('adding', { views: ['visible', 'hidden'], kinds: ['rtorrent'] }, (house) => {
  const offered = (options) => {
    const torrent = makeTorrent(options);
    onTestFinished(seedTo(house.daemon.peerPort, torrent));
    return torrent;
  };

  it("leaves the user's files whole, for a .torrent and for a magnet, also under a name with an emoji", async () => {
    const folder = house.folder();
    const names = ['Wedding.mkv', 'Party 🎉.mkv', 'Holiday.mkv', 'Free.mkv'];
    const [torrent, emoji, clashing, free] = names.map((name) => offered({ name: unique(name) }));
    const intact = [torrent, emoji, clashing].map(({ name }) => plant(join(folder, name), randomBytes(400_000)));
    for (const each of [torrent, emoji]) await house.add(each, { folder });
    for (const { magnet } of [clashing, free]) await house.call('torrent_add', { link: magnet, folder });
    for (const each of [torrent, emoji, clashing, free]) {
      await house.client.waitFor(each, ({ state }) => state === 'seeding');
      expect(isWhole(each, each === free ? folder : join(folder, each.id.slice(0, 8))), each.name).toBe(true);
    }
    expect(intact.map((isIntact) => isIntact())).toEqual([true, true, true]);
  });

  it('lets a cross-seed use the files that are there', async () => {
    const folder = house.folder();
    const first = await house.client.put({ name: unique('Film.mkv'), finished: true, folder });
    const twin = makeTorrent({ name: first.name, data: first.contents.get(first.name), source: 'b' });
    await house.add(twin, { folder });
    expect((await house.client.waitFor(twin, ({ state }) => state === 'seeding')).path).toBe(join(folder, first.name));
  });
});

describeWithMounts(['rtorrent', 'nginx', 'transmission-daemon'], 'a file that rTorrent misspells', () => {
  const house = useHouse({ nas: { kind: 'transmission' }, box: { kind: 'rtorrent' } });

  it('is not erased with its twin on another client', async () => {
    const folder = house.folder();
    const film = await house.client.put({ name: unique('电影 🎬.mkv'), size: 41_000, finished: true, folder });
    const other = await house.client.put({ name: unique('Other.mkv'), size: 42_000, finished: true, folder });
    await house.clients.box.put({
      name: film.name,
      data: film.contents.get(film.name),
      source: 'b',
      finished: true,
      folder,
    });
    await house.erase([film, other]);
    await Promise.all([film, other].map(house.client.waitUntilGone));
    await until(() => !isWhole(other, folder));
    expect(isWhole(film, folder)).toBe(true);
  });
});
