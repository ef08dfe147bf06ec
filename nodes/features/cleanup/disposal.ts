import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { judgeFiles, type FilesQuestion, type KeepReason } from '../../files/erasing.ts';
import type { StoredFile } from '../../files/freed.ts';
import type { CleanupParts } from './parts.ts';

/** What becomes of a deleted torrent's files. */
export type Disposal = 'keep' | 'erase';

export interface Removal extends ListedTorrent {
  disposal: Disposal;
  /** Why the files are kept although erasing was asked for. */
  keepReason?: KeepReason | undefined;
  /** Tells, when the plan runs, whether the files have changed since it was made. */
  stamp?: string | undefined;
  /** What erasing would remove. */
  stored?: StoredFile[];
}

/**
 * Turns `erase` into `keep` wherever the files are not the torrent's alone, and never the other way. `final` says that
 * the removal follows at once.
 */
export async function decideDisposals(
  { inventory }: CleanupParts,
  removals: readonly Removal[],
  question: Omit<FilesQuestion, 'action'>,
): Promise<readonly Removal[]> {
  const erasures = removals.filter(({ disposal }) => disposal === 'erase');
  if (erasures.length === 0) return removals;
  const downloaders = erasures.map(({ downloader }) => downloader);
  // With `final`, `removeTorrents` has waited for the lists already, before it took the downloader's lock.
  if (!question.final) await inventory.requireLists(downloaders, question);
  const verdicts = await judgeFiles(inventory, erasures, { action: 'erase', ...question });
  const verdictOf = new Map(erasures.map((removal, index) => [removal, verdicts[index]]));
  return removals.map((removal) => {
    if (removal.disposal === 'keep') return removal;
    const { keep, stamp, stored = [] } = verdictOf.get(removal) ?? { keep: 'unseen' };
    return { ...removal, disposal: keep === undefined ? 'erase' : 'keep', keepReason: keep, stamp, stored };
  });
}

/**
 * What would become of the files of torrents that are deleted with them. Those that go into the bin are erased after
 * what is in it now, so its torrents do not count as using their files. The last check decides.
 */
export function foreseeDisposals(
  parts: CleanupParts,
  torrents: readonly ListedTorrent[],
  { viaBin }: { viaBin: boolean },
) {
  const asked = torrents.map((listed): Removal => ({ ...listed, disposal: 'erase' }));
  const goesFirst = viaBin ? (listed: ListedTorrent) => parts.binned.has(listed) : undefined;
  return decideDisposals(parts, asked, { final: false, goesFirst });
}
