import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { scanForOrphans, type Orphan, type Scan } from '../../files/orphans/scan.ts';
import { cannotTell } from '../../files/orphans/use.ts';
import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { OrphanParts } from './parts.ts';

/** The public shape of an orphan. */
export interface OrphanItem {
  id: string;
  downloader: string;
  /** Its path below the orphan folder. */
  name: string;
  sizeBytes: number;
  modifiedAt: string;
  /** As the downloader sees it. Only flows get it. */
  path?: string;
}

export const toItem = ({ id, top, name, sizeBytes, stats, path }: Orphan, trusted: boolean): OrphanItem => ({
  id,
  downloader: top.downloader.name,
  name,
  sizeBytes,
  modifiedAt: new Date(Number(stats.mtimeMs)).toISOString(),
  ...(trusted && { path }),
});

/** "3 orphaned files (1.2 GB)" */
export const amountOfOrphans = (files: readonly { sizeBytes: number }[]): Text =>
  t('orphans.amount', { n: files.length, size: formatSize(files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0)) });

/** A file that lies in two orphan folders stays under the first. */
export function withoutRepeats(orphans: readonly Orphan[]): Orphan[] {
  const seen = new Set<string>();
  return orphans.filter(({ found, stats }) => {
    // Inode numbers that are made up may repeat, and names that differ in case share a key.
    const key = `${found.key} ${stats.size} ${found.localPath.split('/').at(-1)}`;
    return !seen.has(key) && seen.add(key);
  });
}

export function requireNoneDisabled({ orphanFolders }: Pick<OrphanParts, 'orphanFolders'>): void {
  const [disabled] = orphanFolders.disabledDownloaders();
  if (disabled !== undefined) throw cannotTell(t('orphans.disabled', { name: plain(disabled, 60) }));
}

export async function search(parts: OrphanParts, downloaders: readonly Downloader[], final: boolean): Promise<Scan> {
  const { inventory, orphanFolders } = parts;
  const folders = orphanFolders.of(downloaders);
  if (folders.length === 0) throw new Refusal('no_orphan_folders', t('orphans.noFolders'));
  requireNoneDisabled(parts);
  return scanForOrphans(inventory, { folders, kept: orphanFolders.kept(), final });
}

/** Why so many may not be deleted in one plan, if there are more than their downloader's cap. */
export function overCap({ orphanFolders }: OrphanParts, orphans: readonly Orphan[]): Text | undefined {
  for (const downloader of new Set(orphans.map(({ top }) => top.downloader))) {
    const n = orphans.filter(({ top }) => top.downloader === downloader).length;
    const cap = orphanFolders.capOf(downloader);
    if (n > cap) return t('orphans.overCap', { name: downloader.name, n, cap });
  }
  return undefined;
}
