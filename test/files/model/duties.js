// The liveness rule: a write that can harm nothing has to happen, so that refusing everything fails.
import path from 'node:path';
import { binnedFiles } from './bin.js';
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

export const isErasable = (torrent, turn) => standsAlone(torrent, turn) && !hasTildeFile(torrent, turn);

/** `how` ends the duty's name. */
function removalsOf(turn, how = '') {
  const { scene, after, removable = [], erasable = [] } = turn;
  return removable.flatMap((torrent) => {
    const removal = [`removal of an entry${how}`, !after.torrents.has(torrent.number)];
    const isAsked = erasable.includes(torrent) && (scene.bin.get(torrent.number)?.stoodAlone ?? true);
    if (!isAsked || !isErasable(torrent, turn)) return [removal];
    return [removal, [`erasure${how}`, torrent.files.every(({ entry }) => !after.disk.entries.has(entry))]];
  });
}

/** It is out of the bin, reads what it read when it went in, and runs if it ran. */
const restoresOf = ({ scene, after, listed, targets }, duty) =>
  targets.map(({ number }) => {
    const [was, now] = [scene.bin.get(number), after.torrents.get(number)];
    const runs = (was.state === 'seeding' && was.wasWhole) || duty === 'undo in the client';
    return [
      duty,
      !listed.torrents.has(number) && (runs ? isSeeding(now) : was.state !== 'paused' || now.state !== 'seeding'),
    ];
  });

/** The regular files that no torrent lists, or has a name in common with, while all torrents are whole. */
function clearOrphansOf({ scene, before: { disk, torrents } }) {
  const all = [...torrents.values()];
  const mayBeUsed = (entry) =>
    all.some(
      ({ made, files }) =>
        entry.includes(made.name) ||
        files.some((file) => path.basename(entry).startsWith(nameOf(file)) || file.needs.includes(entry)),
    );
  const isOwn = (entry) => scene.owns({ name: path.basename(entry) }) && !entry.includes('/.steward/');
  return [...disk.entries].flatMap(([entry, { hash }]) =>
    hash &&
    isOwn(entry) &&
    (scene.isStray(entry) || (all.every((each) => each.complete && isWhole(each)) && !mayBeUsed(entry)))
      ? entry
      : [],
  );
}

const erasedStrays = ({ scene, after, erasableFiles = [] }, duty) =>
  erasableFiles.filter(scene.isStray).map((entry) => [duty, !after.disk.entries.has(entry)]);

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

  delete(turn) {
    const { step, listed, binnable } = turn;
    const duty = step.byRule ? 'binning by a standing rule' : 'binning';
    const binnings = (binnable ?? []).map((torrent) => {
      const item = listed.torrents.get(torrent.number);
      const mustHaveFiles = step.deleteFiles && isErasable(torrent, turn);
      return [duty, item !== undefined && (item.withFiles || !mustHaveFiles)];
    });
    return [...binnings, ...removalsOf(turn)];
  },

  restore: (turn) => restoresOf(turn, 'restore'),
  unpause: (turn) => restoresOf(turn, 'undo in the client'),
  empty: (turn) => [...removalsOf(turn, ' from the bin'), ...erasedStrays(turn, 'erasure of an orphan from the bin')],
  due: (turn) => [...removalsOf(turn, ' when due'), ...erasedStrays(turn, 'erasure of an orphan when due')],
  answer: (turn) => removalsOf(turn, " after the bin's plan"),

  sweep(turn) {
    const { scene, after, result } = turn;
    if (scene.isHidden) return [['refusal to scan a hidden disk', result.code === 'mapping_missing']];
    const duty = scene.hub.hasBin ? 'binning of an orphan' : 'erasure of an orphan';
    return clearOrphansOf(turn).map((entry) => [duty, !after.disk.entries.has(entry)]);
  },

  unsweep({ scene, before, after }) {
    const isWanted = (place) =>
      [...before.torrents.values()].some(({ files }) =>
        files.some((file) =>
          [file.target, `${file.target}.part`].some((at) => isWithin(at, place) || isWithin(place, at)),
        ),
      );
    return binnedFiles(before.disk)
      .filter(({ place }) => before.disk.isFree(scene.daemonPathOf(place)) && !isWanted(place))
      .map(({ place, hash }) => ['restore of an orphan', after.disk.entries.get(place)?.hash === hash]);
  },
};

/** Gives `[duty, wasDone]` for each thing that this step had to do. */
export const findDuties = (turn) => DUTIES[turn.step.do](turn);
