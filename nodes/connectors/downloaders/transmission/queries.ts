import { inSlices } from '../../../lib/slices.ts';
import { isId } from '../contract.ts';
import { badReply } from '../shared/faults.ts';
import { textOf } from '../shared/values.ts';
import { checkedIds } from '../shared/arguments.ts';
import type { Arguments } from './protocols.ts';
import type { TransmissionSession } from './session.ts';
import type { TransmissionField, TransmissionRow } from './translation.ts';

type Selection = 'everything' | 'recently-active' | readonly (string | number)[];

/** Reads torrents in table format, which is less than half the size. `fields` must include `id`. */
export async function getRows(
  session: TransmissionSession,
  fields: readonly TransmissionField[],
  selection: Selection,
): Promise<TransmissionRow[]> {
  const ids = selection === 'everything' ? {} : { ids: selection };
  const { torrents } = await session.call('torrent-get', { format: 'table', fields, ...ids });
  if (!Array.isArray(torrents) || !torrents.every(Array.isArray)) throw badReply(session.server);
  const [names = [], ...lines] = torrents as unknown[][];
  const columns = fields.map((field) => [field, names.indexOf(field)] as const);
  const named = fields.includes('hashString');
  // Copies of one blank row share a V8 object shape. Built key by key, each row would become a hash table.
  const blank: TransmissionRow = Object.fromEntries(fields.map((field) => [field, undefined]));
  const rows: TransmissionRow[] = [];
  await inSlices(lines, (line) => {
    const row = { ...blank };
    for (const [field, column] of columns) row[field] = line[column];
    if (typeof row.id !== 'number' || (named && !isId(row.hashString))) throw badReply(session.server);
    rows.push(row);
  });
  return rows;
}

/** The folder for incomplete downloads, if the daemon uses one. */
export async function getTemporaryFolder(session: TransmissionSession): Promise<string | undefined> {
  const settings = await session.call('session-get', { fields: ['incomplete-dir', 'incomplete-dir-enabled'] });
  return (settings['incomplete-dir-enabled'] === true && textOf(settings['incomplete-dir'])) || undefined;
}

/** Sends nothing for an empty list. */
export async function writeTo(
  session: TransmissionSession,
  method: string,
  unchecked: readonly string[],
  more: Arguments = {},
): Promise<void> {
  const ids = checkedIds(unchecked);
  if (ids.length > 0) await session.call(method, { ...more, ids });
}
