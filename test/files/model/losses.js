// The safety rule: no step costs a byte that no approved deletion covered.
import { binnedFiles } from './bin.js';

/** The orphans that a person let go, and those that are whole on the other side of the bin. */
function releasedFiles({ before, after, erasableFiles = [], binnableFiles = [], restorableFiles = [] }) {
  const [earlier, later] = [binnedFiles(before.disk), binnedFiles(after.disk)];
  const isBinned = (entry) =>
    later.some(
      (file) =>
        file.place === entry &&
        file.hash === before.disk.entries.get(entry)?.hash &&
        !before.disk.entries.has(file.entry),
    );
  const restored = earlier.filter(
    ({ entry, place, hash }) => restorableFiles.includes(entry) && after.disk.entries.get(place)?.hash === hash,
  );
  return [...erasableFiles, ...binnableFiles.filter(isBinned), ...restored.map(({ entry }) => entry)];
}

/** The entries that a deletion may unlink, or a move may take along: those where a target reads its own bytes. */
function released({ step, before, after, targets, erasable }) {
  const own = (torrent) => torrent.files.filter(({ isRight }) => isRight);
  if (erasable) return erasable.filter(({ number }) => !after.torrents.has(number)).flatMap(own);
  // A resume can take `.part` off a name.
  if (step.do !== 'move' && step.do !== 'resume') return [];
  return targets.flatMap((torrent) =>
    own(torrent).filter((file) => {
      const moved = after.torrents.get(torrent.number)?.files[torrent.files.indexOf(file)];
      return (
        moved && (moved.isRight || isSame(before.disk.entries.get(file.entry), after.disk.entries.get(moved.entry)))
      );
    }),
  );
}

const isSame = (a, b) => a?.hash === b?.hash && a?.link === b?.link;

/**
 * Gives `{how, entry}` for each finished file or working link that was `overwritten` or `removed`, and
 * `{how: 'taken', entry, torrent, file}` for each file that went with one torrent while another used it.
 * A torrent in the bin is one like any other, so its files stay whole.
 */
export function findLosses(turn) {
  const { scene, before, after, targets } = turn;
  const mayGo = new Set([...released(turn).map(({ entry }) => entry), ...releasedFiles(turn)]);

  const damaged = [...before.disk.entries].flatMap(([entry, was]) => {
    const found = before.disk.follow(scene.daemonPathOf(entry));
    const matters = scene.finishedHashes.has(found.hash) || (was.link && before.disk.entries.get(found.target)?.folder);
    const now = after.disk.entries.get(entry);
    if (!matters || isSame(was, now) || (!now && mayGo.has(entry))) return [];
    // A link that a file of the same bytes replaced has lost nothing.
    if (now?.hash !== undefined && now.hash === found.hash) return [];
    return { how: now ? 'overwritten' : 'removed', entry };
  });

  const taken = [...before.torrents.values()].flatMap((torrent) => {
    const now = after.torrents.get(torrent.number);
    const isTarget = targets.some(({ number }) => number === torrent.number);
    if (isTarget && now?.folder !== torrent.folder) return [];
    return torrent.files.flatMap((file, index) => {
      const entry = file.needs.find((each) => mayGo.has(each));
      return file.isRight && entry && !now?.files[index].isRight ? { how: 'taken', entry, torrent, file } : [];
    });
  });

  return [...damaged, ...taken];
}

const has = (torrents, number) => torrents?.some((torrent) => torrent.number === number) ?? false;

/** Says what happened to a torrent that the step did not allow. `listed` is the bin as the pack lists it afterwards. */
export function findUnapproved({ scene, before, after, listed, removable, erasable, binnable, restorable }) {
  return [...before.torrents.values()].flatMap(({ number, kind, made }) => {
    const [wasBinned, isBinned] = [scene.bin.has(number), listed?.torrents.has(number) ?? scene.bin.has(number)];
    if (scene.site.clients[kind].erasing.has(made.id) && !has(erasable, number))
      return `the client was told to erase #${number}`;
    if (!after.torrents.has(number)) return has(removable, number) ? [] : `#${number} was removed`;
    if (isBinned && !wasBinned && !has(binnable, number)) return `#${number} was binned`;
    return wasBinned && !isBinned && !has(restorable, number) ? `#${number} can no longer be restored` : [];
  });
}
