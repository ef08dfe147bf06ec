// What is asked of the pack. Each resolves with the result and a test for the state that the result promises.
import { setTimeout as sleep } from 'node:timers/promises';
import { seedTo } from '../../../scripts/rig/peer.ts';
import { until } from '../../support/node-red.js';
import { isWhole, keptItsState } from './scene.js';
import { PATIENCE_MS } from './site.js';

/** With `unknown`, the request was sent and the client was slow to show it. */
function actedOn(result, torrents) {
  if (!['done', 'partial', 'unknown'].includes(result.status)) return [];
  const isSkipped = ({ made }) => result.skipped?.some(({ id, code }) => id === made.id && code !== 'unknown');
  return torrents.filter((torrent) => !isSkipped(torrent));
}

const hasRun = (torrent) => torrent?.state === 'error' || (torrent?.state === 'seeding' && isWhole(torrent));

/** Asks again for a torrent that is skipped as `moving`, as a magnet is for a moment after it has arrived. */
async function callOn(call, tool, torrents, args) {
  const acted = [];
  let left = torrents;
  let result;
  const ask = async () => {
    result = await call(tool, left[0].kind, { ids: left.map(({ made }) => made.id), ...args });
    acted.push(...actedOn(result, left));
    left = left.filter(({ made }) => result.skipped?.some(({ id, code }) => id === made.id && code === 'moving'));
    return left.length === 0 || sleep(500);
  };
  await until(ask, 'a move to end', PATIENCE_MS);
  return { result, acted };
}

export const PACK_STEPS = {
  async add({ scene, call, step, onEnd }) {
    const { torrent: number, kind, paused, magnet } = step;
    const torrent = { number, kind, made: scene.make(step) };
    scene.torrents.set(number, torrent);
    const source = magnet ? { link: torrent.made.magnet } : { file: torrent.made.file.toString('base64') };
    const result = await call('add', kind, { ...source, folder: scene.pathOf(step.place), paused });
    if (actedOn(result, [torrent]).length === 0) return { result };
    if (magnet) onEnd(seedTo(scene.site.clients[kind].daemon.peerPort, torrent.made));
    const isReached = ({ torrents }) => {
      const now = torrents.get(number);
      return paused ? now !== undefined : hasRun(now) && !(magnet && now.folder.includes('/.steward'));
    };
    return { result, isReached };
  },

  async resume({ call, targets }) {
    const { result, acted } = await callOn(call, 'resume', targets);
    return { result, isReached: ({ torrents }) => acted.every(({ number }) => hasRun(torrents.get(number))) };
  },

  async move({ scene, call, step, targets }) {
    const folder = scene.pathOf(step.place);
    const { result, acted } = await callOn(call, 'move', targets, { folder });
    const hasArrived = (now, before) =>
      now?.folder === folder && (keptItsState(now, before) || !isWhole(now) || !isWhole(before));
    const isReached = ({ torrents }) => acted.every((torrent) => hasArrived(torrents.get(torrent.number), torrent));
    return { result, isReached };
  },

  async delete({ scene, call, step: { deleteFiles }, targets }) {
    const { result, acted } = await callOn(call, 'delete', targets, { deleteFiles });
    // A client erases after it has answered.
    const { erasing } = scene.site.clients[targets[0].kind];
    const erased = targets.filter(({ made }) => erasing.has(made.id)).flatMap(({ files }) => files);
    const isReached = ({ disk, torrents }) =>
      acted.every(({ number }) => !torrents.has(number)) &&
      erased.every(({ path, isRight }) => !isRight || disk.follow(path).hash === undefined);
    return { result, isReached };
  },
};
