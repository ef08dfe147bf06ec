import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { AddOrder } from '../../nodes/connectors/downloaders/contract.ts';

export type Bencodable =
  number | string | Uint8Array | Bencodable[] | Map<Buffer, Bencodable> | { [key: string]: Bencodable | undefined };

export interface TorrentOptions {
  name: string;
  size?: number | undefined;
  /** The content; for several files, all of them end to end. Random if left out. */
  data?: Buffer | undefined;
  files?: { path: string[]; size: number }[] | undefined;
  /** The `url` of a web seed. */
  webSeed?: string | undefined;
  announce?: string | undefined;
  /** Several trackers, in tiers (BEP 12). */
  tiers?: string[][] | undefined;
  private?: boolean | undefined;
  /** The same name and data with another source is a cross-seed twin: another id for the same files. */
  source?: string | undefined;
  /** `v1` if left out. The other two need `files` in the order of their paths. */
  format?: 'v1' | 'v2' | 'hybrid' | undefined;
}

export interface MadeTorrent {
  id: string;
  /** The hashes under which a client may list it: v1 first, then the v2 hash cut short. `id` is the first. */
  ids: string[];
  name: string;
  file: Buffer;
  /** The bencoded info dictionary, which is a magnet's metadata. */
  info: Buffer;
  magnet: string;
  sizeBytes: number;
  /** By path below the download folder, so each starts with the torrent's name. */
  contents: Map<string, Buffer>;
}

export const PIECE_BYTES = 32 * 1024;
const BLOCK_BYTES = 16 * 1024;
const DEFAULT_BYTES = 256 * 1024;

const sha1 = (bytes: Uint8Array): Buffer => createHash('sha1').update(bytes).digest();
const sha256 = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

const split = (data: Buffer, size: number): Buffer[] =>
  Array.from({ length: Math.ceil(data.length / size) }, (_, index) => data.subarray(index * size, (index + 1) * size));

/** Keys whose value is `undefined` are left out. */
export function bencode(value: Bencodable): Buffer {
  if (typeof value === 'number') return Buffer.from(`i${value}e`);
  if (typeof value === 'string') return bencode(Buffer.from(value));
  if (value instanceof Uint8Array) return Buffer.concat([Buffer.from(`${value.length}:`), value]);
  if (Array.isArray(value)) return enclose('l', value);
  const pairs = [...(value instanceof Map ? value : Object.entries(value))].sort(([a], [b]) =>
    Buffer.compare(Buffer.from(a), Buffer.from(b)),
  );
  return enclose(
    'd',
    pairs.flatMap(([key, item]) => (item === undefined ? [] : [key, item])),
  );
}

function enclose(mark: string, items: Bencodable[]): Buffer {
  return Buffer.concat([Buffer.from(mark), ...items.map(bencode), Buffer.from('e')]);
}

interface File {
  /** Empty for the only file of a torrent with no folder. */
  path: string[];
  data: Buffer;
}

/** In a hybrid, each file of a folder is padded to whole pieces (BEP 47). */
function infoV1(files: File[], padded: boolean): Record<string, Bencodable> {
  const inFolder = files.some(({ path }) => path.length > 0);
  const parts = files.flatMap((file): (File & { attr?: string })[] => {
    const gap = padded && files.length > 1 ? (PIECE_BYTES - (file.data.length % PIECE_BYTES)) % PIECE_BYTES : 0;
    return gap > 0 ? [file, { path: ['.pad', String(gap)], data: Buffer.alloc(gap), attr: 'p' }] : [file];
  });
  const whole = Buffer.concat(parts.map(({ data }) => data));
  const pieces = Buffer.concat(split(whole, PIECE_BYTES).map(sha1));
  if (!inFolder) return { pieces, length: whole.length };
  return { pieces, files: parts.map(({ path, data, attr }) => ({ path, length: data.length, attr })) };
}

