import fs from 'node:fs';
import promises from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { torrents } from '../../../nodes/features/torrents/index.ts';
import { compileExclusions } from '../../../nodes/files/orphans/exclusions.ts';
import { DAY, MINUTE } from '../../../nodes/lib/units.ts';
import { orphanSettingsOf } from '../../../nodes/palette/downloader/orphan-settings.ts';
import { chat, withDisk } from './disk.js';

afterEach(() => vi.restoreAllMocks());

describe('an orphan', () => {
  it('is a file that no torrent of any downloader lists, also inside the folder of one', () =>
    withDisk(async (disk) => {
      disk.seedFolder('Show', ['1.mkv', 'Subs/1.srt']);
      disk.seed('Theirs.mkv', { on: 'box' });
      for (const name of ['Show/extra.mkv', 'Left.mkv.!qB']) disk.write(name);
      const sizeBytes = disk.write('Old/Film.mkv');
      const { data, summary } = await disk.list();
      expect(data.map(({ name }) => name)).toEqual(['Left.mkv.!qB', 'Old/Film.mkv', 'Show/extra.mkv']);
      expect(data[1]).toMatchObject({ downloader: 'nas', sizeBytes, path: disk.at('Old/Film.mkv') });
      expect(data[1].id).toMatch(/^[0-9a-f]{40}$/);
      expect(summary).toMatch(/^Found 3 orphaned files/);
      expect((await disk.list({ limit: 1, offset: 1 })).data).toEqual([data[1]]);
    }));

  it('is shown to an owner without its path, and to no family member', () =>
    withDisk(
      async (disk, sim) => {
        disk.write('Old.mkv');
        const owner = await sim.call('orphan_list', {}, chat('1'), { door: 'chat' });
        expect(owner.data).toHaveLength(1);
        expect(JSON.stringify(owner)).not.toContain(disk.root);
        expect((await disk.list({}, chat('2'))).data).toEqual([]);
        const asked = await sim.call('orphan_delete', { ids: [owner.data[0].id] }, chat('2'));
        expect(asked).toMatchObject({ status: 'refused', code: 'not_orphan' });
      },
      () => ({ settings: { roles: [{ name: 'family', tools: ['orphan_list', 'orphan_delete'] }] } }),
    ));

  it('is never housekeeping, excluded, a link, behind a link, or named in bytes that are not UTF-8', () =>
    withDisk(
      async (disk) => {
        const kept = [
          '@eaDir/A.mkv/x.jpg',
          '#recycle/x',
          '.Trash-1000/x',
          'lost+found/x',
          '.stfolder/x',
          'T/Thumbs.db',
        ];
        kept.push(
          '.0123.parts',
          'x.aria2',
          '.steward/0123/x',
          'x.torrent',
          'Manual/x.mkv',
          'T/x.SRT',
          '../photos/x.jpg',
        );
        for (const name of [...kept, 'Old.mkv']) disk.write(name);
        fs.symlinkSync(disk.at('../photos'), disk.at('photos'));
        fs.symlinkSync(disk.at('../photos/x.jpg'), disk.at('x.jpg'));
        fs.writeFileSync(Buffer.concat([Buffer.from(disk.at('caf')), Buffer.from([0xe9])]), 'x');
        expect(await disk.names()).toEqual(['Old.mkv']);
      },
      () => ({ orphanSettings: { exclusions: ['manual', '*.srt'] } }),
    ));

  it('is not what a torrent reaches through a link, in another Unicode form, or by a name that its client alters', () =>
    withDisk(async (disk) => {
      const sizeBytes = disk.write('Real/Target.mkv');
      fs.mkdirSync(disk.at('../links'));
      fs.symlinkSync('../downloads/Real/Target.mkv', disk.at('../links/Other name.mkv'));
      disk.seed('../links/Other name.mkv', { sizeBytes, on: 'box' });
      fs.symlinkSync(disk.at('Real'), disk.at('Linked'));
      disk.seed('Linked/Second.mkv');
      disk.seed('Amélie/Été.mkv'.normalize('NFC'), { sizeBytes: disk.write('Amélie/Été.mkv'.normalize('NFD')) });
      disk.seed('Who? What.mkv', { sizeBytes: disk.write('Who_ What.mkv') });
      disk.write('Old.mkv');
      expect(await disk.names()).toEqual(['Old.mkv']);
    }));

  it('is not what an unfinished torrent, a magnet or a move may be writing', () =>
    withDisk(async (disk) => {
      const unfinished = { complete: false, state: 'downloading', progress: 0, sizeBytes: 9e9 };
      disk.seed('Coming.mkv', unfinished);
      disk.seed('Magnet', { ...unfinished, state: 'metadata', sizeBytes: null });
      disk.seed('Moving.mkv', { state: 'moving' });
      for (const name of ['incomplete/Coming.mkv.part', 'Magnet/1.mkv', 'films/Moving.mkv', 'Old.mkv'])
        disk.write(name);
      expect(await disk.names()).toEqual(['Old.mkv']);
    }));

  it('is not a file that was renamed in the client after its list was read', () =>
    withDisk(async (disk, sim) => {
      const id = disk.seedFolder('Show', ['1.mkv', '2.mkv']);
      disk.write('Show/extra.mkv');
      expect(await disk.names()).toEqual(['Show/extra.mkv']);
      fs.renameSync(disk.at('Show/2.mkv'), disk.at('Show/two.mkv'));
      sim.client.change(id, { files: [disk.at('Show/1.mkv'), disk.at('Show/two.mkv')] });
      expect(await disk.names()).toEqual(['Show/extra.mkv']);
    }));

  it('may be a copy of what a torrent seeds, but not where inode numbers are made up', () =>
    withDisk(async (disk) => {
      disk.write('copies/A.mkv', disk.read('A.mkv'));
      disk.write('Old.mkv');
      expect(await disk.names()).toEqual(['Old.mkv', 'copies/A.mkv']);
      vi.spyOn(promises, 'statfs').mockResolvedValue({ type: 0x65735546 });
      expect(await disk.names()).toEqual(['Old.mkv']);
    }));

  it('has lain there for the grace age, even if it or its folder came with old times', () =>
    withDisk(async (disk, sim) => {
      for (const name of ['Old.mkv', '../file.mkv', '../Folder/file.mkv']) disk.write(name);
      fs.utimesSync(disk.at('../file.mkv'), 1e9, 1e9);
      await sleep(50);
      const between = Date.now();
      await sleep(50);
      for (const name of ['file.mkv', 'Folder']) fs.renameSync(disk.at(`../${name}`), disk.at(name));
      vi.spyOn(sim.hub.features.use(torrents).inventory.parts.clock, 'now').mockReturnValue(between + DAY);
      const { data, summary } = await disk.list();
      expect(data.map(({ name }) => name)).toEqual(['Old.mkv']);
      expect(summary).toContain('2 files are left out for being too new');
    }));

  it('is not in a quota folder or a family library, unless that is named itself, and then the plan warns', async () => {
    const options = (folder) => (root) => ({
      settings: { quotas: [{ name: 'mum', folder: `${root}/downloads/mum` }] },
      orphanSettings: { folders: [`${root}/${folder}`], libraries: () => [`${root}/downloads/films`] },
    });
    const fill = (disk) => {
      disk.seed('mum/Seeding.mkv');
      for (const name of ['mum/Kept.mkv', 'films/Kept.mkv', 'Old.mkv']) disk.write(name);
    };
    await withDisk(async (disk) => {
      fill(disk);
      expect(await disk.names()).toEqual(['Old.mkv']);
    }, options('downloads'));
    await withDisk(async (disk) => {
      fill(disk);
      expect((await disk.plan()).prompt).toMatch(/1 file lies in a quota folder[^]*1\. Kept\.mkv/);
    }, options('downloads/mum'));
  });
});

