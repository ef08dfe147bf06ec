import type { Clock } from '../../../lib/clock.ts';
import { isRecord } from '../../../lib/json.ts';
import { chunksOf, inSlices, letTimersRun } from '../../../lib/slices.ts';
import { SECOND } from '../../../lib/units.ts';
import { isId, type Entry } from '../contract.ts';
import { badReply } from '../shared/faults.ts';
import { keepIfNearlySame } from '../shared/values.ts';
import type { DelugeSession } from './session.ts';
import { FIELDS, hasMetadata, toEntry, topsOf, type DelugeField, type DelugeRow } from './translation.ts';

/** The daemon does nothing else while it writes out file lists. */
export const FILE_LISTS_AT_ONCE = 250;

/** Without `ids`, every torrent. An unknown id is left out. */
export async function getRows(
  session: DelugeSession,
  fields: readonly DelugeField[],
  ids?: string[],
): Promise<Map<string, DelugeRow>> {
  const rows = await session.call('core.get_torrents_status', ids ? { id: ids } : {}, fields);
  if (!isRecord(rows) || !Object.keys(rows).every(isId) || !Object.values(rows).every(isRecord))
    throw badReply(session.server);
  return new Map(Object.entries(rows as Record<string, DelugeRow>));
}

interface Known {
  entry: Entry;
  name: unknown;
  tops: string[];
  /** While it seeds: Deluge's seeding time, which stands still on an idle seed, and when it last changed. */
  count: { seconds: number; sinceMs: number } | undefined;
}

/** Reads the whole list each time: Deluge's deltas belong to the web page's one connection, which browsers share. */
export class DelugeCache {
  readonly #session: DelugeSession;
  readonly #clock: Clock;
  #known = new Map<string, Known>();
  /** The last poll succeeded, so the time since then counts towards an idle seed's seeding time. */
  #watching = false;

  constructor(session: DelugeSession, clock: Clock) {
    this.#session = session;
    this.#clock = clock;
  }

  /** Only a file list shows where the content is. It is read for what is new or renamed, and with `whole` for all. */
  async list(whole: boolean): Promise<Entry[]> {
    const watched = this.#watching;
    this.#watching = false;
    const rows = [...(await getRows(this.#session, FIELDS))];
    const [nowMs, steadyMs] = [this.#clock.now(), this.#clock.steady()];
    const unread = rows.flatMap(([id, row]) => {
      const old = this.#known.get(id);
      return hasMetadata(row) && (whole || !old?.tops.length || old.name !== row.name) ? [id] : [];
    });
    const read = new Map<string, string[]>();
    for (const ids of chunksOf(unread, FILE_LISTS_AT_ONCE))
      for (const [id, row] of await getRows(this.#session, ['files'], ids)) read.set(id, topsOf(row));
    const known = new Map<string, Known>();
    await letTimersRun();
    await inSlices(rows, ([id, row]) => {
      const old = this.#known.get(id);
      const tops = read.get(id) ?? old?.tops ?? [];
      const fresh = toEntry(id, row, { tops, nowMs, old: old?.entry });
      const seconds = fresh.state === 'seeding' ? fresh.seededSeconds : null;
      const sinceMs = watched && old?.count?.seconds === seconds ? old.count.sinceMs : steadyMs;
      const count = seconds === null ? undefined : { seconds, sinceMs };
      const seededSeconds = count ? count.seconds + Math.floor((steadyMs - sinceMs) / SECOND) : fresh.seededSeconds;
      known.set(id, { entry: keepIfNearlySame(old?.entry, { ...fresh, seededSeconds }), name: row.name, tops, count });
    });
    this.#known = known;
    this.#watching = true;
    return Array.from(this.#known.values(), ({ entry }) => entry);
  }
}
