import type { Destination } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { openViews } from '../../files/disk-view.ts';
import { isSameFreeSpace } from '../bin/space.ts';

/**
 * The least free space on the other disks that a download passes through: that of the client's folder for incomplete
 * downloads, or of the one that it moves finished ones to. A folder that nobody can measure is left out.
 */
export async function freeOnOtherDisks(downloader: Downloader, destination: Destination): Promise<number | undefined> {
  const { otherFolders } = await downloader.probe.layout(destination);
  // The client's own reading, without what the bin has just freed, so that one disk gives one figure.
  const freeHere = otherFolders.length > 0 ? await downloader.probe.freeSpace(destination.folder) : null;
  if (freeHere === null) return undefined;
  const readings = await Promise.all(
    otherFolders.map(
      async (folder) => (await downloader.probe.freeSpace(folder)) ?? openViews()(downloader).freeBytes(folder),
    ),
  );
  const elsewhere = readings.filter((bytes) => bytes !== null).filter((bytes) => !isSameFreeSpace(bytes, freeHere));
  return elsewhere.length > 0 ? Math.min(...elsewhere) : undefined;
}
