// Makes a history from a seed. Names and sizes are few, so that they collide, and no other history has them.
import { createHash } from 'node:crypto';
import { makeDice } from '../../faults/dice.js';
import { withBinSteps } from './bin-history.js';

export const DISKS = ['visible', 'mapped', 'hidden'];
export const KINDS = ['qbittorrent', 'transmission', 'deluge'];
export const FOLDERS = ['a', 'b', 'c'];

/** Versions 0 and 1 of a file have one size and other bytes. Version 2 has another size. */
const VERSIONS = [0, 1, 2];

/** A file spans two pieces, so that a folder can verify in part. */
export function bytesOf(seed, { content, version }) {
  const outputLength = 33_000 + (seed % 1000) * 10 + content * 2 + (version === 2 ? 1 : 0);
  return createHash('shake256', { outputLength }).update(`${seed}/${content}/${version}`).digest();
}

/**
 * A release is `{name, files: [{path, content, version}]}`, with paths below the download folder. A place is
 * `{folder, route}`, where the route is `direct`, `mount` (the second mount) or `link` (a link to the folder).
 */
export function makeHistory(seed) {
  const dice = makeDice(seed, 'history');
  const weighted = (weights) => dice.pick(Object.entries(weights).flatMap(([key, n]) => Array(n).fill(key)));
  const [show, episodes] = [`Show-${seed}`, [`E1-${seed}.mkv`, `E2-${seed}.mkv`]];
  const mainKind = dice.pick(KINDS);
  const steps = [];
  /** The releases and places so far, which later steps aim at. */
  const subjects = [];
  /** The steps that brought a torrent which has not been deleted. */
  let torrents = [];

  const single = (content, version, name = episodes[content]) => ({ name, files: [{ path: name, content, version }] });
  const pack = (versions) => ({
    name: show,
    files: versions.map((version, content) => ({ path: `${show}/${episodes[content]}`, content, version })),
  });
  const anyKind = () => (dice.chance(0.65) ? mainKind : dice.pick(KINDS));
  const placeIn = (folder) => ({ folder, route: weighted({ direct: 7, mount: 2, link: 1 }) });
  const anyRelease = () => (dice.chance(0.4) ? pack([0, 0]) : single(dice.between(0, 1), 0));
  const otherThan = (version) => dice.pick(VERSIONS.filter((each) => each !== version));

  /** The same names, with other bytes in one file or in all. */
  function rivalOf(release) {
    const changed = dice.chance(0.5) ? release.files : [dice.pick(release.files)];
    const change = (file) => (changed.includes(file) ? { ...file, version: otherThan(file.version) } : file);
    return { ...release, files: release.files.map(change) };
  }

  /** Mostly a twin or a rival of something earlier, and mostly in the same folder. */
  function nextSubject() {
    const earlier = dice.pick(subjects);
    if (!earlier || dice.chance(0.12)) return { release: anyRelease(), place: placeIn(dice.pick(FOLDERS)) };
    const { release, place } = earlier;
    const near = placeIn(dice.chance(0.7) ? place.folder : dice.pick(FOLDERS));
    const file = dice.pick(release.files);
    const relation = weighted({ twin: 4, rival: 6, reshaped: 2 });
    if (relation === 'twin') return { release, place: near };
    if (relation === 'rival') return { release: rivalOf(release), place: near };
    if (release.files.length === 1) return { release: pack([file.version, file.version]), place: near };
    // A file with the folder's name, or one episode inside the folder.
    if (dice.chance(0.3)) return { release: single(0, 0, show), place: near };
    const inside = { ...near, folder: `${near.folder.split('/')[0]}/${show}` };
    return { release: single(file.content, dice.pick([file.version, otherThan(file.version)])), place: inside };
  }

  function bring(step) {
    const kind = anyKind();
    // One client takes an id once, but two clients can hold the very same torrent.
    const isNewThere = !steps.some((each) => each.kind === kind && each.source === undefined);
    const source = isNewThere && dice.chance(0.6) ? undefined : `site-${steps.length}`;
    const torrent = { ...step, torrent: steps.filter((each) => each.torrent).length + 1, kind, source };
    torrents.push(torrent);
    subjects.push(torrent);
    return torrent;
  }

  /** One torrent, or at times two of one client. One that was just linked to or moved is the likeliest. */
  function someOf(list) {
    const latest = steps.findLast((step) => step.do === 'link' || step.do === 'move');
    const likeliest = list.find(({ torrent }) => torrent === (latest?.to ?? latest?.torrents[0]));
    const first = likeliest && dice.chance(0.6) ? likeliest : dice.pick(list);
    const second = dice.pick(list.filter((each) => each !== first && each.kind === first.kind));
    return second && dice.chance(0.2) ? [first, second] : [first];
  }
  const numbersOf = (list) => list.map(({ torrent }) => torrent);
  const waiting = () => torrents.filter(({ paused }) => paused);
  const running = () => torrents.filter(({ paused }) => !paused);
  const inFolders = () => torrents.filter(({ release }) => release.files.length > 1);
  const resumed = new Set();

  const makers = {
    add() {
      const how = weighted({ running: 5, paused: 3, magnet: 1 });
      return bring({ do: 'add', ...nextSubject(), paused: how === 'paused', magnet: how === 'magnet' });
    },
    seed: () => bring({ do: 'seed', ...nextSubject() }),
    queue: () => bring({ do: 'queue', ...nextSubject(), paused: true }),
    save() {
      const subject = nextSubject();
      subjects.push(subject);
      if (dice.chance(0.88)) return { do: 'save', ...subject, suffix: '' };
      // Under Transmission's name for an unfinished file, with bytes that no torrent has.
      const files = subject.release.files.map((file) => ({ ...file, version: VERSIONS.length }));
      return { do: 'save', ...subject, release: { ...subject.release, files }, suffix: '.part' };
    },
    note() {
      const { place } = dice.pick(inFolders());
      const folder = `${place.folder}/${show}`;
      const name = `notes-${seed}.txt${dice.chance(0.7) ? '~' : ''}`;
      return { do: 'save', release: single(2, 0, name), place: { folder, route: 'direct' }, suffix: '' };
    },
    link() {
      const target = dice.pick(running());
      const [file] = target.release.files;
      const shapes = {
        same: target.release,
        renamed: single(file.content, file.version, `Film-${seed}.mkv`),
        reshaped:
          target.release.files.length > 1 ? single(file.content, file.version) : pack([file.version, file.version]),
      };
      const step = {
        do: 'link',
        to: target.torrent,
        link: weighted({ relative: 1, absolute: 1, hard: 1 }),
        release: shapes[weighted({ same: 2, renamed: 1, reshaped: 2 })],
        place: placeIn(dice.pick(FOLDERS.filter((folder) => folder !== target.place.folder))),
      };
      if (dice.chance(0.75)) return bring(step);
      subjects.push(step);
      return step;
    },
    resume() {
      const chosen = someOf(waiting().filter((each) => !resumed.has(each)));
      for (const each of chosen) resumed.add(each);
      return { do: 'resume', torrents: numbersOf(chosen) };
    },
    move() {
      const chosen = someOf([...running(), ...resumed].filter((each) => torrents.includes(each)));
      const [{ release, place: from }] = chosen;
      const namesakes = subjects.filter((each) => each.release.name === release.name);
      const taken = namesakes.map(({ place }) => place.folder).filter((folder) => folder !== from.folder);
      const place = placeIn(taken.length > 0 && dice.chance(0.7) ? dice.pick(taken) : dice.pick(FOLDERS));
      if (dice.chance(0.35)) steps.push({ do: 'save', release: rivalOf(release), place, suffix: '' });
      subjects.push({ release, place });
      return { do: 'move', torrents: numbersOf(chosen), place };
    },
    delete() {
      const chosen = someOf(torrents);
      torrents = torrents.filter((each) => !chosen.includes(each));
      return { do: 'delete', torrents: numbersOf(chosen), deleteFiles: dice.chance(0.9) };
    },
  };

  const length = dice.between(5, 8);
  while (steps.length < length) {
    const late = steps.length >= 2;
    const weights = {
      add: 6,
      seed: late ? 1 : 4,
      queue: subjects.length > 0 ? 2 : 0,
      save: late ? 2 : 4,
      note: inFolders().length > 0 ? 3 : 0,
      link: running().length > 0 ? 4 : 0,
      resume: waiting().some((each) => !resumed.has(each)) ? 8 : 0,
      move: running().length > 0 ? 7 : 0,
      delete: late && torrents.length > 0 ? 6 : 0,
    };
    // A maker may first push a step that sets the scene.
    const step = makers[weighted(weights)]();
    steps.push(step);
  }
  // What an earlier step got wrong often shows only in a deletion.
  if (torrents.length > 0) steps.push(makers.delete());
  const hasBin = Math.floor(seed / DISKS.length) % 2 === 1;
  const disk = DISKS[seed % DISKS.length];
  return { seed, disk, hasBin, steps: withBinSteps(seed, steps, { hasBin, folders: FOLDERS }) };
}

