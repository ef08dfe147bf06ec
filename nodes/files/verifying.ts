import { foldName } from '../lib/paths.ts';
import type { Layout } from '../connectors/downloaders/contract.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';
import { readTorrentContent, type ContentFile } from '../connectors/torrent-files/torrent-content.ts';
import { isCompleteIn } from './client-check.ts';
import type { Inventory } from './inventory.ts';
import { newFilesOf } from './new-files.ts';
import type { Surveyed } from './obstacles.ts';
import { matchesPieces, type Existing } from './piece-check.ts';

export interface TorrentToVerify {
  downloader: Downloader;
  /** Its .torrent. */
  torrent: Buffer;
  layout: Layout;
}

/**
 * Whether everything in a torrent's way is its own data: a cross-seed, or its leftovers. Node-RED hashes what it can
 * see and read. Otherwise the client does, and then only a complete match counts.
 */
export async function areOwnFiles(
  inventory: Inventory,
  { downloader, torrent, layout }: TorrentToVerify,
  taken: readonly Surveyed[],
): Promise<boolean> {
  const isLeaving = taken.some(({ users }) => users.some(({ content }) => inventory.claims.isLeaving(content)));
  if (isLeaving || taken.some(({ presence }) => presence !== 'file' && presence !== 'unknown')) return false;

  const content = readTorrentContent(torrent);
  const sources = new Map(newFilesOf(content, layout)?.map(({ name, source }) => [foldName(name), source]));
  const existing = new Map<ContentFile, Existing>();
  for (const { file, found, users: others } of taken) {
    const source = sources.get(foldName(file.name));
    if (!source || found.kind !== 'file' || existing.has(source)) continue;
    const mustBeWhole = others.length > 0 || found.links.length > 0 || found.stats?.nlink !== 1n;
    existing.set(source, { localPath: found.localPath, mustBeWhole });
  }
  const { pieceHashes } = content;
  const { closing } = inventory.parts;
  if (pieceHashes && existing.size === taken.length) {
    const matches = await matchesPieces({ ...content, pieceHashes }, existing, closing).catch(() => undefined);
    if (matches !== undefined) return matches;
  }
  const [folder, ...more] = new Set(taken.map((each) => each.folder));
  const isOneCopy = folder !== undefined && more.length === 0 && !taken.some((each) => each.hasUnfinishedSuffix);
  return layout.checksHarmlessly && isOneCopy && isCompleteIn(inventory, downloader, torrent, folder);
}
