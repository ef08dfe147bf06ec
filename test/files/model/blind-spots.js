// The losses that nobody could have foreseen. The manual lists each, and any other loss fails the test.
import path from 'node:path';

/** qBittorrent cannot list a folder before 5.0. */
const nobodyCanLook = ({ scene }, kind) =>
  scene.isHidden && kind === 'qbittorrent' && Number.parseInt(scene.site.clients[kind].version, 10) < 5;

const filesOfOthers = ({ before, numbers }) =>
  [...before.torrents.values()].filter(({ number }) => !numbers.includes(number)).flatMap(({ files }) => files);

const looksAlike = (a, b) =>
  a.path === b.path || (path.basename(a.path) === path.basename(b.path) && a.sizeBytes === b.sizeBytes);

export const BLIND_SPOTS = [
  {
    name: 'hidden disk, qBittorrent 4: an add or resume overwrites a file that no torrent lists by that path, or by that name and size',
    covers(loss, turn) {
      if (!nobodyCanLook(turn, turn.kind) || !['add', 'resume'].includes(turn.step.do) || loss.how !== 'overwritten')
        return false;
      const written = turn.numbers.flatMap((number) => turn.after.torrents.get(number)?.files ?? []);
      const onIt = written.filter(({ target }) => target === loss.entry);
      return onIt.some((file) => !filesOfOthers(turn).some((other) => looksAlike(file, other)));
    },
  },
  {
    name: 'hidden disk, qBittorrent 4: a deletion erases a file ending in ~ from the torrent’s folder',
    covers: (loss, turn) =>
      loss.how === 'removed' &&
      loss.entry.endsWith('~') &&
      turn.erasable?.some(({ kind, realTop }) => nobodyCanLook(turn, kind) && path.dirname(loss.entry) === realTop),
  },
  {
    name: 'hidden disk: a deletion or move takes a file that another torrent reads through a symbolic link of another name',
    covers: (loss, { scene }) =>
      scene.isHidden && loss.how === 'taken' && path.basename(loss.file.path) !== path.basename(loss.entry),
  },
];
