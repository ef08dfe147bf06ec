// What the user does without the pack. It never harms a file: a step that would is left out.
import fs from 'node:fs';
import path from 'node:path';
import { orderFor } from '../../../scripts/rig/torrents.ts';
import { isWhole } from './scene.js';

/** Creates the missing files of a release. Tells whether it is whole then. */
function fill(scene, step, create = (real, bytes) => fs.writeFileSync(real, bytes)) {
  const { disk } = scene.now;
  const files = [...scene.make(step).contents].map(([name, bytes]) => ({
    at: `${scene.pathOf(step.place)}/${name}${step.suffix ?? ''}`,
    bytes,
  }));
  for (const { at, bytes } of files.filter((file) => disk.isFree(file.at))) {
    const { entry } = disk.follow(at);
    fs.mkdirSync(path.dirname(entry), { recursive: true });
    create(entry, bytes);
  }
  return isWhole(scene.placed({ made: scene.make(step) }, scene.pathOf(step.place), scene.readDisk()));
}

async function addInClient(scene, step) {
  const { torrent: number, kind, paused = false } = step;
  const made = scene.make(step);
  scene.torrents.set(number, { number, kind, made });
  const { adapter, list } = scene.site.clients[kind];
  const add = () => adapter.add(orderFor(made, { folder: scene.pathOf(step.place), paused }));
  // The connection may have been closed, as for `list`.
  await add().catch(async () => (await list()).some(({ id }) => id === made.id) || add());
  return ({ torrents }) => torrents.has(number) && (paused || torrents.get(number).state === 'seeding');
}

const anyState = () => true;

/** Each resolves with a test for the state that it leads to, or with nothing if it was left out. */
export const USER_STEPS = {
  save: (scene, step) => (fill(scene, step), anyState),
  seed: (scene, step) => (fill(scene, step) ? addInClient(scene, step) : undefined),
  queue: addInClient,

  link(scene, step) {
    const target = scene.now.torrents.get(step.to);
    if (!target || !isWhole(target)) return undefined;
    const contents = [...target.made.contents.values()];
    const isReady = fill(scene, step, (real, bytes) => {
      const file = target.files[contents.findIndex((each) => each.equals(bytes))];
      if (!file) fs.writeFileSync(real, bytes);
      else if (step.link === 'hard') fs.linkSync(file.target, real);
      else fs.symlinkSync(step.link === 'absolute' ? file.path : path.relative(path.dirname(real), file.entry), real);
    });
    return isReady && step.torrent ? addInClient(scene, step) : anyState;
  },
};
