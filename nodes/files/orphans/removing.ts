import fs from 'node:fs/promises';
import type { TorrentFiles } from '../content.ts';
import { openViews } from '../disk-view.ts';
import type { Inventory } from '../inventory.ts';
import { inodeOf } from '../local-disk.ts';
import { isSameFile, leftBecause, removeEmptyFolders, statIfThere } from './disk-writes.ts';
import { wantedByClaims } from './doubts.ts';
import { marksOfFolders, type Orphan, type RemoteFolder } from './scan.ts';

/** Changes when the file is written to, replaced or moved. */
export const stampOfOrphan = ({ stats }: Orphan): string => `${stats.size}@${stats.mtimeNs}@${stats.ctimeNs}`;

/** What erasing all of them frees, by each one's `id`: nothing while another hard link stays, and no holes. */
export function freedByOrphans(orphans: readonly Orphan[]): Map<string, number> {
  const taken = new Map<string, bigint>();
  return new Map(
    orphans.map(({ id, stats, sizeBytes }) => {
      const links = (taken.get(inodeOf(stats)) ?? 0n) + 1n;
      taken.set(inodeOf(stats), links);
      // Some shares give no count of blocks.
      const storedBytes = Math.min(sizeBytes, Number(stats.blocks) * 512 || sizeBytes);
      return [id, links >= stats.nlink ? storedBytes : 0];
    }),
  );
}

/** The folders that the downloaders are set to use. */
async function foldersOfDownloaders({ parts }: Inventory): Promise<RemoteFolder[]> {
  const each = parts.downloaders.all().map(async (downloader) => {
    const { folder, otherFolders } = await downloader.probe.layout({ labels: [] });
    const paths = [folder, ...otherFolders, ...downloader.paths.map(({ remote }) => remote)];
    return paths.map((path) => ({ downloader, path }));
  });
  return (await Promise.all(each)).flat();
}

export const eraseOrphan = ({ found }: Orphan): Promise<void> => fs.unlink(found.localPath);

/**
 * Gives a function that takes an orphan away by `dispose`, and then the folders that this has emptied, apart from
 * `configured` ones. It refuses if the file has changed or a write wants it. `claimed` must date from before the scan.
 */
export async function openRemover(
  inventory: Inventory,
  claimed: ReadonlySet<TorrentFiles>,
  configured: readonly RemoteFolder[],
): Promise<(orphan: Orphan, dispose: (orphan: Orphan) => Promise<void>) => Promise<void>> {
  const fixed = await marksOfFolders([...configured, ...(await foldersOfDownloaders(inventory))], openViews());
  const isWanted = wantedByClaims(claimed);
  return (orphan, dispose) =>
    inventory.claims.asOneStep(async () => {
      if (isWanted(orphan)) throw leftBecause('in_use');
      const stats = await statIfThere(orphan.found.localPath);
      if (!stats) throw leftBecause('gone');
      if (!isSameFile(stats, orphan.stats)) throw leftBecause('changed');
      await dispose(orphan);
      await removeEmptyFolders(orphan.disk, orphan.top.path, orphan.path, fixed);
    });
}
