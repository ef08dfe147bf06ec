import { t } from '../../locales/text.ts';
import { badTorrent, Dictionary, type Bencoded } from './bencode.ts';

// An add looks at each file and folder under its whole path, and these take far more memory than the .torrent does.
const MAX_PARTS = 100;
const MAX_PATHS = 110_000;
const MAX_PATH_BYTES = 12_000_000;

const textOf = (value: Bencoded | undefined): string => (Buffer.isBuffer(value) ? value.toString('latin1') : '');

/** The length of each file's and folder's path. */
function* lengthsInList(files: readonly Bencoded[]): Generator<number> {
  const folders = new Set<string>();
  for (const file of files) {
    const parts = file instanceof Dictionary ? (file.get('path.utf-8') ?? file.get('path')) : undefined;
    if (!Array.isArray(parts)) continue;
    if (parts.length > MAX_PARTS) throw badTorrent(t('services.torrentTooDeep'));
    let path = '';
    for (const [n, part] of parts.entries()) {
      path += `/${textOf(part)}`;
      if (n === parts.length - 1) yield path.length;
      else if (!folders.has(path)) {
        folders.add(path);
        yield path.length;
      }
    }
  }
}

function* lengthsInTree(node: Bencoded | undefined, above = 0): Generator<number> {
  if (!(node instanceof Dictionary) || node.has('')) return;
  for (const [name, child] of node) {
    yield above + 1 + name.length;
    yield* lengthsInTree(child, above + 1 + name.length);
  }
}

/** Throws the refusal `bad_torrent` if the paths of a torrent's files and folders would not fit in memory. */
export function checkPathLimits(info: Dictionary): void {
  const files = info.get('files');
  const nameBytes = textOf(info.get('name.utf-8') ?? info.get('name')).length;
  let [paths, bytes] = [0, 0];
  for (const length of Array.isArray(files) ? lengthsInList(files) : lengthsInTree(info.get('file tree'))) {
    paths += 1;
    bytes += nameBytes + length;
    if (paths > MAX_PATHS || bytes > MAX_PATH_BYTES) throw badTorrent(t('services.torrentTooManyEntries'));
  }
}
