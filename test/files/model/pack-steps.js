// Adds, resumes and moves. Each resolves with the result and a test for the state that the result promises.
import { setTimeout as sleep } from 'node:timers/promises';
import { seedTo } from '../../../scripts/rig/peer.ts';
import { until } from '../../support/node-red.js';
import { PATIENCE_MS } from './hub.js';
import { isWhole, keptItsState } from './scene.js';

/** With `unknown`, the request was sent and the client was slow to show it. */
function actedOn(result, torrents) {
  if (!['done', 'partial', 'unknown'].includes(result.status)) return [];
  const isSkipped = ({ made }) => result.skipped?.some(({ id, code }) => id === made.id && code !== 'unknown');
  return torrents.filter((torrent) => !isSkipped(torrent));
}

const hasRun = (torrent) => torrent?.state === 'error' || (torrent?.state === 'seeding' && isWhole(torrent));

/** Asks again for a torrent that is skipped as `moving`, as a magnet is for a moment after it has arrived. */
export async function callOn(call, torrents) {
  const acted = [];
  let left = torrents;
  let result;
  const ask = async () => {
    result = await call(
      left[0].kind,
      left.map(({ made }) => made.id),
    );
    acted.push(...actedOn(result, left));
    left = left.filter(({ made }) => result.skipped?.some(({ id, code }) => id === made.id && code === 'moving'));
    return left.length === 0 || sleep(500);
  };
  await until(ask, 'a move to end', PATIENCE_MS);
  return { result, acted };
}

const toolOf =
  ({ hub }, tool, args) =>
  (kind, ids) =>
    hub.call(tool, { ...args, ids, downloader: `my-${kind}` });

export const PACK_STEPS = {
  async add({ scene, step, onEnd }) {
    const { torrent: number, kind, paused, magnet } = step;
    const torrent = { number, kind, made: scene.make(step) };
    scene.torrents.set(number, torrent);
    const source = magnet ? { link: torrent.made.magnet } : { file: torrent.made.file.toString('base64') };
    const result = await toolOf(scene, 'torrent_add', { ...source, folder: scene.pathOf(step.place), paused })(kind);
    if (actedOn(result, [torrent]).length === 0) return { result };
    if (magnet) onEnd(seedTo(scene.site.clients[kind].daemon.peerPort, torrent.made));
    const isReached = ({ torrents }) => {
      const now = torrents.get(number);
      return paused ? now !== undefined : hasRun(now) && !(magnet && now.folder.includes('/.steward'));
    };
    return { result, isReached };
  },

  async resume({ scene, targets }) {
    const { result, acted } = await callOn(toolOf(scene, 'torrent_resume'), targets);
    return { result, isReached: ({ torrents }) => acted.every(({ number }) => hasRun(torrents.get(number))) };
  },

  async move({ scene, step, targets }) {
    const folder = scene.pathOf(step.place);
    const { result, acted } = await callOn(toolOf(scene, 'torrent_move', { folder }), targets);
    const hasArrived = (now, before) =>
      now?.folder === folder && (keptItsState(now, before) || !isWhole(now) || !isWhole(before));
    const isReached = ({ torrents }) => acted.every((torrent) => hasArrived(torrents.get(torrent.number), torrent));
    return { result, isReached };
  },
};