describe('a scan refuses', () => {
  const refusal = async (disk, code, words) => {
    const answer = await disk.list();
    expect(answer).toMatchObject({ status: 'refused', code, summary: expect.stringMatching(words) });
    expect(answer.summary).not.toContain(disk.root);
  };

  it('while a downloader is away, has not started or is loading', () =>
    withDisk(async (disk, sim) => {
      const id = disk.seed('Theirs.mkv', { on: 'box' });
      expect(await disk.names()).toEqual([]);
      sim.clients.box.down = true;
      await refusal(disk, 'cannot_check', /box: The client is unreachable/);
      sim.clients.box.down = false;
      sim.clients.box.torrents.delete(id);
      await refusal(disk, 'cannot_check', /box may still be loading/);
      await sim.clock.advance(4 * MINUTE);
      expect(await disk.names()).toEqual(['Theirs.mkv']);
      sim.use(torrents).downloaders.unstarted = () => ['attic'];
      await refusal(disk, 'cannot_check', /"attic" has not started/);
    }));

  it('when a torrent has no file list', () =>
    withDisk(async (disk, sim) => {
      disk.seedFolder('Show', ['1.mkv', '2.mkv']);
      vi.spyOn(sim.use(torrents).downloaders.find('nas').probe, 'files').mockResolvedValue(new Map());
      await refusal(disk, 'cannot_check', /no list of the files of Show/);
    }));

  it("when another downloader's torrents may lie there unmapped, but not for one that is elsewhere", () =>
    withDisk(async (disk) => {
      disk.write('Old.mkv');
      disk.seed('/seedbox/Far away.mkv', { on: 'box', sizeBytes: 5e9 });
      expect(await disk.names()).toEqual(['Old.mkv']);
      disk.seed('/container/Theirs.mkv', { on: 'box', sizeBytes: disk.write('Theirs.mkv') });
      await refusal(disk, 'mapping_missing', /torrents on box.*paths/);
    }));

  it('when the folder is missing, or is mapped onto other files', async () => {
    await withDisk(
      (disk) => refusal(disk, 'mapping_missing', /cannot read orphan folder 2 of nas/),
      (root) => ({ orphanSettings: { folders: [`${root}/downloads`, `${root}/missing`] } }),
    );
    await withDisk(
      async (disk) => {
        disk.write('../photos/Wedding.jpg');
        await refusal(disk, 'mapping_missing', /does not find the files of 3 torrents/);
      },
      (root) => ({ downloaders: { nas: { paths: [{ remote: `${root}/downloads`, local: `${root}/photos` }] } } }),
    );
  });

  it('when nearly everything looks orphaned', () =>
    withDisk(async (disk) => {
      for (let n = 0; n < 26; n += 1) disk.write(`photos/${n}.jpg`);
      expect(await disk.names()).toHaveLength(26);
      disk.write('photos/last.jpg');
      await refusal(disk, 'nearly_all_orphans', /27 of the 30 files/);
    }));

  it('when no folder is set', () =>
    withDisk(async (disk) =>
      expect(await disk.list({ downloader: 'box' })).toMatchObject({ status: 'refused', code: 'no_orphan_folders' }),
    ));
});

