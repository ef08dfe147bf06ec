// What the bin should hold. Torrents are in `scene.bin`, and orphans show on the disk.
import { isWhole } from './scene.js';

const IN_BIN = /\/\.steward\/bin\/[0-9a-f]+(?=\/)/;
const BIN_LABEL = 'steward-bin';

/** Each file in the bin: its real path `entry`, the one that it came from, and its hash. */
export const binnedFiles = (disk) =>
  [...disk.entries].flatMap(([entry, { hash }]) =>
    hash && IN_BIN.test(entry) ? { entry, place: entry.replace(IN_BIN, ''), hash } : [],
  );

const isOf = ({ kind, made }, { downloader, id }) => downloader === `my-${kind}` && id === made.id;

/** What the pack says is in the bin of this history: `torrents` by number, and `orphans`. */
export async function readBin(scene) {
  const { data } = await scene.hub.call('bin_list');
  const torrents = [...scene.torrents.values()].flatMap((torrent) =>
    data.filter((item) => isOf(torrent, item)).map((item) => [torrent.number, item]),
  );
  return { torrents: new Map(torrents), orphans: data.filter((item) => item.kind === 'orphan' && scene.owns(item)) };
}

/**
 * Says what is wrong if the pack's bin, its list, the clients and the disk do not agree. A torrent that is out of the
 * bin runs if it ran in `stateOf` and could again, and every file in the bin is listed.
 */
export async function findDisagreement(scene, { disk, torrents }, listed, stateOf) {
  const ids = [...torrents.values()].map(({ made }) => made.id);
  const shown = ids.length > 0 ? (await scene.hub.call('torrent_list', { ids })).data : [];
  for (const number of listed.torrents.keys()) if (!torrents.has(number)) return `#${number} is in the bin, and gone`;
  for (const torrent of torrents.values()) {
    const { number, state, labels } = torrent;
    const isBinned = listed.torrents.has(number);
    if (isBinned === shown.some((each) => isOf(torrent, each)))
      return `#${number} is in ${isBinned ? 'both the bin and' : 'neither the bin nor'} the list`;
    if (isBinned && state === 'seeding') return `#${number} runs in the bin`;
    if (!isBinned && labels.includes(BIN_LABEL)) return `#${number} still has the bin's label`;
    if (!isBinned && stateOf(number) === 'seeding' && isWhole(torrent) && state !== 'seeding')
      return `#${number} is out of the bin, and does not run again`;
  }
  const onDisk = binnedFiles(disk).map(({ place }) => scene.shorten(place));
  const [held, named] = [onDisk, listed.orphans.map(({ name }) => name)].map((names) => names.toSorted().join());
  return held === named ? undefined : `the bin holds the files [${held}], and lists [${named}]`;
}
