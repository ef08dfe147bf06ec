// Large .torrent files, written as text, since building them value by value would not fit in these tests' heap.
import { times } from './house.js';

const PIECES = `6:pieces20:${'x'.repeat(20)}`;

const text = (value) => `${value.length}:${value}`;

/** `layout` is the bencoded part of `info` that lists the files. `beside` is a value that lies next to `info`. */
const torrent = (name, layout, beside = '0:') =>
  Buffer.from(
    `d4:infod${layout}4:name${text(name)}12:piece lengthi4194304e${layout.startsWith('9:file tree') ? '' : PIECES}e1:x${beside}e`,
  );

/** Of one file. It has 2 dictionaries and 6 values, and then those of `beside`, which starts on level 2. */
export const oneFile = (name, { bytes = 2, beside } = {}) => torrent(name, `6:lengthi${bytes}e`, beside);

export function ofSize(name, bytes) {
  const padding = bytes - oneFile(name).length - String(bytes).length + 1;
  return oneFile(name, { beside: text('x'.repeat(padding)) });
}

/** Of `n` files of two bytes. `pathOf` gives the parts of each one's path. */
export function manyFiles(name, n, pathOf) {
  const files = times(n, (at) => `d6:lengthi2e4:pathl${pathOf(at).map(text).join('')}ee`).join('');
  return torrent(name, `5:filesl${files}e`);
}

/** In version 2, where the `n` files name their folders only once. */
export function treeOfFiles(name, n, folders) {
  const files = times(n, (at) => `${text(String(at).padStart(5, '0'))}d0:d6:lengthi1eee`).join('');
  const tree = `${folders.map((folder) => `d${text(folder)}`).join('')}d${files}e${'e'.repeat(folders.length)}`;
  return torrent(name, `9:file tree${tree}12:meta versioni2e`);
}
