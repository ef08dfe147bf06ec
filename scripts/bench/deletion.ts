// Planning a large deletion, and an ordinary add. It uses only flows and the editor's route, so any release can run it.
import { setTimeout as sleep } from 'node:timers/promises';
import { PROJECT } from '../rig/node-red.ts';
import { makeTorrent, type MadeTorrent } from '../rig/torrents.ts';
import { median, ms, times, type Figure } from './figures.ts';
import { openLibrary, TORRENTS, type Build, type Library } from './library.ts';
import { downloader, HUB, node, startRed, type Red } from './red.ts';
import { listNode } from './torrents.ts';

const PLANNED = 1000;
const REPEATS = 3;
const STARTS = 3;
const ADDS = 5;
const TARGETS = { timesFaster: 4, blockMs: 100, addLaterMs: 1000 };

const SHAPES = {
  distinct: { title: 'distinct names', folder: (n: number) => `Generated.Series.${n}.1080p.WEB-DL` },
  shared: { title: 'one folder name', folder: () => 'Season 1' },
};
type Shape = keyof typeof SHAPES;

/** A public torrent, so that it owes no seed time. No two have a file or a size in common. */
function torrentOf(shape: Shape, n: number): MadeTorrent {
  const files = [
    { path: [`Episode.${n}.mkv`], size: 1000 + n },
    { path: [`Episode.${n}.srt`], size: 100 },
  ];
  return makeTorrent({ name: SHAPES[shape].folder(n), files, data: Buffer.alloc(1100 + n, n) });
}

interface Timing {
  ms: number;
  blockMs: number;
  /** Why it gave no plan. Its time is then only a lower bound. */
  fault?: string | undefined;
}

interface Measured {
  firstPlan: Timing;
  repeatedPlan: Timing;
  firstAdd: Timing;
  laterAdd: Timing;
}

/** The median time, the longest block, and the first fault. */
const summarise = (all: Timing[]): Timing => ({
  ms: median(all.map((each) => each.ms)),
  blockMs: Math.max(...all.map((each) => each.blockMs)),
  fault: all.find(({ fault }) => fault)?.fault,
});

const shown = (timing: Timing): string => (timing.fault ? `${ms(timing.ms)} (failed: ${timing.fault})` : ms(timing.ms));

async function send(red: Red, to: string, payload: unknown) {
  await red.ask('longestBlockMs');
  const reply = await red.ask('time', { to: [to], msg: { payload }, replies: 1 });
  // The watch learns of a block only at its next tick.
  await sleep(20);
  return { ...reply, blockMs: await red.ask('longestBlockMs') };
}

