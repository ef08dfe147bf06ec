import fs from 'node:fs';
import promises from 'node:fs/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { chat, withDisk } from '../orphans/disk.js';

afterEach(() => vi.restoreAllMocks());

async function linkOf(sim, id) {
  for (const hardlinked of [true, false])
    if ((await sim.call('torrent_list', { ids: [id], where: { hardlinked } })).data.length > 0) return hardlinked;
  return null;
}
const sizeOf = (disk, name) => fs.statSync(disk.at(name)).size;

describe('hardlinked', () => {
  it('follows a link in the library as it comes and goes', () =>
    withDisk(async (disk, sim) => {
      const id = disk.seedFolder('Show', ['1.mkv', '2.mkv']);
      expect(await linkOf(sim, id)).toBe(false);
      disk.link('Show/2.mkv', '../library/2.mkv');
      expect(await linkOf(sim, id)).toBe(true);
      fs.rmSync(disk.at('../library/2.mkv'));
      expect(await linkOf(sim, id)).toBe(false);
    }));

  it("counts no other torrent's link, and a file that two torrents reach only once", () =>
    withDisk(async (disk, sim) => {
      const id = disk.seed('Film.mkv');
      const sizeBytes = sizeOf(disk, 'Film.mkv');
      disk.link('Film.mkv', '../cross/Twin.mkv');
      const twin = disk.seed('../cross/Twin.mkv', { sizeBytes, on: 'box' });
      fs.symlinkSync(disk.at('Film.mkv'), disk.at('../cross/Soft.mkv'));
      disk.seed('../cross/Soft.mkv', { sizeBytes, on: 'box' });
      disk.seed('Film.mkv', { sizeBytes, on: 'box' });
      expect([await linkOf(sim, id), await linkOf(sim, twin)]).toEqual([false, false]);
      disk.link('Film.mkv', '../library/Film.mkv');
      expect([await linkOf(sim, id), await linkOf(sim, twin)]).toEqual([true, true]);
    }));

  it('counts no link that is in the bin', () =>
    withDisk(
      async (disk, sim) => {
        const id = disk.seed('Film.mkv');
        disk.link('Film.mkv', 'Stray link.mkv');
        expect(await linkOf(sim, id)).toBe(true);
        await disk.deleteAll();
        expect([fs.statSync(disk.at('Film.mkv')).nlink, await linkOf(sim, id)]).toEqual([2, false]);
      },
      () => ({ settings: { keepDeleted: '7d' } }),
    ));

  it('is unknown where it depends on a downloader that is away or hidden, and only there', () =>
    withDisk(async (disk, sim) => {
      const [alone, linked] = [disk.seed('Alone.mkv'), disk.seed('Linked.mkv')];
      disk.link('Linked.mkv', '../library/Linked.mkv');
      disk.seed('/seedbox/Other.mkv', { on: 'box', sizeBytes: 5e9 });
      expect(await linkOf(sim, linked)).toBe(true);
      const hidden = disk.seed('/container/Twin.mkv', { on: 'box', sizeBytes: sizeOf(disk, 'Linked.mkv') });
      expect([await linkOf(sim, linked), await linkOf(sim, hidden)]).toEqual([null, null]);
      sim.clients.box.torrents.delete(hidden);
      sim.clients.box.down = true;
      expect([await linkOf(sim, alone), await linkOf(sim, linked)]).toEqual([false, null]);
    }));

  it('is unknown for a missing or replaced file, a magnet, and a disk that makes up its numbers', () =>
    withDisk(async (disk, sim) => {
      const [missing, replaced] = [disk.seedFolder('Show', ['1.mkv', '2.mkv']), disk.seed('Replaced.mkv')];
      const magnet = disk.seed('Magnet', { sizeBytes: null, complete: false, progress: 0 });
      fs.rmSync(disk.at('Show/2.mkv'));
      disk.write('Replaced.mkv');
      for (const id of [missing, replaced, magnet]) expect(await linkOf(sim, id)).toBeNull();
      const shared = disk.seed('Shared.mkv');
      vi.spyOn(promises, 'statfs').mockResolvedValue({ type: 0xfe534d42 });
      expect(await linkOf(sim, shared)).toBeNull();
    }));

  it('is read again at approval', () =>
    withDisk(async (disk, sim) => {
      const ids = [disk.seed('Imported late.mkv'), disk.seed('Unwanted.mkv')];
      const { planId } = await sim.call('torrent_delete', { ids }, 'flow', { within: [{ hardlinked: false }] });
      disk.link('Imported late.mkv', '../library/Film.mkv');
      await sim.say('1', `/confirm ${sim.codeFor(planId)}`);
      expect(ids.map((id) => sim.client.torrents.has(id))).toEqual([true, false]);
    }));
});

describe('torrent_files', () => {
  it('gives names below the folder, in pages outside flows, and only of a torrent that the caller sees', () =>
    withDisk(
      async (disk, sim) => {
        const id = disk.seedFolder(
          'Album',
          Array.from({ length: 60 }, (_, n) => `${n}.flac`),
        );
        const whole = await sim.call('torrent_files', { id: id.toUpperCase() });
        expect(whole.data).toHaveLength(60);
        expect(whole.data[0]).toEqual({ name: 'Album/0.flac', sizeBytes: sizeOf(disk, 'Album/0.flac'), progress: 1 });
        const page = await sim.call('torrent_files', { id }, chat('1'), { door: 'chat' });
        expect([page.data.length, page.total]).toEqual([50, 60]);
        expect((await sim.call('torrent_files', { id, offset: 50 }, chat('1'), { door: 'chat' })).data).toEqual(
          whole.data.slice(50),
        );
        expect(await sim.call('torrent_files', { id }, chat('2'))).toMatchObject({
          status: 'refused',
          code: 'not_found',
        });
        const magnet = disk.seed('Magnet', { sizeBytes: null });
        expect(await sim.call('torrent_files', { id: magnet })).toMatchObject({
          status: 'refused',
          code: 'no_metadata',
        });
      },
      () => ({ settings: { roles: [{ name: 'family', tools: ['torrent_files'] }] } }),
    ));
});
