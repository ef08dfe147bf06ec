import { baseName, foldName, isAbsolute } from '../../lib/paths.ts';
import type { ListedFile } from '../../connectors/downloaders/contract.ts';
import type { TorrentFiles } from '../content.ts';

/** What is left of a name however a client spells it: no case, accents, punctuation or suffix for unfinished files. */
const essenceOf = (name: string): string =>
  foldName(name)
    .replace(/\.(!qb|part)$/, '')
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '');

const topOf = (name: string): string => (isAbsolute(name) ? baseName(name) : name.replace(/\/.*/s, ''));

/** Files that a torrent may use at a path that nobody can name. They are known only by a name on their way, or a size. */
export class Doubts {
  readonly #names = new Set<string>();
  readonly #sizes = new Set<number>();

  /** For a torrent that may still write or move its files: whatever bears the name of its top file or folder. */
  addTops({ entry, list }: TorrentFiles): void {
    const tops = list?.files.map(({ name }) => topOf(name)) ?? entry?.roots.map(baseName) ?? [];
    for (const top of new Set(tops)) this.#names.add(essenceOf(top));
  }

  /** For a file that is not at its path as Node-RED sees it. A link of any name may lead to it. */
  addFile({ name, sizeBytes }: ListedFile): void {
    this.#names.add(essenceOf(topOf(name)));
    if (sizeBytes > 0) this.#sizes.add(sizeBytes);
  }

  /** For a write that is under way. */
  addClaim({ list }: TorrentFiles): void {
    for (const file of list?.files ?? []) this.addFile(file);
  }

  covers({ name, sizeBytes }: { name: string; sizeBytes: number }): boolean {
    return this.#sizes.has(sizeBytes) || name.split('/').some((segment) => this.#names.has(essenceOf(segment)));
  }
}

/** Says whether one of the claims may want a file. It takes in those that have come since the last question. */
export function wantedByClaims(claimed: ReadonlySet<TorrentFiles>): Doubts['covers'] {
  const doubts = new Doubts();
  let known = 0;
  return (file) => {
    for (const claim of [...claimed].slice(known)) doubts.addClaim(claim);
    known = claimed.size;
    return doubts.covers(file);
  };
}
