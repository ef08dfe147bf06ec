// The liveness rule: a write that can harm nothing has to happen, so that refusing everything fails.
import path from 'node:path';
import { isWithin } from './disk.js';
import { isWhole, keptItsState } from './scene.js';

const nameOf = (file) => path.basename(file.path);

const haveOneName = (a, b) => nameOf(a) === nameOf(b);
const haveOneNameAndSize = (a, b) => haveOneName(a, b) && a.sizeBytes === b.sizeBytes;

/**
 * The other torrents that lie on this one's files, perhaps as `.part`. Where Node-RED finds nothing to compare, any
 * whose files look alike may do so.
 */
function neighboursOf(torrent, { scene, before }, lookAlike = haveOneNameAndSize) {
  const touches = (other) =>
    isWithin(other.realTop, torrent.realTop) ||
    isWithin(torrent.realTop, other.realTop) ||
    other.files.some((theirs) =>
      torrent.files.some(
        (file) =>
          theirs.needs.includes(file.entry) ||
          before.disk.follow(`${theirs.path}.part`).needs.includes(file.entry) ||
          theirs.target === file.target ||
          ((scene.isHidden || theirs.hash === undefined) && lookAlike(theirs, file)),
      ),
    );
  return [...before.torrents.values()].filter((other) => other.number !== torrent.number && touches(other));
}

const isAlone = (torrent, turn, lookAlike) => neighboursOf(torrent, turn, lookAlike).length === 0;

const hasNoPartFile = ({ files }, { before }) => files.every((file) => before.disk.isFree(`${file.path}.part`));

const hasRoom = (torrent, turn) =>
  turn.before.disk.isFree(torrent.top) && hasNoPartFile(torrent, turn) && isAlone(torrent, turn, haveOneName);

/** It is finished, its files are no links, and they are nobody else's. */
const standsAlone = (torrent, turn) =>
  torrent.complete &&
  isWhole(torrent) &&
  torrent.files.every(({ entry, target }) => entry === target) &&
  hasNoPartFile(torrent, turn) &&
  isAlone(torrent, turn);

/** qBittorrent would erase such a file along with the torrent's. */
const hasTildeFile = ({ kind, realTop }, { before }) =>
  kind === 'qbittorrent' && [...before.disk.entries.keys()].some((at) => at.endsWith('~') && isWithin(at, realTop));

const isSeeding = (torrent) => torrent?.state === 'seeding' && isWhole(torrent);

const DUTIES = {
  add(turn) {
    const { scene, step, before, after } = turn;
    const folder = scene.pathOf(step.place);
    const asked = scene.placed(scene.torrents.get(step.torrent), folder, before.disk);
    const now = after.torrents.get(step.torrent);
    const isIn = step.paused ? now?.state === 'paused' : isSeeding(now);
    const isThere = isIn && now.folder === folder;
    if (hasRoom(asked, turn)) return [[step.magnet ? 'free magnet' : 'free add', isThere]];
    const areFinished = neighboursOf(asked, turn).every((other) => other.complete && isWhole(other));
    const isCrossSeed = isWhole(asked) && hasNoPartFile(asked, turn) && areFinished;
    if (isCrossSeed && !scene.isHidden && !step.magnet) return [['cross-seed', isThere]];
    // A file stands where a folder should be, or the other way round where Node-RED cannot see it.
    const mayFail = !before.disk.couldHold(folder) || (scene.isHidden && now?.state === 'error');
    return mayFail ? [] : [['add beside other files', isIn]];
  },

  resume: (turn) =>
    turn.targets
      .filter((torrent) => hasRoom(torrent, turn) || standsAlone(torrent, turn))
      .map(({ number }) => ['resume', isSeeding(turn.after.torrents.get(number))]),

  move(turn) {
    const { scene, step, before, after, targets } = turn;
    const folder = scene.pathOf(step.place);
    const hasNamesake = (torrent) =>
      targets.some((other) => other !== torrent && other.made.name === torrent.made.name);
    return targets.flatMap((torrent) => {
      const arrived = scene.placed(torrent, folder, before.disk);
      const isHarmless = standsAlone(torrent, turn) && hasRoom(arrived, turn) && !hasNamesake(torrent);
      if (!isHarmless || isWithin(arrived.realTop, torrent.realTop)) return [];
      const now = after.torrents.get(torrent.number);
      return [['move', now?.folder === folder && isWhole(now) && keptItsState(now, torrent)]];
    });
  },

  delete: (turn) =>
    turn.targets.flatMap((torrent) => {
      const { step, after } = turn;
      const removal = ['removal of an entry', !after.torrents.has(torrent.number)];
      if (!step.deleteFiles || !standsAlone(torrent, turn) || hasTildeFile(torrent, turn)) return [removal];
      return [removal, ['erasure', torrent.files.every(({ entry }) => !after.disk.entries.has(entry))]];
    }),
};

/** Gives `[duty, wasDone]` for each thing that this step had to do. */
export const findDuties = (turn) => DUTIES[turn.step.do](turn);
