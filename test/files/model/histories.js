import fs from 'node:fs';
import path from 'node:path';
import { DISKS, makeHistory } from './history.js';
import { play } from './play.js';
import { openSite } from './site.js';

/** For each disk. A history spends most of its time waiting for a client, and one with a bin is longer. */
const AT_ONCE = { withoutBin: 4, withBin: 6 };
/** Deluge 2.2 now and then dies of a segmentation fault when it is busy. */
const MOST_CRASHES = 3;

/** The Debian roots whose builds are tested besides those on PATH. */
export const daemonRoots = () => (process.env.STEWARD_DAEMON_ROOTS ?? '').split(':').filter(Boolean);

export const seedsFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

function reportOf({ seed, disk, hasBin }, { log, faults }, { site, root, pack }) {
  const versions = Object.entries(site.clients).map(([kind, { version }]) => `${kind} ${version}`);
  const options = [`--history ${seed}`, root && `--root ${root}`, pack && `--pack ${pack}`].filter(Boolean);
  return [
    `History ${seed} failed, on a ${disk} disk, ${hasBin ? 'with' : 'without'} a bin, with ${versions.join(', ')}:`,
    ...log.map((line, index) => `  ${index + 1}. ${line}`),
    ...faults.map(({ text }) => `  FAULT at ${text}`),
    `  Files: ${site.keptAt(seed)}`,
    `  Replay: npm run test:faults -- ${options.join(' ')}`,
  ].join('\n');
}

/**
 * Plays the history of each seed on the builds in `root`, or else on PATH. `pack` is another built checkout to test.
 * Gives each one's outcome, with a `report` if it failed.
 */
export async function playHistories({ seeds, root, pack, onOutcome }) {
  const outcomes = [];
  async function playOn(disk, waiting, crashes = 0) {
    if (waiting.length === 0) return;
    const bins = waiting.map(({ hasBin }) => hasBin);
    const hubs = [
      ...bins.filter((hasBin) => !hasBin).slice(0, AT_ONCE.withoutBin),
      ...bins.filter(Boolean).slice(0, AT_ONCE.withBin),
    ];
    const site = await openSite({ disk, root, pack, hubs });
    let keepFiles = false;
    const needsNewSite = () =>
      crashes < MOST_CRASHES && Object.values(site.clients).some(({ daemon }) => daemon.hasCrashed());
    function takeFor(hub) {
      const index = waiting.findIndex(({ hasBin }) => hasBin === hub.hasBin);
      return index < 0 ? undefined : waiting.splice(index, 1)[0];
    }
    const playInTurn = async (hub) => {
      for (let history; !needsNewSite() && (history = takeFor(hub));) {
        const outcome = { seed: history.seed, ...(await play(history, site, hub)) };
        // A history that a dead daemon cut short has not been played. A loss counts all the same.
        if (
          needsNewSite() &&
          outcome.faults.length > 0 &&
          !outcome.faults.some(({ kind }) => kind.startsWith('loss'))
        ) {
          waiting.push(history);
          return;
        }
        if (outcome.faults.length > 0) outcome.report = reportOf(history, outcome, { site, root, pack });
        keepFiles ||= outcome.faults.length > 0;
        // The rest would each wait for it in vain.
        if (!needsNewSite() && outcome.faults.some(({ kind }) => kind === 'client down')) waiting.length = 0;
        outcomes.push(outcome);
        onOutcome?.(outcome);
      }
    };
    try {
      await allEnded(site.hubs.map(playInTurn));
    } finally {
      fs.writeFileSync(path.join(site.dir, 'node-red.log'), site.red.log.join('\n'));
      await site.close({ keepFiles });
    }
    if (waiting.length > 0) console.warn(`A daemon on the ${disk} disk has crashed, so new ones play the rest.`);
    await playOn(disk, waiting, crashes + 1);
  }
  await allEnded(
    DISKS.map((disk) =>
      playOn(
        disk,
        seeds.map(makeHistory).filter((history) => history.disk === disk),
      ),
    ),
  );
  return outcomes;
}

/** As `Promise.all`, but a failure waits for the rest, so that nothing is left running. */
const allEnded = (promises) => Promise.allSettled(promises).then(() => Promise.all(promises));
