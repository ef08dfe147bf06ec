import { createHash } from 'node:crypto';
import { t } from '../../locales/text.ts';
import { badTorrent, decodeBencode, Dictionary, type Bencoded } from './bencode.ts';
import { checkPathLimits } from './path-limits.ts';
import { decodeText } from '../web/charset.ts';
import { pageKind } from '../web/web-page.ts';

export interface TorrentFile {
  /** The 40-digit hashes under which a client may list it: v1 first, then the v2 hash cut short. */
  ids: string[];
  infohashV1: string | null;
  infohashV2: string | null;
  name: string;
  /** Without pad files. */
  sizeBytes: number;
  fileCount: number;
  private: boolean;
}

export const MAX_TORRENT_BYTES = 20_000_000;

/** Some clients write pad files to disk like any other, so padding past this and a tenth of the content counts. */
const PAD_ALLOWANCE_BYTES = 256 * 2 ** 20;
const MAX_NAME_BYTES = 4096;

interface Layout {
  lengths: number[];
  padBytes: number;
}

const sum = (lengths: number[]): number => lengths.reduce((total, length) => total + length, 0);
const ascii = (value: Bencoded | undefined): string => (Buffer.isBuffer(value) ? value.toString('latin1') : '');
const badFileList = (): Error => badTorrent(t('services.torrentBadFileList'));

export function lengthOf(file: Dictionary): number {
  const isLink = ascii(file.get('attr')).includes('l');
  const length = file.get('length') ?? (isLink ? 0 : undefined);
  if (typeof length === 'number' && length >= 0) return length;
  throw badTorrent(t('services.torrentBadFileLength'));
}

/** Padding fills up one piece. Anything longer is content, whatever it is called. */
export function isPad(file: Dictionary, pieceLength: number): boolean {
  if (lengthOf(file) >= pieceLength) return false;
  const path = file.get('path');
  // BitComet padded by name before there was an attribute for it.
  return (
    ascii(file.get('attr')).includes('p') ||
    (Array.isArray(path) && ascii(path.at(-1)).startsWith('_____padding_file_'))
  );
}

function layoutV1(info: Dictionary, pieceLength: number): Layout {
  const files = info.get('files');
  const layout: Layout = { lengths: [], padBytes: 0 };
  if (files === undefined) layout.lengths.push(lengthOf(info));
  else if (!Array.isArray(files) || info.has('length')) throw badFileList();
  else {
    for (const file of files) {
      if (!(file instanceof Dictionary)) throw badFileList();
      const length = lengthOf(file);
      if (isPad(file, pieceLength)) layout.padBytes += length;
      else layout.lengths.push(length);
    }
  }
  const pieces = info.get('pieces');
  const needed = Math.ceil((sum(layout.lengths) + layout.padBytes) / pieceLength);
  if (!Buffer.isBuffer(pieces) || pieces.length % 20 !== 0 || pieces.length / 20 > needed)
    throw badTorrent(t('services.torrentBadPieces'));
  return layout;
}

function lengthsV2(node: Bencoded | undefined, lengths: number[] = []): number[] {
  if (!(node instanceof Dictionary)) throw badFileList();
  const file = node.get('');
  if (file === undefined) for (const child of node.values()) lengthsV2(child, lengths);
  else if (file instanceof Dictionary && node.size === 1) lengths.push(lengthOf(file));
  else throw badFileList();
  return lengths;
}

function describeSameFiles(v1: number[], v2: number[]): boolean {
  const profile = (lengths: number[]): string => Float64Array.from(lengths.filter(Boolean)).sort().join();
  return profile(v1) === profile(v2);
}

function nameOf(root: Dictionary, info: Dictionary): string {
  const name = [info.get('name.utf-8'), info.get('name')].find((value) => Buffer.isBuffer(value) && value.length > 0);
  return Buffer.isBuffer(name) ? decodeText(name.subarray(0, MAX_NAME_BYTES), [ascii(root.get('encoding'))]) : '';
}

function decodeRoot(bytes: Buffer): Bencoded {
  if (bytes.length === 0) throw badTorrent(t('services.torrentEmpty'));
  if (bytes.length > MAX_TORRENT_BYTES) throw badTorrent(t('services.torrentTooLarge'));
  if (bytes.toString('latin1', 0, 1) === 'd') return decodeBencode(bytes);
  const page = pageKind(decodeText(bytes.subarray(0, 200_000)));
  if (page === 'login') throw badTorrent(t('services.torrentIsLoginPage'));
  if (page) throw badTorrent(t('services.torrentIsWebPage'));
  throw badTorrent(t('services.torrentIsOtherFile'));
}

/** Reads a v1, v2 or hybrid .torrent. Throws only the refusal `bad_torrent`. */
export function readTorrentFile(bytes: Buffer): TorrentFile {
  const root = decodeRoot(bytes);
  const info = root instanceof Dictionary ? root.get('info') : undefined;
  if (!(root instanceof Dictionary && info instanceof Dictionary)) throw badTorrent(t('services.torrentWithoutInfo'));
  const version = info.get('meta version') ?? 1;
  if (version !== 1 && version !== 2) throw badTorrent(t('services.torrentUnknownVersion'));
  const pieceLength = info.get('piece length');
  if (typeof pieceLength !== 'number' || !(pieceLength > 0)) throw badTorrent(t('services.torrentBadPieceLength'));

  const hasV1 = version === 1 || ['pieces', 'files', 'length'].some((key) => info.has(key));
  const v1 = hasV1 ? layoutV1(info, pieceLength) : null;
  // A tree is compared even without its version mark, in case a client reads it all the same.
  const v2 = version === 2 || info.has('file tree') ? lengthsV2(info.get('file tree')) : null;
  if (v1 && v2 && !describeSameFiles(v1.lengths, v2)) throw badTorrent(t('services.torrentHalvesDiffer'));
  checkPathLimits(info);

  const lengths = v2 ?? v1?.lengths ?? [];
  const contentBytes = sum(lengths);
  const padBytes = v1?.padBytes ?? 0;
  const sizeBytes = contentBytes + (padBytes > Math.max(PAD_ALLOWANCE_BYTES, contentBytes / 10) ? padBytes : 0);
  if (contentBytes === 0) throw badTorrent(t('services.torrentWithoutContent'));
  if (!Number.isSafeInteger(sizeBytes)) throw badTorrent(t('services.torrentImpossibleSize'));

  const hash = (algorithm: string): string =>
    createHash(algorithm).update(bytes.subarray(info.start, info.end)).digest('hex');
  const infohashV1 = v1 ? hash('sha1') : null;
  const infohashV2 = version === 2 ? hash('sha256') : null;
  const ids = [infohashV1, infohashV2].filter((id) => id !== null).map((id) => id.slice(0, 40));
  const flag = info.get('private');
  return {
    ids,
    infohashV1,
    infohashV2,
    name: nameOf(root, info) || (ids[0] ?? ''),
    sizeBytes,
    fileCount: lengths.length,
    private: typeof flag === 'number' && flag !== 0,
  };
}
