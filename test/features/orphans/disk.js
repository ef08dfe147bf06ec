// A simulated hub whose fake clients' torrents are real files.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { orphans } from '../../../nodes/features/orphans/index.ts';
import { torrents } from '../../../nodes/features/torrents/index.ts';
import { DAY } from '../../../nodes/lib/units.ts';
import { OWNER } from '../../support/household.js';
import { withSimulation } from '../../support/simulation.js';

export const MUM = { name: 'Mum', role: 'family', identities: ['chat:2'], quota: 'mum' };
export const chat = (id) => ({ channel: 'chat', id, kind: 'person' });

/**
 * `nas` searches `downloads`, in which three torrents seed, and the clock is two days ahead of the files. `options` is
 * given the disk's root, and may return the hub's `settings`, `orphanSettings` and the `downloaders`.
 */
export async function withDisk(test, options = () => ({})) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'steward-orphans-')));
  const downloads = path.join(root, 'downloads');
  fs.mkdirSync(downloads);
  const { settings, orphanSettings, downloaders = { nas: {}, box: {} } } = options(root);
  const onStart = (hub) => {
    for (const downloader of hub.features.use(torrents).downloaders.all()) {
      const own = downloader.name === 'nas' ? { folders: [downloads], ...orphanSettings } : {};
      const usual = { folders: [], graceMs: DAY, exclusions: [], cap: 50 };
      hub.features.use(orphans).orphanFolders.add(downloader, { ...usual, ...own });
    }
  };
  const all = { people: [OWNER, MUM], quotas: [{ name: 'mum' }], ...settings };
  try {
    await withSimulation({ settings: all, downloaders, onStart }, async (sim) => {
      let nextSize = 1000;
      const disk = {
        root,
        at: (name) => path.resolve(downloads, name),
        has: (name) => fs.existsSync(disk.at(name)),
        read: (name) => fs.readFileSync(disk.at(name), 'utf8'),
        /** Every file has a size of its own, unless its text is given. */
        write(name, text = 'x'.repeat((nextSize += 1))) {
          fs.mkdirSync(path.dirname(disk.at(name)), { recursive: true });
          fs.writeFileSync(disk.at(name), text);
          return text.length;
        },
        link(from, to) {
          fs.mkdirSync(path.dirname(disk.at(to)), { recursive: true });
          fs.linkSync(disk.at(from), disk.at(to));
        },
        /** A torrent of one file, which is written unless its size is given. */
        seed(name, { on = 'nas', sizeBytes = disk.write(name), ...fields } = {}) {
          const id = fields.id ?? Buffer.from(String((nextSize += 1)).padStart(20)).toString('hex');
          return sim.clients[on].put({ id, name: path.basename(name), path: disk.at(name), sizeBytes, ...fields });
        },
        /** A torrent of a folder, whose files are of one size. */
        seedFolder(name, files, fields) {
          const text = 'y'.repeat((nextSize += 1));
          for (const file of files) disk.write(`${name}/${file}`, text);
          const paths = files.map((file) => disk.at(`${name}/${file}`));
          return disk.seed(name, { sizeBytes: text.length * files.length, files: paths, ...fields });
        },
        list: (args = {}, caller = 'flow') => sim.call('orphan_list', args, caller),
        async names() {
          const { data, summary } = await disk.list();
          return data?.map(({ name }) => name) ?? summary;
        },
        /** Plans to delete all orphans. `approve` gives the outcome. */
        async plan() {
          const asked = await sim.call('orphan_delete', { ids: (await disk.list()).data.map(({ id }) => id) });
          const said = sim.said.findLast(({ prompt }) => prompt?.planId === asked.planId);
          const confirm = (more = '') => `/confirm ${sim.codeFor(asked.planId)}${more}`;
          const approve = (more) => sim.say('1', confirm(more)).then(() => sim.outcomes.at(-1));
          return { ...asked, prompt: said?.text, confirm, approve };
        },
        deleteAll: async () => (await disk.plan()).approve(),
        bin: () => sim.use(orphans).binnedOrphans,
        restoreAll: () => sim.finish(disk.bin().restore(disk.bin().items())),
        eraseAll: () => sim.finish(disk.bin().erase(disk.bin().items())),
      };
      for (const name of ['A.mkv', 'B.mkv', 'C.mkv']) disk.seed(name);
      sim.clock.jump(Date.now() + 2 * DAY - sim.clock.now());
      await test(disk, sim);
    });
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
