import { isRecord } from '../../../lib/json.ts';
import { checkedIds } from '../shared/arguments.ts';
import { badReply } from '../shared/faults.ts';
import { textOf } from '../shared/values.ts';
import type { QbittorrentSession } from './session.ts';

type Form = Record<string, string>;

/** Sends nothing for an empty list. */
export async function writeTo(
  session: QbittorrentSession,
  endpoint: string,
  ids: readonly string[],
  more: Form = {},
): Promise<void> {
  const hashes = checkedIds(ids).join('|');
  if (hashes) session.bodyOf(await session.send(endpoint, { hashes, ...more }));
}

/** Whole rows as of now, by id. An unknown id is left out. */
export async function getRows(
  session: QbittorrentSession,
  ids: readonly string[],
  more: Form = {},
): Promise<Map<string, Record<string, unknown>>> {
  const wanted = new Set(checkedIds(ids));
  if (wanted.size === 0) return new Map();
  const reply = await session.send('torrents/info', { hashes: [...wanted].join('|'), ...more });
  const rows = session.jsonOf(reply, Array.isArray);
  if (!rows.every(isRecord)) throw badReply(session.server);
  return new Map(rows.map((row) => [textOf(row.hash), row] as const).filter(([id]) => wanted.has(id)));
}
