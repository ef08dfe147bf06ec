import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { seedTo } from '../../scripts/rig/peer.ts';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { until } from '../support/node-red.js';
import { canLook, describeViews, isWhole, plant, unique } from './house.js';

const episodes = (...names) => names.map((name) => ({ path: [name], size: 65_536 }));
const isSeeding = ({ state }) => state === 'seeding';

describeViews('no write costs a file', { views: ['visible', 'hidden'] }, (house, setup) => {
  // With libtorrent 2.0.8, a Deluge that is busy with many torrents can stay in a move for ever.
  const test = setup.kind === 'deluge' ? it : it.concurrent;
  const isVisible = setup.view === 'visible';
  const seed = (folder, options) => house.client.put({ finished: true, folder, ...options });
  const { downloaded } = house;
  /** The same name with other bytes, by a folder that Node-RED is known to see, since a torrent seeds from it. */
  async function besideOwnFile(options) {
    const [folder, name] = [house.folder(), unique('Wedding.mkv')];
    await seed(folder, { name: unique('Anything') });
    return { folder, isIntact: plant(join(folder, name)), torrent: house.served({ name, ...options }) };
  }

  test('adds, moves and erases where nothing is in the way', async ({ expect }) => {
    const [folder, library] = [house.folder(), house.folder()];
    const torrent = house.served({ name: unique('Season'), files: episodes(unique('1.mkv'), unique('2.mkv')) });
    expect((await house.add(torrent, { folder })).summary).toBe(`Added ${torrent.name} (131 kB).`);
    expect(await downloaded(torrent)).toBe(folder);
    await until(
      async () => (await house.call('torrent_move', { ids: [torrent.id], folder: library })).status === 'done',
    );
    expect(await downloaded(torrent)).toBe(library);
    expect((await house.erase(torrent)).summary).toBe('Deleted 1 torrent (131 kB) and its files.');
    await until(() => fs.readdirSync(library).length === 0);
  });

  test.for([70_000, 40_000])(
    "puts a torrent of %i bytes with another torrent's name into a subfolder",
    async (size, { expect }) => {
      const folder = house.folder();
      const first = await seed(folder, { name: unique('Other.mkv') });
      const second = house.served({ name: first.name, size });
      const subfolder = second.id.slice(0, 8);
      expect((await house.add(second, { folder })).summary).toContain(`It went into the subfolder ${subfolder}`);
      expect(await downloaded(second)).toBe(join(folder, subfolder));
      expect(isWhole(first, folder)).toBe(true);
      expect((await house.client.list()).filter(({ name }) => name === first.name)).toHaveLength(2);
    },
  );

  test('keeps apart two of one name that are added at the same moment', async ({ expect, onTestFinished }) => {
    const [folder, name] = [house.folder(), unique('Same.mkv')];
    const both = [70_000, 80_000].map((size) => makeTorrent({ name, size }));
    for (const torrent of both) onTestFinished(seedTo(house.daemon.peerPort, torrent));
    await Promise.all(both.map((torrent) => house.add(torrent, { folder })));
    const folders = await Promise.all(both.map(downloaded));
    expect(folders.filter((each) => each === folder)).toHaveLength(1);
  });

  test.for([50_000, 70_000])(
    "leaves the user's own file whole when a torrent of %i bytes has its name",
    async (size, { expect, skip }) => {
      skip(!(await canLook(house, setup)), 'nobody can see that file');
      const { folder, isIntact, torrent } = await besideOwnFile({ size });
      await house.add(torrent, { folder });
      expect(await downloaded(torrent)).not.toBe(folder);
      expect(isIntact()).toBe(true);
    },
  );

  test('lets a cross-seed use the files that are there, also when it is added paused', async ({ expect, skip }) => {
    const { checksHarmlessly } = await house.client.adapter.layout({ labels: [] });
    skip(!isVisible && !checksHarmlessly, 'nobody can hash them');
    const folder = house.folder();
    const content = { name: unique('Twin'), files: episodes('1.mkv', '2.mkv'), data: randomBytes(131_072) };
    await seed(folder, { ...content, size: undefined });
    const twin = makeTorrent({ ...content, source: 'another site' });
    expect((await house.add(twin, { folder, paused: true })).summary).toBe(`Added ${twin.name} (131 kB), paused.`);
    await house.client.waitFor(twin, ({ state }) => state === 'paused');
    expect((await house.call('torrent_resume', { ids: [twin.id] })).status).toBe('done');
    expect(await downloaded(twin)).toBe(folder);
  });

  if (isVisible) {
    test('goes on with its own leftovers, but not with a copy that was edited', async ({ expect }) => {
      const folder = house.folder();
      const [left, edited] = ['Left.mkv', 'Edited.mkv'].map((name) =>
        house.served({ name: unique(name), size: 200_000 }),
      );
      plant(join(folder, left.name), left.contents.get(left.name).subarray(0, 90_000));
      const isIntact = plant(
        join(folder, edited.name),
        Buffer.from(edited.contents.get(edited.name)).fill('my tags', 0, 100),
      );
      await Promise.all([left, edited].map((torrent) => house.add(torrent, { folder })));
      expect(await downloaded(left)).toBe(folder);
      expect(await downloaded(edited)).not.toBe(folder);
      expect(isIntact()).toBe(true);
    });

    test('never writes into a hard link, and erases one freely', async ({ expect }) => {
      const [folder, library] = [house.folder(), house.folder()];
      const unfinished = house.served({ name: unique('Half.mkv'), size: 200_000 });
      const isIntact = plant(join(library, 'half'), unfinished.contents.get(unfinished.name).subarray(0, 90_000));
      fs.linkSync(join(library, 'half'), join(folder, unfinished.name));
      await house.add(unfinished, { folder });
      await downloaded(unfinished);
      expect(isIntact()).toBe(true);

      const film = await seed(folder, { name: unique('Linked.mkv') });
      fs.linkSync(join(folder, film.name), join(library, film.name));
      await house.client.put({
        name: film.name,
        data: film.contents.get(film.name),
        source: 'b',
        folder: library,
        finished: true,
      });
      expect((await house.erase(film)).summary).toContain('and its files');
      await until(() => !fs.existsSync(join(folder, film.name)));
      expect(isWhole(film, library)).toBe(true);
    });

    test('keeps an episode that a season pack seeds through a link', async ({ expect }) => {
      const folder = house.folder();
      const singles = await Promise.all([1, 2].map((n) => seed(folder, { name: unique(`E${n}.mkv`), size: 65_536 })));
      const data = Buffer.concat(singles.map(({ contents }) => [...contents.values()][0]));
      const pack = { name: unique('Season'), files: episodes('01.mkv', '02.mkv'), data, size: undefined };
      fs.mkdirSync(join(folder, pack.name));
      fs.symlinkSync(join(folder, singles[0].name), join(folder, pack.name, '01.mkv'));
      fs.symlinkSync(`../${singles[1].name}`, join(folder, pack.name, '02.mkv'));
      const made = await seed(folder, pack);
      expect((await house.erase(singles)).prompt).toContain('files kept: another torrent may use them');
      await house.settled();
      expect(isWhole(made, folder)).toBe(true);
    });

    test('keeps a file that the user has put in place of its own since the prompt', async ({ expect }) => {
      const folder = house.folder();
      const film = await seed(folder, { name: unique('Film.mkv'), size: 50_000 });
      const asked = await house.askToErase(film);
      const isIntact = plant(join(folder, film.name));
      expect((await asked.approve()).summary).toContain('keeping its files (they changed after the request)');
      await house.settled();
      expect(isIntact()).toBe(true);
    });
  }

  test("neither erases nor overwrites the user's file under a torrent that has downloaded nothing", async ({
    expect,
  }) => {
    const { folder, isIntact, torrent } = await besideOwnFile();
    await house.client.put({
      name: torrent.name,
      data: torrent.contents.get(torrent.name),
      webSeed: house.seed.url,
      folder,
      paused: true,
    });
    // Transmission 4 renames a file that fails its check, before the pack is asked anything.
    const renamed = join(folder, `${torrent.name}.part`);
    const isThere = () => isIntact() || fs.statSync(renamed, { throwIfNoEntry: false })?.size === 50_000;
    if (await canLook(house, setup))
      expect((await house.call('torrent_resume', { ids: [torrent.id] })).skipped).toMatchObject([
        { code: 'target_taken' },
      ]);
    const { prompt, status } = await house.erase(torrent);
    expect(prompt).toMatch(/files kept: (a file there was not written by|it cannot be checked that) this torrent/);
    await house.settled();
    expect([status, isThere()]).toEqual(['done', true]);
  });

  test('pauses, resumes and erases a download that is half done', async ({ expect }) => {
    const folder = house.folder();
    const torrent = house.served({ name: unique('Slow.mkv'), size: 4_000_000 });
    house.seed.serve(torrent, { stopAfter: 2_000_000 });
    await house.add(torrent, { folder });
    // Transmission 4 counts what a web seed sends only at the end of a request.
    const isCounted = ({ progress }) => progress > 0.1 || setup.kind === 'transmission';
    await house.client.waitFor(torrent, (entry) => entry.downloadedBytes > 1e6 && isCounted(entry));
    for (const tool of ['torrent_pause', 'torrent_resume'])
      expect((await house.call(tool, { ids: [torrent.id] })).status).toBe('done');
    expect((await house.erase(torrent)).summary).toContain('and its files');
    await until(() => fs.readdirSync(folder).length === 0);
  });

  test('resumes a cross-seed that was added paused in the client itself', async ({ expect }) => {
    const folder = house.folder();
    const first = await seed(folder, { name: unique('Film.mkv') });
    const twin = await house.client.put({
      name: first.name,
      data: first.contents.get(first.name),
      source: 'b',
      folder,
      paused: true,
    });
    expect((await house.call('torrent_resume', { ids: [twin.id] })).status).toBe('done');
    await house.client.waitFor(twin, isSeeding);
  });

  test('keeps a file that a twin seeds through a second mount', async ({ expect }) => {
    const folder = house.folder();
    const film = await seed(folder, { name: unique('Film.mkv') });
    await seed(folder.replace(house.disk, house.secondMount), {
      name: film.name,
      data: film.contents.get(film.name),
      source: 'b',
    });
    expect((await house.erase(film)).summary).toContain('keeping its files');
    await house.settled();
    expect(isWhole(film, folder)).toBe(true);
  });

  test('says in the prompt that a folder stays which a twin seeds through a second mount', async ({ expect }) => {
    const folder = house.folder();
    const pack = { name: unique('Season'), files: episodes('01.mkv', '02.mkv'), size: undefined };
    const first = await seed(folder, pack);
    const data = Buffer.concat([...first.contents.values()]);
    await seed(folder.replace(house.disk, house.secondMount), { ...pack, data, source: 'b' });
    expect((await house.erase(first)).prompt).toContain('files kept: another torrent may use them');
    await house.settled();
    expect(isWhole(first, folder)).toBe(true);
  });

  test('moves onto no other file, and afterwards erases none', async ({ expect }) => {
    const [folder, library] = [house.folder(), house.folder()];
    const film = await seed(folder, { name: unique('b.mkv'), webSeed: house.seed.url });
    house.seed.serve(film);
    const isIntact = plant(join(library, film.name));
    const isBlind = !(await canLook(house, setup));
    const moved = await house.call('torrent_move', { ids: [film.id], folder: library });
    expect(moved).toMatchObject({ status: isBlind ? 'failed' : 'refused', code: 'target_taken' });
    expect((await house.client.find(film)).state).toBe(isBlind ? 'paused' : 'seeding');
    if (isBlind) expect((await house.call('torrent_resume', { ids: [film.id] })).code).toBe('target_taken');
    expect((await house.erase(film)).summary).toContain(isBlind ? 'it was moved onto other files' : 'and its files');
    await house.settled();
    expect([isIntact(), isWhole(film, folder)]).toEqual([true, isBlind]);
  });

  test('sends a magnet to its folder once its files are known, or to a subfolder', async ({
    expect,
    onTestFinished,
  }) => {
    const folder = house.folder();
    const first = await seed(folder, { name: unique('Taken.mkv') });
    const [free, clashing] = [unique('Free.mkv'), first.name].map((name) => makeTorrent({ name }));
    for (const torrent of [free, clashing]) {
      expect((await house.call('torrent_add', { link: torrent.magnet.replace(/&dn=.*/, ''), folder })).status).toBe(
        'done',
      );
      onTestFinished(seedTo(house.daemon.peerPort, torrent));
    }
    expect([await downloaded(free), await downloaded(clashing)]).toEqual([
      folder,
      join(folder, clashing.id.slice(0, 8)),
    ]);
    expect(isWhole(first, folder)).toBe(true);
    await house.red.next('said', ({ payload }) => payload.includes(`${first.name} went into the subfolder`));
  });

  if (setup.kind === 'qbittorrent') {
    test('keeps a notes.txt~ that qBittorrent would erase', async ({ expect, skip }) => {
      skip(!(await canLook(house, setup)), 'nobody can see that file');
      const folder = house.folder();
      const season = await seed(folder, {
        name: unique('Season'),
        size: undefined,
        files: episodes(unique('1'), unique('2')),
      });
      const isIntact = plant(join(folder, season.name, 'notes.txt~'));
      expect((await house.erase(season)).prompt).toContain('would also erase a file ending in ~');
      await house.settled();
      expect(isIntact()).toBe(true);
    });
  }
});
