import { sleep } from '../lib/clock.ts';
import { SECOND } from '../lib/units.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';
import { withoutSources } from '../connectors/torrent-files/torrent-content.ts';
import { readTorrentFile } from '../connectors/torrent-files/torrent-file.ts';
import type { Inventory } from './inventory.ts';

/** A client can take this long to begin a check that it was asked for. */
const START_MS = SECOND;

async function removeCopy({ records }: Inventory, downloader: Downloader, ids: readonly string[]): Promise<void> {
  const entry = downloader.find(ids);
  if (!entry) return;
  await downloader.remove([entry.id], false);
  if (downloader.find(ids)) return;
  records.drop(downloader, ids);
  for (const id of ids) downloader.hidden.delete(id);
}

/**
 * Has the client hash files that Node-RED cannot, and says whether the torrent is complete in that folder. The client
 * gets a copy with no sources, so it can write nothing. No list of ours shows the copy.
 */
export async function isCompleteIn(
  inventory: Inventory,
  downloader: Downloader,
  torrent: Buffer,
  folder: string,
): Promise<boolean> {
  const { clock, closing } = inventory.parts;
  const file = withoutSources(torrent);
  const { ids } = readTorrentFile(file);
  const check = async (): Promise<boolean> => {
    inventory.records.put(downloader, ids, { kind: 'check' });
    for (const id of ids) downloader.hidden.add(id);
    try {
      const order = { source: { file }, ids, folder, labels: [], paused: false, stopAtMetadata: false };
      await downloader.add({ ...order, direct: true, checkOnly: true });
      for (let restingPolls = 0; restingPolls < 2;) {
        closing.throwIfAborted();
        await sleep(clock, START_MS / 2, closing);
        await downloader.caughtUp();
        const entry = downloader.find(ids);
        if (entry?.complete && entry.state !== 'checking') return true;
        restingPolls = entry?.state === 'checking' ? 0 : restingPolls + 1;
      }
      return false;
    } finally {
      await removeCopy(inventory, downloader, ids);
    }
  };
  return (await inventory.unlessBusy(downloader, ids, check)) === true;
}

/** Removes the copies that a crash or an outage left in a client. */
export function removeLeftCopies(inventory: Inventory): void {
  const { downloaders, report } = inventory.parts;
  downloaders.changed.listen(() => {
    for (const downloader of downloaders.all())
      for (const { ids } of inventory.records.on(downloader, 'check')) for (const id of ids) downloader.hidden.add(id);
  });
  downloaders.polled.listen(({ downloader, snapshot }) => {
    for (const { ids } of snapshot ? inventory.records.on(downloader, 'check') : [])
      inventory.unlessBusy(downloader, ids, () => removeCopy(inventory, downloader, ids)).catch(report);
  });
}
