import fs from 'node:fs/promises';
import { MINUTE, SECOND } from '../lib/units.ts';
import type { Entry, FileList } from '../connectors/downloaders/contract.ts';
import { isDone } from './content.ts';
import type { Inspected } from './disk-view.ts';

/** Clients download and write in blocks of this size. */
export const BLOCK_BYTES = 16 * 1024;

/** Clients give times in whole seconds, and write from their cache for a while after the last byte came. */
const WRITING = { beforeMs: 2 * SECOND, afterMs: 2 * MINUTE };

const SAMPLES = 16;

export const isAllZeros = (bytes: Buffer): boolean => !bytes.some(Boolean);

/** Whether each of a few blocks, spread from the file's start to its end, is all zeros. */
async function sampleBlocks(path: string, sizeBytes: number): Promise<boolean[]> {
  const block = Buffer.alloc(Math.min(BLOCK_BYTES, sizeBytes));
  const file = await fs.open(path);
  try {
    const allZeros: boolean[] = [];
    for (let n = 0; n <= SAMPLES; n += 1) {
      await file.read(block, 0, block.length, Math.floor(((sizeBytes - block.length) * n) / SAMPLES));
      allZeros.push(isAllZeros(block));
    }
    return allZeros;
  } finally {
    await file.close();
  }
}

function changedWhileRunning({ addedAt, lastActiveAt }: Entry, changedAtMs: number): boolean {
  const from = addedAt === null ? Infinity : Date.parse(addedAt) - WRITING.beforeMs;
  const to = lastActiveAt === null ? Infinity : Date.parse(lastActiveAt) + WRITING.afterMs;
  return changedAtMs >= from && changedAtMs <= to;
}

/** Whether the size on disk ends at a block boundary, counted from the start of the file or of the whole torrent. */
function endsWithBlock({ files }: FileList, { file }: Inspected, sizeBytes: number): boolean {
  const offset = files.slice(0, files.indexOf(file)).reduce((sum, each) => sum + each.sizeBytes, 0);
  return sizeBytes % BLOCK_BYTES === 0 || (offset + sizeBytes) % BLOCK_BYTES === 0;
}

/**
 * Whether a file that Node-RED sees was written or verified by this torrent. A client counts only whole pieces, so an
 * unfinished file is judged by the signs of a download: holes, the unfinished suffix, its length and its modification
 * time.
 */
export async function isOwnFile(entry: Entry, list: FileList, location: Inspected): Promise<boolean> {
  const { file, found, hasUnfinishedSuffix } = location;
  if (found.kind !== 'file' || !found.stats) return false;
  const sizeBytes = Number(found.stats.size);
  if (isDone(file) || sizeBytes > file.sizeBytes) return sizeBytes === file.sizeBytes;
  const hasDownloaded = (entry.downloadedBytes ?? 0) > 0;
  if (hasDownloaded && file.doneBytes > 0) return sizeBytes >= file.doneBytes;

  const isRecent = changedWhileRunning(entry, Number(found.stats.mtimeMs));
  const zeroBlocks = (): Promise<boolean[]> => sampleBlocks(found.localPath, sizeBytes).catch(() => [false]);
  // Part of it is verified. The torrent's own leftovers lack the rest, whereas an edited copy has other bytes there.
  if (file.doneBytes > 0)
    return hasUnfinishedSuffix || sizeBytes < file.sizeBytes || (await zeroBlocks()).includes(true);
  // Some clients preallocate a file as soon as they start.
  if (!hasDownloaded)
    return isRecent && [0, file.sizeBytes].includes(sizeBytes) && !(await zeroBlocks()).includes(false);
  return isRecent && (hasUnfinishedSuffix || sizeBytes === file.sizeBytes || endsWithBlock(list, location, sizeBytes));
}
