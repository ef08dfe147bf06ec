import { Fault } from '../../lib/fault.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { ArrApi } from './api.ts';
import { KINDS, type ArrKind } from './kinds.ts';

/** A film, or one episode: a season pack has a row for each. */
export interface QueueRow {
  id: number;
  /** The hash as the server writes it. Empty for a release that waits to be sent to a download client. */
  downloadId: string;
  /** The server's name for the download client. */
  client: string | undefined;
  /** What its file or folder may be called: its title, and the end of the path that it is to be imported from. */
  names: string[];
  /** That client has all of it. */
  isFinished: boolean;
  /** These are absent for a download that the server cannot match to a series or a film. */
  seriesId?: number | undefined;
  seasonNumber?: number | undefined;
  episodeId?: number | undefined;
  movieId?: number | undefined;
}

export const hashOf = ({ downloadId }: QueueRow): string => downloadId.trim().toLowerCase();

const PAGE_SIZE = 500;
const MOST_PAGES = 200;
const MOST_PASSES = 5;

const integerOf = (value: unknown): number | undefined => (Number.isInteger(value) ? (value as number) : undefined);

function rowOf(record: unknown, api: ArrApi): QueueRow {
  if (!isRecord(record)) throw api.unexpected();
  const [id, downloadId] = [integerOf(record.id), record.downloadId ?? ''];
  if (id === undefined || typeof downloadId !== 'string') throw api.unexpected();
  return {
    id,
    downloadId,
    client: textSetting(record.downloadClient),
    names: [textSetting(record.title), textSetting(record.outputPath)?.split(/[\\/]/).findLast(Boolean)].flatMap(
      (name) => name ?? [],
    ),
    isFinished: record.status === 'completed',
    seriesId: integerOf(record.seriesId) || undefined,
    seasonNumber: integerOf(record.seasonNumber),
    episodeId: integerOf(record.episodeId) || undefined,
    movieId: integerOf(record.movieId) || undefined,
  };
}

async function readPage(api: ArrApi, kind: ArrKind, page: number): Promise<{ rows: QueueRow[]; total: number }> {
  // The default order, by time left, changes from one second to the next.
  const order = { sortKey: 'title', sortDirection: 'ascending' };
  const query = { page, pageSize: PAGE_SIZE, ...order, [KINDS[kind].includeUnknown]: true };
  const { records, totalRecords } = recordOf(await api.ask({ path: 'queue', query }));
  const total = integerOf(totalRecords);
  if (!Array.isArray(records) || total === undefined) throw api.unexpected();
  return { rows: records.map((record) => rowOf(record, api)), total };
}

const keyOf = ({ id, downloadId }: QueueRow): string => `${id} ${downloadId}`;

/** Every page once. `undefined` if the pages do not add up to one queue. */
async function readPages(api: ArrApi, kind: ArrKind, see: (rows: QueueRow[]) => void) {
  const pages: QueueRow[][] = [];
  const keys = new Set<string>();
  let [count, expected] = [0, -1];
  while (pages.length < MOST_PAGES) {
    const { rows, total } = await readPage(api, kind, pages.length + 1);
    see(rows);
    if (pages.length === 0) expected = total;
    if (total !== expected || rows.some((row) => keys.has(keyOf(row)))) break;
    pages.push(rows);
    for (const row of rows) keys.add(keyOf(row));
    count += rows.length;
    if (count === total) return pages;
    if (count > total || rows.length === 0) break;
  }
  return undefined;
}

/**
 * The whole queue. One page is one moment's state. A row can slip between two pages while their count stays the same,
 * so several pages are read until two passes agree. `see` gets every row on the way, also if this rejects.
 */
export async function readQueue(api: ArrApi, kind: ArrKind, see: (rows: QueueRow[]) => void): Promise<QueueRow[]> {
  let earlier: string | undefined;
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const pages = await readPages(api, kind, see);
    const rows = pages?.flat();
    const keys = rows?.map(keyOf).sort().join();
    if (rows && (pages?.length === 1 || keys === earlier)) return rows;
    earlier = keys;
  }
  throw new Fault('queue_unsteady', t('arr.unsteady'));
}
