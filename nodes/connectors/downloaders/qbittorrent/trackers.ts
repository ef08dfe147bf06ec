import { isRecord } from '../../../lib/json.ts';
import { scrubForeign } from '../../../lib/scrub.ts';
import { chunksOf, inParallel } from '../../../lib/slices.ts';
import type { Contact } from '../contract.ts';
import { contactOf, verdictOf, type TrackerAnswer } from '../shared/tracker-verdict.ts';
import { highestOf, textOf } from '../shared/values.ts';
import { getRows } from './queries.ts';
import type { QbittorrentSession } from './session.ts';
import type { TrackerFindings } from './translation.ts';

/** `complaint` is `undefined` while no tracker has been heard from. */
export type TrackerReading = Omit<TrackerFindings, 'complaint' | 'hadSeeders'> & {
  complaint: string | null | undefined;
};

const STATUS = { working: 2, firstFailure: 4 };
/** Keeps each reply at about a megabyte. */
const ROWS_AT_ONCE = 500;
const BULK_QUERIES_AT_ONCE = 2;
/** One of the connection's sockets stays free for polls and writes. */
const QUERIES_AT_ONCE = 7;

function answerOf({ status, msg }: Record<string, unknown>): TrackerAnswer {
  if (Number(status) >= STATUS.firstFailure) return { status: 'failed', message: textOf(msg) };
  return { status: status === STATUS.working ? 'working' : 'waiting' };
}

const isPeerSource = ({ url }: Record<string, unknown>): boolean => textOf(url).startsWith('** [');

/** The rows for DHT, PeX and LSD carry a (translated) message exactly when the torrent is private. */
function readingOf(rows: unknown[]): TrackerReading {
  const all = rows.filter(isRecord);
  const dht = all.find(isPeerSource);
  const trackers = all.filter((row) => !isPeerSource(row));
  const working = trackers.find((row) => row.status === STATUS.working);
  const failed = trackers.filter((row) => Number(row.status) >= STATUS.firstFailure);
  let complaint: string | null | undefined;
  if (working || trackers.length === 0) complaint = textOf(working?.msg) || null;
  else if (failed.length > 0)
    complaint = failed.map((row) => textOf(row.msg)).find(Boolean) ?? 'No tracker is working.';
  return {
    private: dht ? textOf(dht.msg) !== '' : null,
    complaint: complaint && scrubForeign(complaint),
    unregistered: verdictOf(trackers.map(answerOf)),
    seeders: highestOf(trackers.map((row) => row.num_seeds)),
  };
}

/** `undefined` for a torrent that has gone. */
export async function readTrackers(session: QbittorrentSession, id: string): Promise<TrackerReading | undefined> {
  const reply = await session.send(`torrents/trackers?hash=${id}`);
  return reply.status === 404 ? undefined : readingOf(session.jsonOf(reply, Array.isArray));
}

export async function readContacts(session: QbittorrentSession, ids: readonly string[]): Promise<Map<string, Contact>> {
  const contacts = new Map<string, Contact>();
  await inParallel([...(await getRows(session, ids))], QUERIES_AT_ONCE, async ([id, row]) => {
    const reply = await session.send(`torrents/trackers?hash=${id}`);
    if (reply.status === 404) return;
    const answers = session
      .jsonOf(reply, Array.isArray)
      .filter(isRecord)
      .filter((each) => !isPeerSource(each))
      // Newer builds keep the old status during an announce, and flag it.
      .map((each): TrackerAnswer => (each.updating === true ? { status: 'waiting' } : answerOf(each)));
    contacts.set(id, contactOf(Number(row.num_seeds) + Number(row.num_leechs), answers));
  });
  return contacts;
}

/**
 * Reads in bulk since 5.1, and before that one by one. None can be skipped: the list goes on naming a tracker that
 * once worked, after it has disowned the torrent.
 */
export async function readManyTrackers(
  session: QbittorrentSession,
  ids: readonly string[],
  take: (id: string, reading: TrackerReading) => void,
): Promise<void> {
  const unread = new Set(ids);
  let hasBulk = true;
  await inParallel([...chunksOf(ids, ROWS_AT_ONCE)], BULK_QUERIES_AT_ONCE, async (chunk) => {
    for (const [id, { trackers }] of hasBulk ? await getRows(session, chunk, { includeTrackers: 'true' }) : []) {
      if (!Array.isArray(trackers)) hasBulk = false;
      else if (unread.delete(id)) take(id, readingOf(trackers));
    }
  });
  await inParallel([...unread], QUERIES_AT_ONCE, async (id) => {
    const reading = await readTrackers(session, id);
    if (reading) take(id, reading);
  });
}
