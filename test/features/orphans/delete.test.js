import fs from 'node:fs';
import promises from 'node:fs/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { converse } from '../../../nodes/doors/chat/conversation.ts';
import { arr } from '../../../nodes/features/arr/index.ts';
import { DAY } from '../../../nodes/lib/units.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { chat, withDisk } from './disk.js';

afterEach(() => vi.restoreAllMocks());

const withBin = (test) => withDisk(test, () => ({ settings: { keepDeleted: '7d' } }));
const codesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ name, code }) => [name, code]));
const filesBelow = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${parentPath}/${name}`);
const failWith = (code) => Object.assign(new Error(`${code}: /secret/path`), { code });

const addUnreachableSonarr = (sim) =>
  sim.use(arr).arrQueues.add({ name: 'my-sonarr', read: () => Promise.reject(new Error('away')) });

describe('deleting orphans', () => {
  it('erases what was approved, and only the folders that this has emptied and nothing is set to use', () =>
    withDisk(async (disk) => {
      for (const name of ['Old/Sub/1.mkv', 'Spared.mkv', 'tv/Old.mkv']) disk.write(name);
      disk.seed('tv/Wanted.mkv', { complete: false, state: 'paused', progress: 0, sizeBytes: 9e9 });
      fs.mkdirSync(disk.at('Empty'));
      const plan = await disk.plan();
      expect(plan.prompt).toMatch(/Delete 3 orphaned files[^]*2\. Spared\.mkv[^]*no torrent uses it[^]*erased at once/);
      expect(plan.prompt).not.toContain('ratio');
      expect(disk.has('Old/Sub/1.mkv')).toBe(true);
      const outcome = await plan.approve(' except 2');
      expect(outcome).toMatchObject({ status: 'done', summary: expect.stringMatching(/^Erased 2 orphaned files/) });
      expect(fs.readdirSync(disk.at('.')).sort()).toEqual(['A.mkv', 'B.mkv', 'C.mkv', 'Empty', 'Spared.mkv', 'tv']);
      expect(disk.has('tv/Old.mkv')).toBe(false);
    }));

  it('counts as freed only what loses its last hard link', () =>
    withDisk(async (disk) => {
      disk.write('Pair 1.mkv', 'x'.repeat(3000));
      disk.link('Pair 1.mkv', 'Pair 2.mkv');
      disk.link('A.mkv', 'Link of A.mkv');
      const plan = await disk.plan();
      expect(plan.prompt).toContain('frees 3 kB');
      expect((await plan.approve()).data).toHaveLength(3);
      expect(disk.has('A.mkv')).toBe(true);
    }));

  it('refuses more than the cap', () =>
    withDisk(
      async (disk) => {
        for (const name of ['1.mkv', '2.mkv', '3.mkv']) disk.write(name);
        expect((await disk.list()).summary).toContain('more than the 2');
        expect(await disk.plan()).toMatchObject({ status: 'refused', code: 'too_many' });
      },
      () => ({ orphanSettings: { cap: 2 } }),
    ));

  it('skips at approval what has changed, gone, or got a torrent', () =>
    withDisk(async (disk, sim) => {
      const show = disk.seedFolder('Show', ['1.mkv', '2.mkv']);
      const sizeBytes = disk.write('Adopted.mkv');
      for (const name of ['Edited.mkv', 'Gone.mkv', 'Old.mkv', 'Show/3.mkv']) disk.write(name);
      const plan = await disk.plan();
      disk.seed('Adopted.mkv', { sizeBytes, on: 'box' });
      disk.write('Edited.mkv');
      fs.rmSync(disk.at('Gone.mkv'));
      sim.client.change(show, { files: [disk.at('Show/1.mkv'), disk.at('Show/3.mkv')] });
      const outcome = await plan.approve();
      expect(outcome).toMatchObject({ status: 'partial', data: [{ name: 'Old.mkv' }] });
      expect(codesOf(outcome)).toEqual({
        'Adopted.mkv': 'not_orphan',
        'Edited.mkv': 'changed',
        'Gone.mkv': 'not_orphan',
        'Show/3.mkv': 'not_orphan',
      });
      expect(['Adopted.mkv', 'Edited.mkv', 'Show/3.mkv', 'Old.mkv'].map(disk.has)).toEqual([true, true, true, false]);
    }));

  it('does nothing if a downloader has gone away by then', () =>
    withDisk(async (disk, sim) => {
      disk.write('Old.mkv');
      const plan = await disk.plan();
      sim.clients.box.down = true;
      expect(await plan.approve()).toMatchObject({ status: 'refused', code: 'cannot_check' });
      expect(disk.has('Old.mkv')).toBe(true);
    }));

  it('erases nothing while Sonarr cannot be asked, at approval or at planning', () =>
    withDisk(async (disk, sim) => {
      disk.write('Old.mkv');
      const plan = await disk.plan();
      const backAgain = addUnreachableSonarr(sim);
      for (const outcome of [await plan.approve(), await disk.plan()])
        expect(outcome).toMatchObject({ code: 'cannot_check', summary: expect.stringContaining('my-sonarr') });
      expect(disk.has('Old.mkv')).toBe(true);
      backAgain();
      expect((await disk.deleteAll()).status).toBe('done');
    }));

  it('spares a file that another program adds a torrent for while the lists are read', () =>
    withDisk(async (disk, sim) => {
      const sizeBytes = disk.write('Wanted.mkv');
      const plan = await disk.plan();
      sim.client.before = (method) => {
        if (method === 'files') disk.seed('Wanted.mkv', { sizeBytes, on: 'box', id: 'a'.repeat(40) });
      };
      expect(codesOf(await plan.approve())).toEqual({ 'Wanted.mkv': 'not_orphan' });
    }));

  it('spares a file that an add wants after the last check, and lets no add count on one that is just leaving', () =>
    withDisk(async (disk, sim) => {
      const made = ['1.mkv', '2.mkv'].map((name, n) => makeTorrent({ name, data: Buffer.alloc(5000 + n, 65) }));
      for (const { name, contents } of made) disk.write(name, contents.get(name));
      const plan = await disk.plan();
      const { unlink } = promises;
      const wasThereAtAdd = {};
      sim.client.before = (method, [order]) => {
        const { name } = (method === 'add' && made.find(({ id }) => id === order.ids[0])) || {};
        if (name) wasThereAtAdd[name] = disk.has(name);
      };
      let adds;
      vi.spyOn(promises, 'unlink').mockImplementationOnce(async (file) => {
        adds = made.map(({ file: torrent }) => {
          const args = { file: torrent.toString('base64'), folder: disk.at('.'), downloader: 'nas' };
          return sim.hub.gate.call({ door: 'flow', caller: 'flow', tool: 'torrent_add', args });
        });
        await new Promise((resolve) => sim.clock.after(3000, resolve));
        return unlink(file);
      });
      const outcome = await plan.approve();
      await sim.finish(Promise.all(adds));
      expect(codesOf(outcome)).toEqual({ '2.mkv': 'in_use' });
      expect(wasThereAtAdd).toEqual({ '1.mkv': false, '2.mkv': true });
    }));

  it("words a disk's error without its path", () =>
    withBin(async (disk) => {
      disk.write('Old.mkv');
      const plan = await disk.plan();
      vi.spyOn(promises, 'rename').mockRejectedValue(failWith('EIO'));
      const outcome = await plan.approve();
      expect(outcome).toMatchObject({ status: 'failed', code: 'disk_error' });
      expect(outcome.summary).toBe('No file was deleted. Skipped: Old.mkv (the disk answered EIO).');
      expect([disk.has('Old.mkv'), disk.has('.steward'), disk.bin().items()]).toEqual([true, false, []]);
    }));
});

describe('the bin of orphans', () => {
  it('keeps a file on its own disk across a restart, and puts it back', () =>
    withBin(async (disk, sim) => {
      disk.write('Old/Film.mkv', 'film');
      const { ino } = fs.statSync(disk.at('Old/Film.mkv'));
      const plan = await disk.plan();
      expect(plan.prompt).toContain('into the bin for 7 days');
      expect((await plan.approve()).summary).toMatch(/into the bin\. \/undo/);
      expect([disk.has('Old'), await disk.names()]).toEqual([false, []]);
      await sim.crash();
      const [item] = disk.bin().items();
      expect(item).toMatchObject({ id: plan.data[0].id, name: 'Old/Film.mkv', freedBytes: 4, planId: plan.planId });
      expect(item.dueAt - item.binnedAt).toBe(7 * DAY);
      expect((await disk.restoreAll()).done).toEqual([item]);
      expect([fs.statSync(disk.at('Old/Film.mkv')).ino, disk.has('.steward'), disk.bin().items()]).toEqual([
        ino,
        false,
        [],
      ]);
    }));

  it.each([
    ['with hard links', () => {}],
    ['without them', () => vi.spyOn(promises, 'link').mockRejectedValue(failWith('EPERM'))],
  ])('restores over no file, through no link, and into the way of no torrent, on a disk %s', (_disk, prepare) =>
    withBin(async (disk) => {
      for (const name of ['Free.mkv', 'Linked/1.mkv', 'Taken.mkv', 'Coming.mkv']) disk.write(name);
      await disk.deleteAll();
      prepare();
      disk.write('Taken.mkv', 'new');
      fs.mkdirSync(disk.at('../outside'));
      fs.symlinkSync(disk.at('../outside'), disk.at('Linked'));
      disk.seed('Coming.mkv', { complete: false, state: 'downloading', progress: 0, sizeBytes: 9e9 });
      const result = await disk.restoreAll();
      expect(codesOf(result)).toEqual({
        'Taken.mkv': 'target_taken',
        'Linked/1.mkv': 'linked_folder',
        'Coming.mkv': 'target_taken',
      });
      expect([disk.read('Taken.mkv'), disk.has('Free.mkv'), disk.bin().items().length]).toEqual(['new', true, 3]);
    }),
  );

  it('holds two files of one path apart', () =>
    withBin(async (disk) => {
      for (const text of ['first', 'second']) {
        disk.write('Old.mkv', text);
        await disk.deleteAll();
      }
      expect(
        new Set(
          disk
            .bin()
            .items()
            .map(({ id }) => id),
        ).size,
      ).toBe(2);
      expect(codesOf(await disk.restoreAll())).toEqual({ 'Old.mkv': 'target_taken' });
      expect(filesBelow(disk.at('.steward')).map(disk.read)).toEqual(['second']);
    }));

  it('erases nothing that a torrent misses, or while a downloader is away', () =>
    withBin(async (disk, sim) => {
      const sizeBytes = disk.write('Missed.mkv');
      disk.write('Old.mkv');
      await disk.deleteAll();
      disk.seed('Missed.mkv', { sizeBytes, on: 'box' });
      expect(codesOf(await disk.eraseAll())).toEqual({ 'Missed.mkv': 'in_use' });
      expect(filesBelow(disk.at('.steward'))).toHaveLength(1);
      expect((await disk.restoreAll()).done).toHaveLength(1);

      disk.write('Old.mkv');
      await disk.deleteAll();
      sim.clients.box.down = true;
      expect(codesOf(await disk.eraseAll())).toEqual({ 'Old.mkv': 'cannot_check' });
    }));

  it('is not emptied while Sonarr cannot be asked', () =>
    withBin(async (disk, sim) => {
      disk.write('Old.mkv');
      await disk.deleteAll();
      const backAgain = addUnreachableSonarr(sim);
      const empty = async () => {
        await sim.say('1', `/confirm ${sim.codeFor((await sim.call('bin_empty', {})).planId)}`);
        return filesBelow(disk.at('.')).filter((file) => file.includes('.steward'));
      };
      expect(await empty()).toHaveLength(1);
      backAgain();
      expect(await empty()).toEqual([]);
    }));

  it('remembers a file whose disk is not mounted, and forgets one that somebody has erased', () =>
    withBin(async (disk) => {
      disk.write('Old.mkv');
      await disk.deleteAll();
      fs.renameSync(disk.at('.'), disk.at('../unmounted'));
      fs.mkdirSync(disk.at('.'));
      expect(codesOf(await disk.restoreAll())).toEqual({ 'Old.mkv': 'cannot_check' });
      fs.renameSync(disk.at('../unmounted'), disk.at('.'));
      fs.rmSync(disk.at('.steward'), { recursive: true });
      expect(codesOf(await disk.restoreAll())).toEqual({ 'Old.mkv': 'gone' });
      expect(disk.bin().items()).toEqual([]);
    }));
});

describe('a kill', () => {
  /** Starts some work, and ends the process just before or after its first call of a file system method. */
  async function killAt(sim, method, when, start) {
    const real = promises[method];
    const reached = new Promise((resolve) => {
      promises[method] = (...args) => {
        promises[method] = real;
        resolve(when === 'after' ? real(...args) : undefined);
        return new Promise(() => {});
      };
    });
    void start();
    await sim.finish(reached);
    await sim.crash();
  }
  const around = (...methods) => methods.flatMap((method) => ['before', 'after'].map((when) => [when, method]));
  const expectWhole = async (disk) => {
    expect((await disk.restoreAll()).skipped).toEqual([]);
    expect([disk.read('Old/1.mkv'), disk.read('Old/2.mkv'), disk.bin().items()]).toEqual(['one', 'other', []]);
    expect(filesBelow(disk.at('.')).filter((file) => file.includes('.steward'))).toEqual([]);
  };
  const withTwo = (test) =>
    withBin(async (disk, sim) => {
      disk.write('Old/1.mkv', 'one');
      disk.write('Old/2.mkv', 'other');
      await test(disk, sim);
    });

  it.each(around('mkdir', 'rename'))('%s %s in binning loses nothing, and is reported', (when, method) =>
    withTwo(async (disk, sim) => {
      const text = (await disk.plan()).confirm();
      await killAt(sim, method, when, () => converse(sim.hub, { door: 'chat', node: 'chat', sender: chat('1'), text }));
      const gone = when === 'after' && method === 'rename' ? 1 : 0;
      expect(sim.outcomes.at(-1).summary).toContain(`when ${gone} of 2 files had gone`);
      expect(disk.bin().items()).toHaveLength(gone);
      await expectWhole(disk);
    }),
  );

  it.each(around('mkdir', 'link', 'unlink', 'rmdir'))('%s %s in restoring loses nothing', (when, method) =>
    withTwo(async (disk, sim) => {
      await disk.deleteAll();
      await killAt(sim, method, when, () => disk.bin().restore(disk.bin().items()));
      await expectWhole(disk);
    }),
  );

  it.each(around('unlink'))('%s %s in erasing leaves listed just what is there', (when, method) =>
    withTwo(async (disk, sim) => {
      await disk.deleteAll();
      await killAt(sim, method, when, () => disk.bin().erase(disk.bin().items()));
      const left = when === 'after' ? 1 : 2;
      expect([disk.bin().items().length, filesBelow(disk.at('.steward')).length]).toEqual([left, left]);
      expect((await disk.eraseAll()).done).toHaveLength(left);
      expect(disk.has('.steward')).toBe(false);
    }),
  );
});
