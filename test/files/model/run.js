// Plays many histories, or replays one. scripts/test-faults.ts starts it.
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { canIsolate } from '../../../scripts/rig/mounts.ts';
import { daemonRoots, playHistories, seedsFrom } from './histories.js';

const FULL = { seed: 1, histories: 510 };
/** Other seeds than those of `npm run test:slow`. */
const SHORT = { seed: 101, histories: 24 };

function readOptions() {
  const text = { type: 'string' };
  const options = { seed: text, histories: text, history: text, root: text, pack: text, short: { type: 'boolean' } };
  const { short, root, pack, ...numbers } = parseArgs({ options }).values;
  for (const [name, value] of Object.entries(numbers))
    if (!/^\d+$/.test(value)) throw new Error(`--${name} takes a whole number.`);
  const { seed, histories, history } = { ...(short ? SHORT : FULL), ...numbers };
  const isReplay = history !== undefined;
  return {
    seeds: isReplay ? [Number(history)] : seedsFrom(Number(seed), Number(histories)),
    roots: root || isReplay ? [root] : [undefined, ...daemonRoots()],
    pack: pack && path.resolve(pack),
    isReplay,
  };
}

const { seeds, roots, pack, isReplay } = readOptions();
if (!canIsolate({ mounts: [{ source: os.tmpdir(), target: os.tmpdir() }] })) {
  console.error(
    'The histories need mount namespaces, which this system forbids. With --kills, only the fault run runs.',
  );
  process.exit(1);
}
const startedAt = performance.now();
const counts = new Map();
let [played, failed] = [0, 0];

function onOutcome({ log, counted, faults, report }) {
  const kinds = new Set(faults.map(({ kind }) => kind));
  if ([...kinds].some((kind) => kind.startsWith('loss'))) kinds.add('loss of any kind');
  for (const what of [...counted, ...[...kinds].map((kind) => `histories with ${kind}`)])
    counts.set(what, (counts.get(what) ?? 0) + 1);
  if (report) failed += 1;
  if (report ?? isReplay) console.log(report ?? log.map((line, index) => `  ${index + 1}. ${line}`).join('\n'));
  if ((played += 1) % 50 === 0) console.log(`${played} of ${seeds.length} histories`);
}

// Each set of builds takes its share of the seeds.
const share = Math.ceil(seeds.length / roots.length);
for (const [index, root] of roots.entries())
  await playHistories({ seeds: seeds.slice(index * share, (index + 1) * share), root, pack, onOutcome });

for (const what of [...counts.keys()].sort((a, b) => a.localeCompare(b)))
  console.log(`${String(counts.get(what)).padStart(7)} ${what}`);
console.log(
  `${played} of ${seeds.length} histories were played and ${failed} failed, in ${Math.round((performance.now() - startedAt) / 1000)} s.`,
);
process.exit(failed > 0 ? 1 : 0);
