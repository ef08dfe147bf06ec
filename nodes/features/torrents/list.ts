import { formatSize } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { sentences } from '../../locales/text.ts';
import { STATES, type State, type Torrent } from '../../connectors/downloaders/contract.ts';
import { objectSchema, type ReadTool } from '../../core/gate/tool.ts';
import { amountOf } from './batch.ts';
import { DOWNLOADER_SCHEMA, everythingInView, inView, look, toTorrent } from './view.ts';
import { compileSieve, compileWhere, WHERE_SCHEMA } from './conditions.ts';
import type { Workshop } from '../workshop.ts';

const SORT_FIELDS = [
  'name',
  'state',
  'site',
  'progress',
  'sizeBytes',
  'remainingBytes',
  'ratio',
  'downloadRate',
  'uploadRate',
  'etaSeconds',
  'seededSeconds',
  'addedAt',
  'completedAt',
  'lastActiveAt',
] as const;

/** A flow gets the whole list. Anyone else gets pages, so that an answer fits a message or a model. */
const PAGE = { usual: 50, most: 500 };

interface ListArgs {
  downloader?: string;
  ids?: string[];
  where?: unknown;
  sortBy?: string;
  limit?: number;
  offset?: number;
}

/** Unknown values come last either way, and ids break ties so that pages do not overlap. */
function order(sortBy: string): (a: Torrent, b: Torrent) => number {
  const field = sortBy.replace(/^-/, '') as (typeof SORT_FIELDS)[number];
  const direction = sortBy.startsWith('-') ? -1 : 1;
  const collator = field === 'name' ? new Intl.Collator(undefined, { numeric: true }) : undefined;
  return (a, b) => {
    const [x, y] = [a[field], b[field]];
    if (x === y) return a.id < b.id ? -1 : 1;
    if (x === null || y === null) return x === null ? 1 : -1;
    return direction * (collator?.compare(a.name, b.name) ?? (x < y ? -1 : 1));
  };
}

export const torrentList = (workshop: Workshop): ReadTool<ListArgs> => ({
  name: 'torrent_list',
  description: 'Lists torrents, filtered, sorted and in pages.',
  effect: 'read',
  schema: objectSchema({
    downloader: DOWNLOADER_SCHEMA,
    ids: {
      type: 'array',
      description: 'Only these ids, each whole or its first 6 digits or more.',
      items: { type: 'string', pattern: '^[0-9a-fA-F]{6,40}$' },
      maxItems: 100,
    },
    where: WHERE_SCHEMA,
    sortBy: {
      type: 'string',
      enum: SORT_FIELDS.flatMap((field) => [field, `-${field}`]),
      description: 'A field, smallest first; with a leading minus, largest first. Left out, addedAt.',
    },
    limit: {
      type: 'integer',
      minimum: 1,
      description: `Outside flows: ${PAGE.usual} if left out, and ${PAGE.most} at most.`,
    },
    offset: { type: 'integer', minimum: 0 },
  }),
  async run({ downloader, ids, where = {}, sortBy = 'addedAt', limit, offset = 0 }, context) {
    const match = compileWhere(where, ...context.within);
    const mayMatch = compileSieve(where, ...context.within);
    const sight = await look(workshop.fleet.select(downloader));
    const now = workshop.clock.now();
    const starts = ids?.map((start) => start.toLowerCase());
    const matching: Torrent[] = [];
    for (const list of sight.lists) {
      for (const entry of list.snapshot.entries.values()) {
        if (starts?.some((start) => entry.id.startsWith(start)) === false || !mayMatch(entry, now)) continue;
        const seen = { downloader: list.downloader, entry };
        const torrent = toTorrent(workshop, seen, context.trusted);
        if (inView(workshop, seen, context) && match(torrent, now)) matching.push(torrent);
      }
    }
    matching.sort(order(sortBy));
    const most = context.trusted ? (limit ?? Infinity) : Math.min(limit ?? PAGE.usual, PAGE.most);
    const data = matching.slice(offset, offset + most);
    const { en, zh } = amountOf(matching);
    const paged = data.length < matching.length;
    const found =
      matching.length === 0
        ? words('No torrents match.', '没有符合条件的种子。')
        : words(
            `Found ${en}${paged ? `, showing ${data.length}` : ''}.`,
            `找到 ${zh}${paged ? `，显示其中 ${data.length} 个` : ''}。`,
          );
    const status = sight.unseen.length > 0 ? 'partial' : 'done';
    return { status, summary: sentences(found, ...sight.unseen), data, total: matching.length };
  },
});

export interface DownloaderStats {
  downloader: string;
  total: number;
  states: Record<State, number>;
  sizeBytes: number;
  remainingBytes: number;
  downloadRate: number;
  uploadRate: number;
  freeBytes: number | null;
}

type Counted = Pick<Torrent, 'state' | 'sizeBytes' | 'remainingBytes' | 'downloadRate' | 'uploadRate'>;

export function statsOf(downloader: string, torrents: Iterable<Counted>, freeBytes: number | null): DownloaderStats {
  const states = Object.fromEntries(STATES.map((state) => [state, 0])) as Record<State, number>;
  const stats = {
    downloader,
    total: 0,
    states,
    sizeBytes: 0,
    remainingBytes: 0,
    downloadRate: 0,
    uploadRate: 0,
    freeBytes,
  };
  for (const torrent of torrents) {
    stats.total += 1;
    states[torrent.state] += 1;
    for (const field of ['sizeBytes', 'remainingBytes', 'downloadRate', 'uploadRate'] as const)
      stats[field] += torrent[field] ?? 0;
  }
  return stats;
}

export const downloaderStats = (workshop: Workshop): ReadTool<{ downloader?: string }> => ({
  name: 'downloader_stats',
  description: 'Gives counts by state, speeds and free space for each downloader.',
  effect: 'read',
  schema: objectSchema({ downloader: DOWNLOADER_SCHEMA }),
  async run(args, context) {
    const sight = await look(workshop.fleet.select(args.downloader));
    const data = await Promise.all(
      sight.lists.map(async (list) => {
        const entries = everythingInView(workshop, { lists: [list], unseen: [] }, context).map(({ entry }) => entry);
        return statsOf(list.downloader.name, entries, await list.downloader.probe.freeSpace().catch(() => null));
      }),
    );
    const each = data.map(({ downloader, total, states, downloadRate, uploadRate, freeBytes }) => {
      const [down, up] = [formatSize(downloadRate), formatSize(uploadRate)];
      const free = freeBytes === null ? undefined : formatSize(freeBytes);
      const active = states.downloading + states.metadata;
      return words(
        `${downloader}: ${count(total, 'torrent')}, ${active} downloading at ${down}/s, ${states.seeding} seeding at ${up}/s, ${states.paused} paused, ${states.error} in error, ${free ? `${free} free` : 'free space unknown'}.`,
        `${downloader}：共 ${total} 个种子，${active} 个下载中（${down}/s），${states.seeding} 个做种中（${up}/s），${states.paused} 个已暂停，${states.error} 个出错，剩余空间${free ? ` ${free}` : '未知'}。`,
      );
    });
    return { status: sight.unseen.length > 0 ? 'partial' : 'done', summary: sentences(...each, ...sight.unseen), data };
  },
});
