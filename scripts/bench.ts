// `npm run bench [-- row … --against checkout]`: the figures of docs/performance.md. A missed target is reported, and is no failure.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deleting } from './bench/deletion.ts';
import { feed } from './bench/feed.ts';
import type { Figure } from './bench/figures.ts';
import { blocking, idling, installedSize, startUp } from './bench/footprint.ts';
import { openLibrary, type Build, type Library } from './bench/library.ts';
import { besideQbitManage } from './bench/qbit-manage/compare.ts';
import { scaling } from './bench/scale.ts';
import { exporting, hugeTorrents, manyFeeds } from './bench/small-machine.ts';
import { listing, pausing, sharing } from './bench/torrents.ts';

interface Row {
  needs: Build[];
  run(...libraries: Library[]): Promise<Figure[]>;
}

/** A script of its own, whose last line is its verdict. */
async function mqtt(): Promise<Figure[]> {
  const script = fileURLToPath(new URL('bench/mqtt.ts', import.meta.url));
  const { stdout, stderr, status } = spawnSync(process.execPath, [script], { encoding: 'utf8' });
  if (stdout === '') throw new Error(stderr);
  return [{ what: 'A read over MQTT', measured: stdout.trim().split('\n').slice(1).join('; '), met: status === 0 }];
}

const { values, positionals: asked } = parseArgs({ options: { against: { type: 'string' } }, allowPositionals: true });
// npm runs a script in the project's folder, and says in INIT_CWD where it was called.
const against = values.against && path.resolve(process.env.INIT_CWD ?? '', values.against);
if (against !== undefined && !fs.existsSync(path.join(against, 'dist'))) {
  console.error(`--against takes a built checkout, and "${against}" has no dist folder.`);
  process.exit(2);
}

/** Each starts its own daemon, and stops it. */
const deletionRows = (build: Build): Record<string, Row> => ({
  [`delete-${build}-distinct`]: { needs: [], run: () => deleting(build, 'distinct', against) },
  [`delete-${build}-shared`]: { needs: [], run: () => deleting(build, 'shared', against) },
});

/** Those without a shared library come first, while the machine is empty. Daemons that take long to settle come late. */
const ROWS: Record<string, Row> = {
  size: { needs: [], run: installedSize },
  'start-up': { needs: [], run: () => startUp(against) },
  feed: { needs: [], run: () => feed(against) },
  'many-feeds': { needs: [], run: manyFeeds },
  export: { needs: [], run: exporting },
  'huge-torrents': { needs: [], run: hugeTorrents },
  mqtt: { needs: [], run: mqtt },
  ...deletionRows('qbittorrent-5'),
  ...deletionRows('transmission-4'),
  ...deletionRows('deluge-2'),
  'qbit-manage': { needs: [], run: besideQbitManage },
  'list-qbittorrent-5': { needs: ['qbittorrent-5'], run: (library) => listing(library, 100, against) },
  sharing: { needs: ['qbittorrent-5'], run: sharing },
  scale: { needs: ['qbittorrent-5'], run: scaling },
  'block-qbittorrent-5': { needs: ['qbittorrent-5'], run: blocking },
  'list-qbittorrent-4': { needs: ['qbittorrent-4'], run: (library) => listing(library, 1, against) },
  'list-transmission-4': { needs: ['transmission-4'], run: (library) => listing(library, 15, against) },
  'block-transmission-4': { needs: ['transmission-4'], run: blocking },
  'list-deluge-2': { needs: ['deluge-2'], run: (library) => listing(library, 1, against) },
  'block-deluge-2': { needs: ['deluge-2'], run: blocking },
  idle: { needs: ['qbittorrent-5', 'transmission-4', 'deluge-2'], run: (...libraries) => idling(libraries) },
  pause: { needs: ['qbittorrent-5'], run: pausing },
};

/** `delete` selects every row that starts with that word. */
const selects = (word: string, name: string): boolean => `${name}-`.startsWith(`${word}-`);
if (!asked.every((word) => Object.keys(ROWS).some((name) => selects(word, name)))) {
  console.error(`The rows are: ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}
const chosen = Object.entries(ROWS).filter(([name]) => asked.length === 0 || asked.some((word) => selects(word, name)));
const libraries = new Map<Build, Library>();

async function openLibraries(): Promise<void> {
  const builds = new Set(chosen.flatMap(([, { needs }]) => needs));
  console.log(`Starting ${[...builds].join(', ')}. The first run also loads them, which takes some minutes.`);
  await Promise.all([...builds].map(async (build) => libraries.set(build, await openLibrary(build))));
}

const load = os.loadavg()[0]?.toFixed(1);
console.log(`Node.js ${process.version}, ${os.availableParallelism()} cores (${os.cpus()[0]?.model}), load ${load}`);
let failed = false;
for (const [name, row] of chosen) {
  if (row.needs.length > 0 && libraries.size === 0) await openLibraries();
  try {
    const figures = await row.run(...row.needs.flatMap((build) => libraries.get(build) ?? []));
    for (const { what, measured, met } of figures)
      console.log(`${(met === undefined ? '' : met ? 'met' : 'MISSED').padEnd(7)}${what}: ${measured}`);
  } catch (error) {
    console.error(`The row ${name} failed:`, error);
    failed = true;
  }
}
await Promise.all([...libraries.values()].map(({ daemon }) => daemon.stop()));
console.log(`Done in ${Math.round(process.uptime())} s.`);
// The processes of a row that failed end with this one.
process.exit(failed ? 1 : 0);
