import { isUtf8 } from 'node:buffer';
import type { Layout, ListedFile } from '../connectors/downloaders/contract.ts';
import type { ContentFile, TorrentContent } from '../connectors/torrent-files/torrent-content.ts';

/** A file that an add would write, under one of the names that a client may give it. */
export interface NewFile extends ListedFile {
  /** Absent when `name` is only a folder above the file, whose own name cannot be foreseen. */
  source?: ContentFile;
}

/** libtorrent shortens a longer name. */
const LONGEST_SEGMENT_BYTES = 240;

/** False for a name that clients alter, each in its own way. */
function isForeseeable(segment: Buffer): boolean {
  const isOdd = /^[.\s]*$|[/\\\p{Cc}\u200e\u200f\u202a-\u202e]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(
    segment.toString(),
  );
  return !isOdd && isUtf8(segment) && segment.length <= LONGEST_SEGMENT_BYTES;
}

/** Or any other character that takes four bytes. */
const hasEmoji = (segment: Buffer): boolean => segment.some((byte) => byte >= 0xf0);

/** A name unchanged, and as it is written by clients on Windows and by Transmission 4.0 on any system. */
const SPELLINGS = [
  (segment: string) => segment,
  (segment: string) =>
    segment
      .trim()
      .replace(/[.\s]+$/, '')
      .replace(/[<>:"|?*]/g, '_'),
];

function arranged(segments: Buffer[], topFolder: Layout['topFolder']): Buffer[] {
  if (segments.length > 1) return topFolder === 'never' ? segments.slice(1) : segments;
  const bare = segments.map((segment) =>
    segment.lastIndexOf('.') > 0 ? segment.subarray(0, segment.lastIndexOf('.')) : segment,
  );
  return topFolder === 'always' ? [...bare, ...segments] : segments;
}

/** The names under which a client may write a torrent's files, or `undefined` if not even the top one can be foreseen. */
export function newFilesOf({ files }: TorrentContent, { topFolder, misspellsEmoji }: Layout): NewFile[] | undefined {
  const named = new Map<string, NewFile>();
  for (const source of files.filter(({ isPad }) => !isPad)) {
    const segments = arranged(source.segments, topFolder);
    const odd = segments.findIndex((segment) => !isForeseeable(segment) || (misspellsEmoji && hasEmoji(segment)));
    if (odd === 0) return undefined;
    for (const spell of SPELLINGS) {
      const name = segments
        .slice(0, odd < 0 ? undefined : odd)
        .map((segment) => spell(segment.toString()))
        .join('/');
      named.set(name, { name, sizeBytes: source.sizeBytes, doneBytes: 0, ...(odd < 0 && { source }) });
    }
  }
  return [...named.values()];
}
