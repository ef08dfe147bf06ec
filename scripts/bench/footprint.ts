// What the pack costs the rest of Node-RED: on disk, at start-up, while idle, and in the event loop.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../../nodes/lib/units.ts';
import { startDaemon } from '../rig/daemon.ts';
import { PROJECT } from '../rig/node-red.ts';
import { blockFigure, inTurns, median, megabytes, ms, type Figure } from './figures.ts';
import { MATCHING, TORRENTS, type Library } from './library.ts';
import { downloader, HUB, node, startRed, timeList, type FlowNode, type Red } from './red.ts';
import { serve } from './serve.ts';
import { listNode } from './torrents.ts';

const IDLE = { warmUpMs: 15_000, forMs: 60_000 };
const BUSY_ROUNDS = 40;

/** The seven main nodes with their config nodes. The feed is empty, and the model is never asked. */
async function mainNodes(client: FlowNode): Promise<FlowNode[]> {
  const url = await serve(() => '<rss version="2.0"><channel><title>Empty</title></channel></rss>');
  return [
    HUB,
    client,
    { id: 'llm', type: 'steward-model', url, model: 'unused' },
    listNode(),
    ...['pause', 'delete-with-confirm', 'quota-guard', 'stall-watch'].map((type) =>
      node(`${type}-node`, type, { downloader: 'dl' }),
    ),
    node('feed', 'rss-trigger', { hub: 'hub', credentials: { url } }),
    node('agent', 'agent-call', { hub: 'hub', model: 'llm' }),
  ];
}

/** `against` is another built checkout, which takes its turns too. */
export async function startUp(against?: string): Promise<Figure[]> {
  const daemon = await startDaemon({ kind: 'qbittorrent' });
  const nodes = await mainNodes(downloader(daemon));
  const reds = { bare: await startRed([]), pack: await startRed(nodes) };
  const other = against === undefined ? undefined : await startRed(nodes, { pack: against });
  const connecting: number[] = [];
  const restart = async (red: Red): Promise<number> => {
    await red.restart();
    const started = await red.ask('started');
    if (red === reds.pack) connecting.push((await red.ask('connected')) - started);
    // Whatever it still has to do must not run beside the next start.
    await sleep(400);
    return started;
  };
  const { bare, pack, theirs } = await inTurns(
    { warmUp: 1, rounds: 51 },
    {
      bare: () => restart(reds.bare),
      pack: () => restart(reds.pack),
      theirs: async () => (other ? restart(other) : NaN),
    },
  );
  await Promise.all([...Object.values(reds).map((red) => red.stop()), other?.stop(), daemon.stop()]);
  return [
    {
      what: 'Start-up with the seven main nodes',
      measured: `${ms(pack)} against ${ms(bare)} bare: ${ms(pack - bare)} more`,
      met: pack - bare <= 100,
    },
    ...(other ? [{ what: 'The same with the other checkout', measured: `${ms(theirs - bare)} more` }] : []),
    { what: 'From then until logged in to an empty client', measured: ms(median(connecting)) },
  ];
}

/** What `npm install` of the tarball puts on the disk, in whole blocks. */
export async function installedSize(): Promise<Figure[]> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-size-'));
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
  const tarball = run('npm', 'pack', '--silent', '--ignore-scripts', PROJECT).trim();
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }');
  run('npm', 'install', '--silent', '--omit=dev', '--no-audit', `./${tarball}`);
  const bytesIn = (below: string): number => Number.parseInt(run('du', '-sk', below), 10) * 1024;
  const [all, own] = [bytesIn('node_modules'), bytesIn('node_modules/@torrent-steward')];
  fs.rmSync(folder, { recursive: true });
  return [
    { what: 'Installed size', measured: `${megabytes(all)}, of which the pack ${megabytes(own)}`, met: all <= 35e6 },
  ];
}

/** The bytes appended to a state folder since this call. A file that was replaced counts whole. */
function watchWrites(folder: string): () => number {
  const look = () => fs.readdirSync(folder).map((name) => fs.statSync(path.join(folder, name)));
  const before = new Map(look().map(({ ino, size }) => [ino, size]));
  return () => look().reduce((sum, { ino, size }) => sum + Math.abs(size - (before.get(ino) ?? 0)), 0);
}

/** All run side by side, since each figure is of its own process. */
export async function idling(libraries: Library[]): Promise<Figure[]> {
  const measure = async (red: Red) => {
    await sleep(IDLE.warmUpMs);
    const cpuMs = await red.ask('cpuMs');
    await sleep(IDLE.forMs);
    const cpuPercent = (100 * ((await red.ask('cpuMs')) - cpuMs)) / IDLE.forMs;
    return { cpuPercent, heapBytes: await red.ask('heapBytes') };
  };
  const bare = startRed([]).then((red) => measure(red).finally(() => red.stop()));
  const each = libraries.map(async ({ daemon, title, settled }): Promise<Figure[]> => {
    await settled();
    const red = await startRed(await mainNodes(downloader(daemon)));
    await timeList(red, 'list', MATCHING);
    await sleep(2000);
    const written = watchWrites(red.folder);
    const own = await measure(red);
    const steadyBytes = (written() * HOUR) / (IDLE.warmUpMs + IDLE.forMs);
    // What is written only once a day is counted as if it were due every hour.
    const writtenDaily = watchWrites(red.folder);
    await red.ask('advanceClock', DAY);
    await timeList(red, 'list', MATCHING);
    await sleep(1000);
    const hourlyBytes = steadyBytes + writtenDaily();
    await red.stop();
    const base = await bare;
    const [heapBytes, cpuPercent] = [own.heapBytes - base.heapBytes, own.cpuPercent - base.cpuPercent];
    return [
      { what: `Idle heap, ${title}`, measured: `${megabytes(heapBytes)} more than bare`, met: heapBytes <= 30e6 },
      { what: `Idle CPU, ${title}`, measured: `${cpuPercent.toFixed(2)}% of a core more`, met: cpuPercent <= 1 },
      { what: `Idle writes, ${title}`, measured: `${Math.round(hourlyBytes)} bytes an hour`, met: hourlyBytes < 1e6 },
    ];
  });
  return (await Promise.all(each)).flat();
}

export async function blocking({ daemon, title, settled }: Library): Promise<Figure[]> {
  await settled();
  const everything = node('everything', 'torrent-list', { downloader: 'dl' });
  const red = await startRed([...(await mainNodes(downloader(daemon, '200ms'))), everything], { watchesBlocks: true });
  await timeList(red, 'list', MATCHING);
  await sleep(2000);
  const firstMs = await red.ask('longestBlockMs');
  for (let round = 1; round <= BUSY_ROUNDS; round += 1) {
    await sleep(300);
    // This brings on the whole list that is otherwise read every ten minutes.
    if (round % 10 === 0) await red.ask('advanceClock', 11 * MINUTE);
    await (round % 10 === 5 ? timeList(red, 'everything', TORRENTS) : timeList(red, 'list', MATCHING));
  }
  const longestMs = await red.ask('longestBlockMs');
  await red.stop();
  return [blockFigure(`the first list, ${title}`, firstMs), blockFigure(`later lists, ${title}`, longestMs)];
}