const ROUTES = { direct: '', mount: ' by the second mount', link: ' by a link to the folder' };

export function describeStep(step) {
  const what = step.release?.files.map(({ path, version }) => `${path}${step.suffix ?? ''} v${version}`).join(' + ');
  const where = step.place && `${step.place.folder}${ROUTES[step.place.route]}`;
  const torrent = `#${step.torrent} on ${step.kind}`;
  const which = step.torrents?.map((number) => `#${number}`).join(' and ');
  const text = {
    add: `add ${torrent}${step.magnet ? ', a magnet' : ''}${step.paused ? ', paused' : ''}: ${what} in ${where}`,
    seed: `the user seeds ${torrent}: ${what} in ${where}`,
    queue: `the user adds ${torrent}, paused: ${what} in ${where}`,
    save: `the user saves ${what} in ${where}`,
    link: `the user makes ${step.link} links to #${step.to}${step.torrent ? ` and seeds ${torrent}` : ''}: ${what} in ${where}`,
    resume: `resume ${which}`,
    move: `move ${which} to ${where}`,
    delete: `${step.byRule ? 'a standing rule deletes' : 'delete'} ${which} ${step.deleteFiles ? 'with' : 'without'} files${step.now ? ', past the bin' : ''}`,
    restore: `restore ${which ?? 'every torrent'}`,
    unpause: `the user resumes ${which} in the client`,
    empty: `erase ${which ?? 'everything'} from the bin${step.denied ? ', denied' : ''}`,
    due: 'a week passes',
    answer: `the bin's own plan is ${step.denied ? 'denied' : 'approved'}`,
    sweep: 'delete the orphans',
    unsweep: 'restore the orphans',
  }[step.do];
  return step.kill ? `${text}, with a kill ${step.kill.arrives ? 'after' : 'before'} write ${step.kill.nth}` : text;
}
