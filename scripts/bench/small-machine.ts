// Work that is large for a Node-RED whose heap is capped at 256 MB.
import fs from 'node:fs';
import path from 'node:path';
import { feedOf } from './feed.ts';
import { blockFigure, megabytes, ms, timed, type Figure } from './figures.ts';
import { nameOf } from './library.ts';
import { downloader, HUB, node, startRed } from './red.ts';
import { serve } from './serve.ts';

const MANY = { feeds: 200, items: 500, rounds: 20 };
const EXPORTED_ROWS = 100_000;

export async function manyFeeds(): Promise<Figure[]> {
  let round = 0;
  const base = await serve((route) => feedOf(`${route}/${round}`, MANY.items));
  const to = Array.from({ length: MANY.feeds }, (_, n) => `feed-${n}`);
  const settings = { hub: 'hub', every: '0', firstRun: 'emit' };
  const feeds = to.map((id) => node(id, 'rss-trigger', { ...settings, credentials: { url: `${base}/${id}` } }));
  const red = await startRed([HUB, ...feeds], { isSmall: true });
  const heaps: string[] = [];
  let [longestMs, roundMs] = [0, 0];
  for (round = 1; round <= MANY.rounds; round += 1) {
    // Measuring the heap is a block of its own.
    await red.ask('longestBlockMs');
    roundMs = (await red.ask('time', { to, replies: MANY.feeds * MANY.items })).ms;
    longestMs = Math.max(longestMs, await red.ask('longestBlockMs'));
    if (round % 5 === 0) heaps.push(megabytes(await red.ask('heapBytes')));
  }
  const journalBytes = fs.statSync(path.join(red.folder, 'journal.jsonl')).size;
  await red.restart();
  const startMs = await red.ask('started');
  await red.stop();
  const what = `${MANY.feeds} feeds of ${MANY.items} new items, ${MANY.rounds} rounds`;
  return [
    { what, measured: `heap after every fifth ${heaps.join(', ')}; the last took ${ms(roundMs)}` },
    blockFigure('those rounds, with their compactions', longestMs),
    { what: `A start on their journal of ${megabytes(journalBytes)}`, measured: ms(startMs) },
  ];
}

export async function exporting(): Promise<Figure[]> {
  const prepare = (folder: string): void => {
    const call = { time: '2026-01-01T00:00:00.000Z', who: 'flow', kind: 'flow', door: 'flow', tool: 'torrent_add' };
    const lines = Array.from({ length: EXPORTED_ROWS }, (_, n) =>
      JSON.stringify({ ...call, args: { ids: ['a'.repeat(40)] }, outcome: 'done', summary: `Added ${nameOf(n)}.` }),
    );
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'audit-2026-01.jsonl'), `${lines.join('\n')}\n`);
  };
  const red = await startRed([HUB], { prepare, isSmall: true });
  const exportAll = async (): Promise<void> => {
    const { csv } = (await (await fetch(`${red.url}/steward/hubs/hub/audit`)).json()) as { csv: string };
    if (csv.split('\r\n').length !== EXPORTED_ROWS + 2) throw new Error('The export lacks rows.');
  };
  await red.ask('longestBlockMs');
  const tookMs = await timed(exportAll);
  const longestMs = await red.ask('longestBlockMs');
  const before = await red.ask('mostHeapBytes');
  await exportAll();
  const peak = (await red.ask('mostHeapBytes')) - before;
  await red.stop();
  return [
    { what: `CSV export of ${EXPORTED_ROWS} rows`, measured: `${ms(tookMs)}, at most ${megabytes(peak)} more heap` },
    blockFigure('that export', longestMs),
  ];
}

export async function hugeTorrents(): Promise<Figure[]> {
  const files = Array.from({ length: 410_000 }, (_, n) => `d6:lengthi1e4:pathl16:${String(n).padStart(16, '0')}ee`);
  const torrents = {
    '410000 files': `d4:infod5:filesl${files.join('')}e4:name1:a12:piece lengthi1048576e6:pieces20:${'a'.repeat(20)}ee`,
    '2000001 empty dictionaries': `d4:infol${'de'.repeat(2_000_001)}ee`,
  };
  // The file is read before the client is asked.
  const away = downloader({ kind: 'qbittorrent', url: await serve(() => ''), username: '', password: '' });
  const add = { ...node('add', 'torrent-add', { downloader: 'dl' }), wires: [['probe'], ['probe']] };
  const red = await startRed([HUB, away, add], { isSmall: true });
  const figures: Figure[] = [];
  for (const [name, text] of Object.entries(torrents)) {
    const { ms: tookMs, result } = await red.ask('time', {
      to: ['add'],
      msg: { payload: Buffer.from(text) },
      replies: 1,
    });
    const what = `A .torrent of ${name} (${megabytes(text.length)})`;
    figures.push({ what, measured: `${result?.code} after ${ms(tookMs)}`, met: result?.code === 'bad_torrent' });
  }
  await red.stop();
  return figures;
}
