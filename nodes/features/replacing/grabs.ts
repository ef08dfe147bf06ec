import type { Grab } from '../../connectors/arr/grabs.ts';
import { hashOf, type QueueRow } from '../../connectors/arr/queue.ts';
import type { ArrServer } from '../../connectors/arr/server.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import { skipBecause } from '../torrents/batch.ts';

export interface ServerGrab extends Grab {
  server: ArrServer;
}

export type WholeQueues = ReadonlyMap<ArrServer, QueueRow[]>;

export const nameOf = ({ name }: { name: string }): string => plain(name, 60);

/** The grabs behind a torrent, or why it cannot be replaced. It changes nothing. */
export async function grabsOf({ entry }: ListedTorrent, queues: WholeQueues): Promise<ServerGrab[] | Skip> {
  const grabs: ServerGrab[] = [];
  let isQueued = false;
  for (const [server, queue] of queues) {
    const rows = queue.filter((row) => [entry.id, entry.otherId].includes(hashOf(row)));
    if (rows.length === 0) continue;
    isQueued = true;
    if (!entry.complete && rows.some(({ isFinished }) => isFinished)) {
      return skipBecause(entry, 'finished_elsewhere', t('replacing.skipFinishedElsewhere', { server: nameOf(server) }));
    }
    const grab = await server.grabs.find(rows);
    if (!grab) continue;
    if (entry.complete && (await server.grabs.mayErase(grab.row, { isSeeding: entry.state === 'seeding' }))) {
      return skipBecause(entry, 'arr_would_erase', t('replacing.skipWouldErase', { server: nameOf(server) }));
    }
    grabs.push({ ...grab, server });
  }
  if (grabs.length > 0) return grabs;
  return isQueued
    ? skipBecause(entry, 'not_grabbed', t('replacing.skipNotGrabbed'))
    : skipBecause(entry, 'not_in_arr_queue', t('replacing.skipNotInQueue'));
}
