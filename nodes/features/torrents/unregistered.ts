import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Truth } from '../../core/features/condition.ts';

/** Whether each torrent's trackers disown it now. A client whose list may be behind on that is asked. */
export async function readUnregistered(torrents: readonly ListedTorrent[]): Promise<Truth[]> {
  const downloaders = new Set(torrents.map(({ downloader }) => downloader));
  const readings = new Map(
    await Promise.all(
      Array.from(downloaders, async (downloader) => {
        const ids = torrents.flatMap((listed) => (listed.downloader === downloader ? listed.entry.id : []));
        return [downloader, await downloader.probe.unregistered?.(ids)] as const;
      }),
    ),
  );
  return torrents.map(({ downloader, entry }) => {
    const reading = readings.get(downloader);
    return reading ? (reading.get(entry.id) ?? null) : entry.unregistered;
  });
}
