// A nightly clean-up by the pack and by qbit-manage, on one daemon.
import path from 'node:path';
import { median, megabytes, ms, times, type Figure } from '../figures.ts';
import { TORRENTS } from '../library.ts';
import { startRed, type Red } from '../red.ts';
import { runPack, startPack } from './pack.ts';
import { installPeer, letPeerTag, runPeer } from './peer.ts';
import { JOBS, openSeedbox, type Choice, type Run, type Seedbox } from './seedbox.ts';

const TARGETS = { coldTimes: 10, warmTimes: 30, heapBytes: 40e6 };
const COLD_RUNS = 3;
const WARM_RUNS = 3;

async function using<T>(starting: Promise<Red>, work: (red: Red) => Promise<T>): Promise<T> {
  const red = await starting;
  return work(red).finally(() => red.stop());
}

/** What one has chosen otherwise than the library was built for. */
function differences(who: string, choice: Choice, { expected }: Seedbox): string[] {
  return JOBS.flatMap((job) => {
    const lacking = expected[job].filter((name) => !choice[job].includes(name));
    const extra = choice[job].filter((name) => !expected[job].includes(name));
    const example = lacking[0] ?? extra[0];
    return example ? `${who} lacks ${lacking.length} and adds ${extra.length} in "${job}", such as ${example}` : [];
  });
}

/** A cold run counts from the start of a Node-RED with an empty state folder. The last one goes on to the warm runs. */
async function timePack(seedbox: Seedbox) {
  const [cold, warm]: [Run[], Run[]] = [[], []];
  for (let run = 1; run <= COLD_RUNS; run += 1) {
    const start = performance.now();
    await using(startPack(seedbox), async (red) => {
      cold.push(await runPack(red, start));
      if (run === COLD_RUNS) for (let n = 0; n < WARM_RUNS; n += 1) warm.push(await runPack(red));
    });
  }
  return { cold, warm };
}

/** In a run of its own, since the collections take time. */
async function weighPack(seedbox: Seedbox): Promise<{ mostBytes: number; afterBytes: number }> {
  const bareBytes = await using(startRed([]), (red) => red.ask('heapBytes'));
  return using(startPack(seedbox), async (red) => {
    await red.ask('mostHeapBytes');
    await runPack(red);
    const mostBytes = (await red.ask('mostHeapBytes')) - bareBytes;
    return { mostBytes, afterBytes: (await red.ask('heapBytes')) - bareBytes };
  });
}

function speed(what: string, runs: readonly Run[], peer: Run, target: number): Figure {
  const own = median(runs.map((run) => run.ms));
  const measured = `${ms(own)} against ${ms(peer.ms)}: ${times(peer.ms / own)} as fast`;
  return { what, measured, met: peer.ms / own >= target };
}

export async function besideQbitManage(): Promise<Figure[]> {
  const environment = await installPeer();
  const seedbox = await openSeedbox();
  try {
    const { cold, warm } = await timePack(seedbox);
    const { mostBytes, afterBytes } = await weighPack(seedbox);
    const first = await runPeer(environment, seedbox);
    await letPeerTag(environment, seedbox);
    const second = await runPeer(environment, seedbox);
    const unlike = new Set([
      ...[...cold, ...warm].flatMap(({ choice }) => differences('the pack', choice, seedbox)),
      ...differences('qbit-manage', first.choice, seedbox),
    ]);
    const counts = JOBS.map((job) => `${seedbox.expected[job].length} ${job}`).join(', ');
    return [
      {
        what: `Chosen of ${TORRENTS}, beside ${path.basename(environment)} on ${seedbox.title}`,
        measured: unlike.size === 0 ? `the same: ${counts}` : [...unlike].join('; '),
        met: unlike.size === 0,
      },
      speed('Clean-up from a cold start', cold, first, TARGETS.coldTimes),
      speed('Clean-up when warm', warm, second, TARGETS.warmTimes),
      {
        what: 'Heap beyond bare Node-RED',
        measured: `at most ${megabytes(mostBytes)} during a clean-up, and ${megabytes(afterBytes)} after it`,
        met: mostBytes <= TARGETS.heapBytes,
      },
    ];
  } finally {
    await seedbox.close();
  }
}
