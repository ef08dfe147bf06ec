import { isUtf8 } from 'node:buffer';
import type { Layout, ListedFile } from '../connectors/downloaders/contract.ts';
import type { ContentFile, TorrentContent } from '../connectors/torrent-files/torrent-content.ts';

/** A file that an add would write, under one of the names that a client may give it. */
export interface NewFile extends ListedFile {
  /** Absent when `name` is only a folder above the file, whose own name cannot be foreseen. */
  source?: ContentFile;
}

/** libtorrent shortens a longer name. */
const LONGEST_STEP_BYTES = 240;

/** Each client mends such a name in its own way. */
function isForeseeable(step: Buffer): boolean {
  const isOdd = /^[.\s]*$|[/\\\p{Cc}\u200e\u200f\u202a-\u202e]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(
    step.toString(),
  );
  return !isOdd && isUtf8(step) && step.length <= LONGEST_STEP_BYTES;
}

/** As it is, and as clients write it on Windows, and Transmission 4.0 everywhere. */
const SPELLINGS = [
  (step: string) => step,
  (step: string) =>
    step
      .trim()
      .replace(/[.\s]+$/, '')
      .replace(/[<>:"|?*]/g, '_'),
];

function arranged(steps: Buffer[], topFolder: Layout['topFolder']): Buffer[] {
  if (steps.length > 1) return topFolder === 'never' ? steps.slice(1) : steps;
  const bare = steps.map((step) => (step.lastIndexOf('.') > 0 ? step.subarray(0, step.lastIndexOf('.')) : step));
  return topFolder === 'always' ? [...bare, ...steps] : steps;
}

/** The names under which a client may write a torrent's files, or `undefined` if not even the top one can be foreseen. */
export function newFilesOf({ files }: TorrentContent, { topFolder }: Layout): NewFile[] | undefined {
  const named = new Map<string, NewFile>();
  for (const source of files.filter(({ isPad }) => !isPad)) {
    const steps = arranged(source.steps, topFolder);
    const odd = steps.findIndex((step) => !isForeseeable(step));
    if (odd === 0) return undefined;
    for (const spell of SPELLINGS) {
      const name = steps
        .slice(0, odd < 0 ? undefined : odd)
        .map((step) => spell(step.toString()))
        .join('/');
      named.set(name, { name, sizeBytes: source.sizeBytes, doneBytes: 0, ...(odd < 0 && { source }) });
    }
  }
  return [...named.values()];
}