/** Plans, and denies the plan. One that spares a torrent or a file is no measurement. */
async function timePlan(red: Red, ids: string[]): Promise<Timing> {
  const { result, length, ...timing } = await send(red, 'delete', ids);
  // qBittorrent closes an idle connection, which a release that blocks for seconds then tries to use.
  if (result?.status === 'failed') return { ...timing, fault: result.summary };
  if (result?.status !== 'pending' || length !== PLANNED || !result.summary.includes('and their files'))
    throw new Error(`The plan does not delete ${PLANNED} torrents and their files: ${result?.summary}`);
  const denial = await fetch(`${red.url}/steward/plans/${result.planId}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ approve: false }),
  });
  const answer = await denial.text();
  if (!answer.includes('"denied"')) throw new Error(`The plan was not denied: ${answer}`);
  return timing;
}

async function timeAdd(red: Red, torrent: MadeTorrent): Promise<Timing> {
  const { result, ...timing } = await send(red, 'add', torrent.file);
  if (result?.status !== 'done') throw new Error(`The torrent was not added: ${result?.summary}`);
  return timing;
}

/** Times each of the inputs in turn, in a Node-RED that has just started and has listed the library. */
async function afterStart<T>(
  { daemon }: Library,
  pack: string,
  inputs: T[],
  time: (red: Red, input: T) => Promise<Timing>,
): Promise<[first: Timing, later: Timing]> {
  const toProbe = (outputs: number) => Array.from({ length: outputs }, () => ['probe']);
  const nodes = [
    node('delete', 'delete-with-confirm', { downloader: 'dl', deleteFiles: true, wires: toProbe(3) }),
    node('add', 'torrent-add', { downloader: 'dl', wires: toProbe(2) }),
  ];
  const red = await startRed([HUB, downloader(daemon), listNode(), ...nodes], { pack });
  try {
    await red.ask('connected');
    const all: Timing[] = [];
    for (const input of inputs) all.push(await time(red, input));
    return [summarise(all.slice(0, 1)), summarise(all.slice(1))];
  } finally {
    await red.stop();
  }
}

async function measure(library: Library, shape: Shape, pack: string): Promise<Measured> {
  const ids = Array.from({ length: PLANNED }, (_, n) => torrentOf(shape, n * (TORRENTS / PLANNED)).id);
  const plans = Array.from({ length: 1 + REPEATS }, () => ids);
  const [first, repeatedPlan] = await afterStart(library, pack, plans, timePlan);
  const firsts = [first];
  while (firsts.length < STARTS) firsts.push((await afterStart(library, pack, [ids], timePlan))[0]);
  const firstPlan = summarise(firsts);
  const added = Array.from({ length: 1 + ADDS }, (_, n) => makeTorrent({ name: `New.Film.${n}.mkv` }));
  const adapter = library.connect();
  try {
    const [firstAdd, laterAdd] = await afterStart(library, pack, added, timeAdd);
    return { firstPlan, repeatedPlan, firstAdd, laterAdd };
  } finally {
    // They have no peers, so they wrote no files.
    await adapter
      .remove(
        added.map(({ id }) => id),
        false,
      )
      .finally(() => adapter.close());
  }
}

function figuresOf(where: string, own: Measured, other: Measured | undefined): Figure[] {
  const plan = (what: string, key: keyof Measured): Figure => {
    if (!other) return { what, measured: shown(own[key]) };
    const ratio = other[key].ms / own[key].ms;
    const measured = `${shown(own[key])} against ${shown(other[key])}: ${times(ratio)} as fast`;
    return { what, measured, met: !own[key].fault && ratio >= TARGETS.timesFaster };
  };
  const add = (what: string, key: keyof Measured): Figure => {
    const measured = `${ms(own[key].ms)}, blocking at most ${ms(own[key].blockMs)}`;
    if (!other) return { what, measured };
    const met = own[key].ms - other[key].ms <= TARGETS.addLaterMs;
    return { what, measured: `${measured}, against ${ms(other[key].ms)}`, met };
  };
  const blocks = ({ firstPlan, repeatedPlan }: Measured): string =>
    `${ms(firstPlan.blockMs)} in the first and ${ms(repeatedPlan.blockMs)} in the repeated`;
  const figures: Figure[] = [
    plan(`First plan to delete ${PLANNED} of ${TORRENTS}`, 'firstPlan'),
    plan('Repeated plan', 'repeatedPlan'),
    {
      what: 'Longest block while planning',
      measured: other ? `${blocks(own)}, against ${blocks(other)}` : blocks(own),
      met: Math.max(own.firstPlan.blockMs, own.repeatedPlan.blockMs) <= TARGETS.blockMs,
    },
    add('First add', 'firstAdd'),
    add('Later add', 'laterAdd'),
  ];
  return figures.map((figure) => ({ ...figure, what: `${figure.what}, ${where}` }));
}

/** `against` is another built checkout, which is then measured on the same daemon. */
export async function deleting(build: Build, shape: Shape, against: string | undefined): Promise<Figure[]> {
  const contents = { suffix: `-${shape}`, torrent: (n: number) => torrentOf(shape, n), somePaused: false };
  const library = await openLibrary(build, contents);
  try {
    await library.settled();
    const own = await measure(library, shape, PROJECT);
    const other = against === undefined ? undefined : await measure(library, shape, against);
    return figuresOf(`${SHAPES[shape].title}, ${library.title}`, own, other);
  } finally {
    await library.daemon.stop();
  }
}
