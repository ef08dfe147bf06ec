import { randomBytes } from 'node:crypto';
import { decodeBencode, Dictionary, encodeBencode, type Bencoded } from './bencode.ts';
import { isPad, lengthOf } from './torrent-file.ts';

export interface ContentFile {
  /** The path's segments as raw bytes, starting with the torrent's name. */
  segments: Buffer[];
  sizeBytes: number;
  isPad: boolean;
}

/** The files of a .torrent, end to end, and their hashes. */
export interface TorrentContent {
  files: ContentFile[];
  pieceBytes: number;
  /** 20 bytes of SHA-1 for each piece. A v2-only torrent has none. */
  pieceHashes: Buffer | undefined;
}

// All of this is for files that `readTorrentFile` has accepted, so their shape is not checked again.

const bytesOf = (value: Bencoded | undefined): Buffer => (Buffer.isBuffer(value) ? value : Buffer.alloc(0));

function filesV1(info: Dictionary, name: Buffer, pieceBytes: number): ContentFile[] {
  const files = info.get('files') as Dictionary[] | undefined;
  if (!files) return [{ segments: [name], sizeBytes: lengthOf(info), isPad: false }];
  return files.map((file) => {
    const path = file.get('path.utf-8') ?? file.get('path');
    const segments = Array.isArray(path) && path.length > 0 ? path.map(bytesOf) : [Buffer.alloc(0)];
    return { segments: [name, ...segments], sizeBytes: lengthOf(file), isPad: isPad(file, pieceBytes) };
  });
}

function filesBelow(node: Dictionary, segments: Buffer[]): ContentFile[] {
  const file = node.get('') as Dictionary | undefined;
  if (file) return [{ segments, sizeBytes: lengthOf(file), isPad: false }];
  return [...node].flatMap(([segment, child]) =>
    filesBelow(child as Dictionary, [...segments, Buffer.from(segment, 'latin1')]),
  );
}

/** A lone file at the top of the tree gets no folder. */
function filesV2(info: Dictionary, name: Buffer): ContentFile[] {
  const files = filesBelow(info.get('file tree') as Dictionary, []);
  if (files.length === 1 && files[0]?.segments.length === 1) return files;
  return files.map((file) => ({ ...file, segments: [name, ...file.segments] }));
}

export function readTorrentContent(torrent: Buffer): TorrentContent {
  const info = (decodeBencode(torrent) as Dictionary).get('info') as Dictionary;
  const name = bytesOf(info.get('name.utf-8') ?? info.get('name'));
  const pieceBytes = info.get('piece length') as number;
  const pieceHashes = info.get('pieces') as Buffer | undefined;
  return { files: pieceHashes ? filesV1(info, name, pieceBytes) : filesV2(info, name), pieceBytes, pieceHashes };
}

/** The same files as a private torrent with a new id and no trackers or web seeds, which can never download. */
export function withoutSources(torrent: Buffer): Buffer {
  const root = decodeBencode(torrent) as Dictionary;
  for (const key of root.keys()) if (!['info', 'piece layers', 'encoding'].includes(key)) root.delete(key);
  (root.get('info') as Dictionary).set('private', 1).set('source', Buffer.from(randomBytes(16).toString('hex')));
  return encodeBencode(root);
}
