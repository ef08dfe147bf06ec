// The steps that delete, restore and erase. Each says what it allows, so that the same judge serves with a kill or without.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/node-red.js';
import { binnedFiles, readBin } from './bin.js';
import { PATIENCE_MS } from './hub.js';
import { atDiskChange, atWrite } from './kill-points.js';
import { callOn } from './pack-steps.js';

const idsOf = (torrents) => torrents.map(({ made }) => made.id);
const inBin = ({ bin, now }) => [...now.torrents.values()].filter(({ number }) => bin.has(number));
const named = (scene, { torrents }) => inBin(scene).filter(({ number }) => torrents?.includes(number) ?? true);
const withFiles = (scene, torrents) => torrents.filter(({ number }) => scene.bin.get(number).withFiles);
const ofKind = (torrents, kind) => torrents.filter((torrent) => torrent.kind === kind);

const atWriteTo = (scene, torrents, step) => () =>
  atWrite(scene.site.clients[torrents[0].kind], ofKind(torrents, torrents[0].kind), step.kill);

/** Other histories' torrents come and go on the same clients, and meanwhile the pack may decline to judge files. */
async function whenItCanTell(ask) {
  let result;
  const isAnswer = async () => {
    result = await ask();
    return ![result, ...(result.skipped ?? [])].some(({ code }) => code === 'cannot_check') || sleep(1000);
  };
  await until(isAnswer, () => `the pack to tell: ${result.summary}`, PATIENCE_MS);
  return result;
}

/**
 * Each gives nothing if it is left out. Otherwise it gives the `targets`, `run`, `arm` for its kill point, and what may
 * happen: `removable` torrents may leave their client, `erasable` ones may take their files along, and so on.
 */
export const BIN_STEPS = {
  delete(scene, step) {
    const { deleteFiles, byRule, now } = step;
    const targets = step.torrents.flatMap((number) =>
      scene.bin.has(number) ? [] : (scene.now.torrents.get(number) ?? []),
    );
    if (targets.length === 0) return undefined;
    const ask = (kind, ids) =>
      byRule
        ? scene.hub.deleteByRule(kind, ids)
        : scene.hub.call('torrent_delete', { ids, deleteFiles, now, downloader: `my-${kind}` });
    const run = async () => (await callOn(ask, targets)).result;
    const allowed =
      scene.hub.hasBin && !now ? { binnable: targets } : { removable: targets, erasable: deleteFiles ? targets : [] };
    return { targets, run, arm: atWriteTo(scene, targets, step), ...allowed };
  },

  restore(scene, step) {
    const targets = named(scene, step);
    if (targets.length === 0) return undefined;
    async function run() {
      let result;
      for (const kind of new Set(targets.map((torrent) => torrent.kind)))
        result = await scene.hub.call('torrent_restore', {
          ids: idsOf(ofKind(targets, kind)),
          downloader: `my-${kind}`,
        });
      return result;
    }
    return { targets, restorable: targets, run, arm: atWriteTo(scene, targets, step) };
  },

  /** The user would not resume what could then write over a file. */
  unpause(scene, step) {
    const targets = named(scene, step).filter(({ complete, files }) => complete && files.every((file) => file.isRight));
    if (targets.length === 0) return undefined;
    async function run() {
      await scene.site.clients[targets[0].kind].adapter.resume(idsOf(targets));
      return { status: 'done', summary: 'Resumed in the client.' };
    }
    const isReached = (_seen, listed) => targets.every(({ number }) => !listed.torrents.has(number));
    return { targets, restorable: targets, run, isReached };
  },

  empty(scene, step) {
    // Two clients may hold one id.
    const ids = step.torrents && idsOf(named(scene, step));
    const targets = inBin(scene).filter(({ made }) => ids?.includes(made.id) ?? true);
    const files = ids ? [] : binnedFiles(scene.now.disk).map(({ entry }) => entry);
    if (targets.length + files.length === 0) return undefined;
    const run = () => whenItCanTell(() => scene.hub.call('bin_empty', { ids }, { approves: !step.denied }));
    const arm = files.length > 0 ? () => atDiskChange(files) : atWriteTo(scene, targets, step);
    if (step.denied) return { targets, run };
    return { targets, removable: targets, erasable: withFiles(scene, targets), erasableFiles: files, run, arm };
  },

  /** What a standing rule has binned with its files has to stay, and the owner has to be asked. */
  due(scene, step) {
    const targets = inBin(scene).filter(({ number }) => !scene.bin.get(number).needsApproval);
    const files = binnedFiles(scene.now.disk).map(({ entry }) => entry);
    if (scene.bin.size + files.length === 0) return undefined;
    scene.earlierPrompts = scene.hub.prompts().length;
    const isAsked = () => targets.length === scene.bin.size || scene.hub.prompts().length > scene.earlierPrompts;
    const hasStray = (disk) => binnedFiles(disk).some(({ place }) => scene.isStray(place));
    return {
      targets,
      removable: targets,
      erasable: withFiles(scene, targets),
      erasableFiles: files,
      arm: targets.length > 0 ? atWriteTo(scene, targets, step) : undefined,
      isReached: ({ disk, torrents }) =>
        isAsked() && !hasStray(disk) && targets.every(({ number }) => !torrents.has(number)),
    };
  },

  answer(scene, { denied }) {
    const targets = inBin(scene);
    if (targets.length === 0) return undefined;
    const prompt = scene.hub.prompts().at(-1);
    const hasEnded = () => scene.hub.outcomeOf(prompt.planId);
    async function run() {
      scene.hub.answer(prompt, !denied);
      return until(hasEnded, 'the plan to end', PATIENCE_MS);
    }
    // Orphans that were spared when they fell due are tried again.
    const erasableFiles = binnedFiles(scene.now.disk).map(({ entry }) => entry);
    return { targets, run, erasableFiles, ...(!denied && { removable: targets, erasable: withFiles(scene, targets) }) };
  },

  async sweep(scene) {
    const listing = await whenItCanTell(() => scene.hub.call('orphan_list'));
    const orphans = listing.data ?? [];
    if (orphans.length === 0) return { targets: [], run: async () => listing };
    const files = orphans.map(({ path }) => scene.site.outside(path));
    const run = () => whenItCanTell(() => scene.hub.call('orphan_delete', { ids: orphans.map(({ id }) => id) }));
    return {
      targets: [],
      run,
      arm: () => atDiskChange(files),
      [scene.hub.hasBin ? 'binnableFiles' : 'erasableFiles']: files,
    };
  },

  async unsweep(scene) {
    const files = binnedFiles(scene.now.disk).map(({ entry }) => entry);
    if (files.length === 0) return undefined;
    const ids = (await readBin(scene)).orphans.map(({ id }) => id);
    const run = () => scene.hub.call('torrent_restore', { ids });
    return { targets: [], restorableFiles: files, run, arm: () => atDiskChange(files) };
  },
};
