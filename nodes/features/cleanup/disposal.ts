import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { judgeFiles, type KeepReason } from '../../files/erasing.ts';
import type { CleanupParts } from './parts.ts';

/** What becomes of a deleted torrent's files. */
export type Disposal = 'keep' | 'erase';

export interface Removal extends ListedTorrent {
  disposal: Disposal;
  /** Why the files are kept although erasing was asked for. */
  keepReason?: KeepReason | undefined;
  /** Tells, when the plan runs, whether the files have changed since it was made. */
  stamp?: string | undefined;
}

/**
 * Turns `erase` into `keep` wherever the files are not the torrent's alone, and never the other way. `final` says that
 * the removal follows at once.
 */
export async function decideDisposals(
  { inventory }: CleanupParts,
  removals: readonly Removal[],
  { final }: { final: boolean },
): Promise<readonly Removal[]> {
  const erasures = removals.filter(({ disposal }) => disposal === 'erase');
  if (erasures.length === 0) return removals;
  const downloaders = erasures.map(({ downloader }) => downloader);
  // With `final`, `runDeletion` has waited for the lists already, before it took the downloader's lock.
  if (!final) await inventory.requireLists(downloaders, { final });
  const verdicts = await judgeFiles(inventory, erasures, { action: 'erase', final });
  const verdictOf = new Map(erasures.map((removal, index) => [removal, verdicts[index]]));
  return removals.map((removal) => {
    if (removal.disposal === 'keep') return removal;
    const { keep, stamp } = verdictOf.get(removal) ?? { keep: 'unseen' };
    return { ...removal, disposal: keep === undefined ? 'erase' : 'keep', keepReason: keep, stamp };
  });
}