describe('settings', () => {
  it.each([
    ['*.nfo', true],
    ['.NFO', true],
    ['*.srt, *.nfo', true],
    ['*.{srt,nfo}', true],
    ['*.[nN]fo', true],
    ['- "**/Show [x]/**"', true],
    ['/downloads/tv/', true],
    ['./tv', true],
    ['tv\\Show*', true],
    ['tv/**/Show [x]', true],
    ['t', false],
    ['*.mkv', false],
    ['Show', false],
    ['/films/**', false],
  ])('the exclusion %s', (line, isExcluded) =>
    expect(compileExclusions([line])('/downloads/tv/Show [x]/a.nfo')).toBe(isExcluded),
  );

  const read = (config) => orphanSettingsOf({ orphanFolders: '', orphanExclude: '', orphanCap: '50', ...config });

  it.each([['/a/\r\n\n "/b, c" '], ['/a, /b, c'], ['/a，/b, c,'], ['["/a", "/b, c"]'], [['/a', '/b, c', '/a']]])(
    'the folders %j',
    (orphanFolders) => expect(read({ orphanFolders }).folders).toEqual(['/a', '/b, c']),
  );

  it.each([
    [{ orphanFolders: 'downloads' }, /orphanFolders\[1\]/],
    [{ orphanFolders: '/a\n/' }, /orphanFolders\[2\].*top of a disk/],
    [{ orphanFolders: '/a/../b' }, /orphanFolders\[1\]/],
    [{ orphanExclude: [{ pattern: 'x' }] }, /orphanExclude/],
    [{ orphanAge: 'soon' }, /orphanAge/],
    [{ orphanCap: '0' }, /orphanCap/],
    [{ orphanCap: 1001 }, /orphanCap/],
  ])('refuses %j', (config, words) => expect(() => read(config)).toThrow(words));
});
