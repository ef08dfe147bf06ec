import { createHash, type Hash } from 'node:crypto';
import fs from 'node:fs/promises';
import type { ContentFile, TorrentContent } from '../connectors/torrent-files/torrent-content.ts';
import { BLOCK_BYTES, isAllZeros } from './authorship.ts';

/** A file that is already on the disk, where a torrent would write one. */
export interface Existing {
  localPath: string;
  /** Another torrent or a hard link uses it, so nothing in it may be written. */
  mustBeWhole: boolean;
}

/** The piece that is being read. */
interface Piece {
  hash: Hash;
  bytes: number;
  /** The existing files that it has bytes of, and whether those bytes are all zeros. */
  parts: Map<Existing, boolean>;
  /** One of those files lacks a block of the piece. */
  hasHole: boolean;
  /** Some of it is in a file that does not exist. */
  isUnread: boolean;
}

const READ_BYTES = 64 * BLOCK_BYTES;
const HASH_BYTES = 20;

const newPiece = (): Piece => ({
  hash: createHash('sha1'),
  bytes: 0,
  parts: new Map(),
  hasHole: false,
  isUnread: false,
});

function hasZeroBlock(bytes: Buffer, offsetInPiece: number): boolean {
  for (let at = -(offsetInPiece % BLOCK_BYTES); at < bytes.length; at += BLOCK_BYTES) {
    const block = bytes.subarray(Math.max(0, at), at + BLOCK_BYTES);
    // A few zeros at the edge of a file are no hole.
    if (block.length >= BLOCK_BYTES / 4 && isAllZeros(block)) return true;
  }
  return false;
}

/**
 * Whether existing files are this torrent's: whole, or its own leftovers, which differ only by what is not yet
 * written. It reads all of them, and stops at the first piece that holds other data. A file that cannot be read throws.
 */
export async function matchesPieces(
  { files, pieceBytes, pieceHashes }: TorrentContent & { pieceHashes: Buffer },
  existing: ReadonlyMap<ContentFile, Existing>,
  signal: AbortSignal,
): Promise<boolean> {
  const [verified, written] = [new Set<Existing>(), new Set<Existing>()];
  const buffer = Buffer.alloc(READ_BYTES);
  let [piece, index] = [newPiece(), 0];

  const endPiece = (): boolean => {
    const { hash, parts, hasHole, isUnread } = piece;
    const matches =
      !isUnread && hash.digest().equals(pieceHashes.subarray(index * HASH_BYTES, (index + 1) * HASH_BYTES));
    [piece, index] = [newPiece(), index + 1];
    for (const [file, isEmpty] of parts) {
      if (matches) verified.add(file);
      else if (file.mustBeWhole || !(isEmpty || hasHole)) return false;
      else if (!isEmpty) written.add(file);
    }
    return true;
  };

  for (const file of files) {
    const onDisk = existing.get(file);
    const handle = onDisk && (await fs.open(onDisk.localPath));
    try {
      if (handle && (await handle.stat()).size > file.sizeBytes) return false;
      for (let offset = 0; offset < file.sizeBytes;) {
        signal.throwIfAborted();
        const length = Math.min(file.sizeBytes - offset, pieceBytes - piece.bytes, handle ? READ_BYTES : Infinity);
        if (handle) {
          const { bytesRead } = await handle.read(buffer, 0, length, offset);
          const bytes = buffer.subarray(0, length).fill(0, bytesRead);
          piece.hash.update(bytes);
          piece.parts.set(onDisk, (piece.parts.get(onDisk) ?? true) && isAllZeros(bytes));
          piece.hasHole ||= bytesRead < length || hasZeroBlock(bytes, piece.bytes);
        } else if (file.isPad && piece.parts.size > 0) piece.hash.update(Buffer.alloc(length));
        else piece.isUnread = true;
        offset += length;
        piece.bytes += length;
        if (piece.bytes === pieceBytes && !endPiece()) return false;
      }
    } finally {
      await handle?.close();
    }
  }
  if (piece.bytes > 0 && !endPiece()) return false;
  return verified.size > 0 && [...written].every((file) => verified.has(file));
}
