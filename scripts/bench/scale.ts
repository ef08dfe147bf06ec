// Ten times the library and a year of history, on a replayed qBittorrent.
import { QBittorrent } from '@ctrl/qbittorrent';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { iso } from '../../nodes/lib/clock.ts';
import { DAY } from '../../nodes/lib/units.ts';
import type { AuditEntry } from '../../nodes/core/audit/audit.ts';
import { shortDigest } from '../../nodes/connectors/feeds/keys.ts';
import { encodeLine, HEADER } from '../../nodes/core/journal/journal-format.ts';
import type { Holding } from '../../nodes/features/torrents/holdings.ts';
import type { ItemRecord } from '../../nodes/features/feeds/record.ts';
import { inTurns, megabytes, ms, times, type Figure } from './figures.ts';
import { MATCHING, nameOf, TORRENTS, type Library } from './library.ts';
import { downloader, HUB, node, startRed, timeList } from './red.ts';
import { serve } from './serve.ts';
import { listNode } from './torrents.ts';

const GROWTH = 10;
const MOST_TIMES = 12;
const A_DAY = { adds: 20, calls: 300 };
const AUDIT_PAGE = 20;

type Recording = { hash: string; added_on: number }[];

const idOf = (n: number): string => createHash('sha1').update(String(n)).digest('hex');

/** Answers as an idle qBittorrent would, with the recorded rows repeated under new hashes. */
function replay(recording: Recording, count: number): Promise<string> {
  const rows = Array.from({ length: count }, (_, n) => {
    const { hash: _hash, ...row } = recording[n % recording.length] ?? {};
    return [idOf(n), { ...row, infohash_v1: idOf(n) }] as const;
  });
  const state = { free_space_on_disk: 1e12 };
  const whole = Buffer.from(
    JSON.stringify({ rid: 1, full_update: true, torrents: Object.fromEntries(rows), server_state: state }),
  );
  return serve((route) => {
    if (route.endsWith('app/version')) return 'v5.1.0';
    return route.endsWith('maindata?rid=0') ? whole : '{"rid":1}';
  });
}

/** Each add leaves a feed item, a reservation and a holding, and none of it has been compacted. */
function writeYear(folder: string, recording: Recording): void {
  const start = Date.now() - 365 * DAY;
  let journal = HEADER;
  fs.mkdirSync(folder, { recursive: true });
  for (let day = 0; day < 365; day += 1) {
    const at = start + day * DAY;
    for (let n = day * A_DAY.adds; n < (day + 1) * A_DAY.adds; n += 1) {
      const [id, key] = [idOf(n), shortDigest(String(n))];
      const what = { downloader: 'nas', ids: [id], name: nameOf(n), bytes: 1e9 };
      const holding: Holding = { ...what, owner: 'Owner', quota: null, folder: null, reservedAt: at, graceMs: 0 };
      const addedAt = iso((recording[n % recording.length]?.added_on ?? 0) * 1000);
      const itemRow = (state: ItemRecord['state']) => ['feedItems/feed', key, { state, mark: id, tries: 1 }] as const;
      journal += encodeLine([itemRow('sent'), ['brought', id, `feed/${key}`]]) + encodeLine([itemRow('adding')]);
      journal += encodeLine([['holdings', `nas/${id}`, holding]]);
      journal += encodeLine([['holdings', `nas/${id}`, { ...holding, addedAt }]]) + encodeLine([itemRow('added')]);
    }
    const entries = Array.from({ length: A_DAY.calls }, (_, n): AuditEntry => {
      const call = { who: 'flow', kind: 'flow', door: 'flow', tool: 'torrent_pause', args: { ids: [idOf(n)] } };
      return { time: iso(at + n), ...call, outcome: 'done', summary: 'Paused 1 torrent.' };
    });
    const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    fs.appendFileSync(path.join(folder, `audit-${iso(at).slice(0, 7)}.jsonl`), lines);
  }
  fs.writeFileSync(path.join(folder, 'journal.jsonl'), journal);
}

export async function scaling({ daemon }: Library): Promise<Figure[]> {
  const client = new QBittorrent({ baseUrl: daemon.url, username: daemon.username, password: daemon.password });
  const recording = await client.listTorrents();
  const open = async (growth: number, prepare?: (folder: string) => void) => {
    const url = await replay(recording, TORRENTS * growth);
    const audit = node('audit', 'action', { hub: 'hub', tool: 'audit_list', args: { limit: AUDIT_PAGE } });
    const red = await startRed([HUB, downloader({ ...daemon, url }), listNode(), audit], { prepare });
    const list = (): Promise<number> => timeList(red, 'list', MATCHING * growth);
    await list();
    const restart = async (): Promise<number> => {
      await red.restart();
      await list();
      return red.ask('connected');
    };
    return { red, list, restart };
  };
  const bare = await startRed([]);
  const small = await open(1);
  const large = await open(GROWTH, (folder) => writeYear(folder, recording));
  const start = await inTurns(
    { warmUp: 0, rounds: 3 },
    { bare: () => bare.restart().then(() => bare.ask('started')), small: small.restart, large: large.restart },
  );
  await sleep(1000);
  const list = await inTurns({ warmUp: 10, rounds: 41 }, { small: small.list, large: large.list });
  const page = await inTurns({ warmUp: 2, rounds: 9 }, { ms: () => timeList(large.red, 'audit', AUDIT_PAGE) });
  const heap = await inTurns(
    { warmUp: 0, rounds: 1 },
    {
      bare: () => bare.ask('heapBytes'),
      small: () => small.red.ask('heapBytes'),
      large: () => large.red.ask('heapBytes'),
    },
  );
  await Promise.all([bare, small.red, large.red].map((red) => red.stop()));

  const compare = (what: string, both: { bare?: number; small: number; large: number }, show: typeof ms): Figure => {
    const [less, more] = [both.small - (both.bare ?? 0), both.large - (both.bare ?? 0)];
    return {
      what: `${TORRENTS * GROWTH} replayed torrents and a year of history: ${what}`,
      measured: `${show(more)} against ${show(less)} at ${TORRENTS}: ${times(more / less)}`,
      met: more / less <= MOST_TIMES,
    };
  };
  return [
    compare('start to first list, over bare', start, ms),
    compare('filtered list', list, ms),
    compare('heap, over bare', heap, megabytes),
    { what: `The newest ${AUDIT_PAGE} records of a year's audit`, measured: ms(page.ms) },
  ];
}
