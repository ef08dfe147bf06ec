import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Batch } from '../torrents/batch.ts';
import { decideDisposals, type Disposal, type Removal } from './disposal.ts';
import type { CleanupParts } from './parts.ts';

/** Erasing comes first, so that the least time passes after the files were checked. */
const DISPOSAL_ORDER: readonly Disposal[] = ['erase', 'keep'];

/** Seed time never falls, but qBittorrent's figure for an idle seed does when Node-RED restarts. */
export const withSeedTime = (entry: Entry, earlier: number | null): Entry => ({
  ...entry,
  seededSeconds: earlier === null ? entry.seededSeconds : Math.max(entry.seededSeconds ?? 0, earlier),
});

/** One downloader's part of a deletion that is carried out now. */
export interface RemovalOrder {
  downloader: Downloader;
  /** The torrents whose files may be erased. */
  erased: readonly { id: string }[];
  /** Runs under the downloader's lock, on a whole new list. Gives those that are still as approved and pass the guards. */
  recheck(): Promise<readonly Removal[]>;
  /** Runs after the files have been checked, and gives those that are to go. */
  beforeRemoving?: ((removals: readonly Removal[]) => Promise<readonly Removal[]>) | undefined;
  /** How a removed torrent appears in the batch. */
  show(removal: Removal): Torrent;
}

/** Removes torrents from their client, and erases the files that are theirs alone. Gives those that went. */
export async function removeTorrents(parts: CleanupParts, order: RemovalOrder, batch: Batch): Promise<Removal[]> {
  const { inventory } = parts;
  const { downloader, erased, beforeRemoving } = order;
  const gone: Removal[] = [];
  const remove = async (): Promise<void> => {
    await downloader.fresh({ whole: true });
    let removals = await decideDisposals(parts, await order.recheck(), { final: true });
    // That step takes time and may spare some, so the files are checked once more.
    if (beforeRemoving) removals = await decideDisposals(parts, await beforeRemoving(removals), { final: true });
    for (const disposal of DISPOSAL_ORDER) {
      const group = removals.filter((removal) => removal.disposal === disposal);
      if (group.length === 0) continue;
      const shown = new Map(group.map((removal) => [removal.entry.id, order.show(removal)]));
      const readBack = await downloader.remove([...shown.keys()], disposal === 'erase');
      const sent = group.map(({ entry }) => entry);
      batch.recordResults(sent, readBack, (now, { id }) => (now ? undefined : shown.get(id)));
      gone.push(...group.filter(({ entry }) => readBack.snapshot?.entries.has(entry.id) === false));
    }
  };
  // Done before taking the lock, since it may wait for other downloaders too.
  if (erased.length > 0) await inventory.requireLists([downloader], { final: true });
  else await downloader.caughtUp();
  await downloader.lock.exclusive(() => inventory.claims.whileLeaving(downloader, erased, remove));
  return gone;
}
