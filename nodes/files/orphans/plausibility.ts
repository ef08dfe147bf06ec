import { Refusal } from '../../lib/fault.ts';
import { baseName, foldName, isWithin } from '../../lib/paths.ts';
import { t } from '../../locales/text.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Views } from '../disk-view.ts';
import { isMinor } from '../sharing.ts';
import type { Use } from './use.ts';
import type { WalkedFile } from './walk.ts';

// A wrong mapping, a lost disk or a client that has lost its list each make files look like orphans.

/** One of a downloader's `orphanFolders`. */
export interface OrphanFolder {
  downloader: Downloader;
  path: string;
  /** Its place in the setting, from 1. Messages name that, and no path. */
  line: number;
}

const NEARLY_ALL = 0.9;

export const folderNotFound = ({ downloader: { name }, line }: OrphanFolder): Refusal =>
  new Refusal('mapping_missing', t('orphans.folderNotFound', { name, line }));

/** Refuses if files at no torrent's path look like those of a torrent whose folder Node-RED does not see. */
export async function requireMappings({ unmatched, unseen, seen }: Use<WalkedFile>, views: Views): Promise<void> {
  const markOf = (name: string, sizeBytes: number | bigint): string => `${sizeBytes} ${foldName(baseName(name))}`;
  const marks = new Set(unmatched.map(({ file, stats }) => markOf(file.name, stats.size)));
  for (const [{ downloader, entry, list }, files] of unseen) {
    const isHere = files.some(
      ({ name, sizeBytes }) => !isMinor(sizeBytes, entry?.sizeBytes ?? 0) && marks.has(markOf(name, sizeBytes)),
    );
    if (isHere && !(seen.has(downloader) && (await views(downloader).isVisible(list?.folders[0] ?? ''))))
      throw new Refusal('mapping_missing', t('orphans.mappingMissing', { name: downloader.name }));
  }
}

/** Refuses unless what Node-RED finds in a folder fits what its downloader says is there. */
export function requirePlausible(
  { downloader, path, line }: OrphanFolder,
  { unseen }: Use<WalkedFile>,
  { used, unmatched }: { used: number; unmatched: number },
): void {
  const { name } = downloader;
  const missing = [...unseen.keys()].filter(
    (content) => content.downloader === downloader && isWithin(content.entry?.path ?? '', path),
  ).length;
  if (missing > used) throw new Refusal('mapping_missing', t('orphans.torrentsNotFound', { name, line, n: missing }));
  const total = used + unmatched;
  if (unmatched > 0 && unmatched >= total * NEARLY_ALL)
    throw new Refusal('nearly_all_orphans', t('orphans.nearlyAll', { name, line, n: unmatched, total }));
}
