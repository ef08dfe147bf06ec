import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { judgeFiles, type KeepReason } from '../../files/erasing.ts';
import { inParallel } from '../../lib/slices.ts';
import { SECOND } from '../../lib/units.ts';
import { skip } from '../torrents/batch.ts';
import { isProtected } from '../torrents/protect-labels.ts';
import type { CleanupParts } from './parts.ts';

export interface Removal extends ListedTorrent {
  withFiles: boolean;
  /** Why the files stay, although they were asked for. */
  keep?: KeepReason | undefined;
  /** The inventory's stamp of its files. */
  stamp?: string | undefined;
}

export interface Verdict {
  /** `withFiles` is now false wherever the files have to stay. */
  removals: Removal[];
  skipped: Skip[];
  /** How many of the removals may owe seed time, for all that their client can tell. */
  unchecked: number;
}

type Debt = 'owed' | 'none' | 'unknown';

const QUESTIONS_AT_ONCE = 7;

/** Time seeded, not time since adding. A torrent that is not known to be public is taken to be private. */
async function seedTimeDebt(parts: CleanupParts, { downloader, entry }: ListedTorrent): Promise<Debt> {
  const holding = parts.holdings.holdingOf(downloader.name, entry);
  const askedMs = (holding?.minSeedSeconds ?? 0) * SECOND;
  const paid = (entry.seededSeconds ?? 0) * SECOND >= Math.max(parts.settings.privateSeedMs, askedMs);
  if (paid) return 'none';
  if (entry.seededSeconds !== null || (await downloader.abilities()).seedTime) {
    const tookNothing = entry.progress === 0 && !entry.downloadedBytes;
    return tookNothing || (entry.private ?? (await downloader.probe.isPrivate?.(entry.id))) === false ? 'none' : 'owed';
  }
  // Where nothing is counted, the rule above would hold every torrent for ever. So only a certain debt protects: the
  // tracker asked for longer than the torrent has been there.
  if (holding && askedMs > 0 && parts.clock.now() - holding.reservedAt < askedMs) return 'owed';
  // Such a client also forgets a torrent's progress when it restarts, so having no tracker is the only sure sign.
  return entry.site === null ? 'none' : 'unknown';
}

/**
 * The one protection check, for every route to a deletion, both when it is planned and, as `final`, when it runs. It
 * only ever takes away: a protected torrent is skipped whole, and files that are not a torrent's alone are kept.
 */
export async function protect(
  parts: CleanupParts,
  wanted: readonly Removal[],
  { final }: { final: boolean },
): Promise<Verdict> {
  const { inventory } = parts;
  const verdict: Verdict = { removals: [], skipped: [], unchecked: 0 };
  const debts = new Map<Removal, Debt>();
  await inParallel(wanted, QUESTIONS_AT_ONCE, async (each) => debts.set(each, await seedTimeDebt(parts, each)));
  for (const removal of wanted) {
    const { entry } = removal;
    if (isProtected(parts, entry)) verdict.skipped.push(skip(entry, 'protected'));
    else if (entry.state === 'moving') verdict.skipped.push(skip(entry, 'moving'));
    else if (debts.get(removal) === 'owed') verdict.skipped.push(skip(entry, 'owes_seed_time'));
    else {
      verdict.removals.push({ ...removal });
      if (debts.get(removal) === 'unknown') verdict.unchecked += 1;
    }
  }
  const erasures = verdict.removals.filter(({ withFiles }) => withFiles);
  if (erasures.length === 0) return verdict;
  // When it runs, that was done before the downloader's lock was taken.
  if (!final)
    await inventory.requireLists(
      erasures.map(({ downloader }) => downloader),
      { final },
    );
  const files = await judgeFiles(inventory, erasures, { action: 'erase', final });
  erasures.forEach((removal, index) => {
    const { keep, stamp } = files[index] ?? { keep: 'unseen' };
    Object.assign(removal, { keep, stamp, withFiles: keep === undefined });
  });
  return verdict;
}
