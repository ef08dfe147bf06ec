import type { ListedTorrent } from '../../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../../core/gate/outcome.ts';
import { inParallel } from '../../../lib/slices.ts';
import type { Text } from '../../../locales/text.ts';
import { skip } from '../../torrents/batch.ts';
import type { CleanupParts } from '../parts.ts';
import { beingMoved } from './being-moved.ts';
import type { Guard, GuardVerdict } from './guard.ts';
import { protectLabel } from './protect-label.ts';
import { seedTimeOwed } from './seed-time-owed.ts';

/** The first that blocks a torrent gives the reason. */
const GUARDS: readonly Guard[] = [protectLabel, beingMoved, seedTimeOwed];

/** A guard may have to ask the client about each torrent. */
const TORRENTS_AT_ONCE = 7;

/** Splits torrents into those that no guard blocks and those that are skipped, keeping their order. */
export async function applyGuards<T extends ListedTorrent>(
  parts: CleanupParts,
  torrents: readonly T[],
): Promise<{ allowed: T[]; skipped: Skip[]; warnings: Text[] }> {
  const verdicts = new Map<T, GuardVerdict[]>();
  await inParallel(torrents, TORRENTS_AT_ONCE, async (torrent) => {
    const own: GuardVerdict[] = [];
    for (const guard of GUARDS) own.push(await guard.check(parts, torrent));
    verdicts.set(torrent, own);
  });
  const allowed: T[] = [];
  const skipped: Skip[] = [];
  for (const torrent of torrents) {
    const blocker = GUARDS.find((_guard, index) => verdicts.get(torrent)?.[index] === 'block');
    if (blocker) skipped.push(skip(torrent.entry, blocker.reason));
    else allowed.push(torrent);
  }
  const warnings = GUARDS.flatMap((guard, index) => {
    const n = allowed.filter((torrent) => verdicts.get(torrent)?.[index] === 'unknown').length;
    return n > 0 && guard.warning ? [guard.warning(n)] : [];
  });
  return { allowed, skipped, warnings };
}