/** The file tree of BEP 52, and the piece hashes of each file by the root of its Merkle tree. */
function infoV2(name: string, files: File[]): { tree: Bencodable; layers: Map<Buffer, Bencodable> } {
  const tree: Record<string, Bencodable> = {};
  const layers = new Map<Buffer, Bencodable>();
  for (const { path, data } of files) {
    const leaves = split(data, BLOCK_BYTES).map(sha256);
    const width = 2 ** Math.ceil(Math.log2(leaves.length));
    const rows = [Buffer.concat(leaves, width * 32)];
    while (rows.length <= Math.log2(width)) rows.push(Buffer.concat(split(rows.at(-1) as Buffer, 64).map(sha256)));
    const root = rows.at(-1) as Buffer;
    const pieces = rows[Math.log2(PIECE_BYTES / BLOCK_BYTES)]?.subarray(0, 32 * Math.ceil(data.length / PIECE_BYTES));
    if (pieces && data.length > PIECE_BYTES) layers.set(root, pieces);
    let node = tree;
    for (const step of path.length > 0 ? path : [name]) node = (node[step] ??= {}) as typeof tree;
    node[''] = { length: data.length, 'pieces root': root };
  }
  return { tree, layers };
}

/** A torrent of one file, or of a folder when `files` is given. */
export function makeTorrent(options: TorrentOptions): MadeTorrent {
  const { name, files, announce, webSeed, format = 'v1' } = options;
  const sizeBytes =
    files?.reduce((sum, file) => sum + file.size, 0) ?? options.data?.length ?? options.size ?? DEFAULT_BYTES;
  const data = options.data ?? randomBytes(sizeBytes);
  if (data.length !== sizeBytes) throw new Error(`The files take ${sizeBytes} bytes, but the data has ${data.length}.`);

  let offset = 0;
  const parts = (files ?? [{ path: [], size: sizeBytes }]).map(({ path, size }) => ({
    path,
    data: data.subarray(offset, (offset += size)),
  }));
  const contents = new Map(parts.map((part) => [[name, ...part.path].join('/'), part.data]));

  const v1 = format === 'v2' ? undefined : infoV1(parts, format === 'hybrid');
  const v2 = format === 'v1' ? undefined : infoV2(name, parts);
  const info = {
    name,
    ...v1,
    ...(v2 && { 'meta version': 2, 'file tree': v2.tree }),
    'piece length': PIECE_BYTES,
    private: options.private ? 1 : undefined,
    source: options.source,
  };
  const [hashV1, hashV2] = [v1 && sha1(bencode(info)).toString('hex'), v2 && sha256(bencode(info)).toString('hex')];
  const ids = [hashV1, hashV2].flatMap((hash) => hash?.slice(0, 40) ?? []);
  // With a trailing slash a client appends the name and path itself (BEP 19).
  const seeds = webSeed ? [webSeed.replace(/\/?$/, '/')] : undefined;
  const file = bencode({
    announce,
    'announce-list': options.tiers,
    info,
    'piece layers': v2?.layers,
    'url-list': seeds,
  });
  const query = [
    hashV1 && `xt=urn:btih:${hashV1}`,
    hashV2 && `xt=urn:btmh:1220${hashV2}`,
    `dn=${encodeURIComponent(name)}`,
    announce && `tr=${encodeURIComponent(announce)}`,
  ];
  const magnet = `magnet:?${query.filter(Boolean).join('&')}`;
  return { id: ids[0] as string, ids, name, file, info: bencode(info), magnet, sizeBytes, contents };
}

/** Puts the finished content in a download folder, so that a client which is given the torrent seeds it. */
export function writeContents(torrent: Pick<MadeTorrent, 'contents'>, dir: string): void {
  for (const [path, data] of torrent.contents) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), data);
  }
}

/** What an adapter takes to add the torrent's file and start it. */
export const orderFor = (torrent: MadeTorrent, more: Partial<AddOrder> = {}): AddOrder => ({
  source: { file: torrent.file },
  ids: torrent.ids,
  labels: [],
  paused: false,
  stopAtMetadata: false,
  ...more,
});
