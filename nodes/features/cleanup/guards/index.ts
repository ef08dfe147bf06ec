import type { ListedTorrent } from '../../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../../core/gate/outcome.ts';
import { inParallel } from '../../../lib/slices.ts';
import { skip } from '../../torrents/batch.ts';
import { readUnregistered } from '../../torrents/unregistered.ts';
import type { CleanupParts } from '../parts.ts';
import { beingMoved } from './being-moved.ts';
import type { Caveat, Guard, GuardContext } from './guard.ts';
import { inArrQueue } from './in-arr-queue.ts';
import { protectLabel } from './protect-label.ts';
import { seedTimeOwed } from './seed-time-owed.ts';

/** The first that blocks a torrent gives the reason. */
const GUARDS: readonly Guard[] = [protectLabel, beingMoved, inArrQueue, seedTimeOwed];

/** A guard may have to ask the client about each torrent. */
const TORRENTS_AT_ONCE = 7;

export interface Guarded<T> {
  allowed: T[];
  skipped: Skip[];
  caveats: Map<T, Caveat>;
}

/** Splits torrents into those that no guard blocks and those that are skipped, keeping their order. */
export async function applyGuards<T extends ListedTorrent>(
  parts: CleanupParts,
  torrents: readonly T[],
  context: GuardContext,
): Promise<Guarded<T>> {
  const blockers = new Map<T, Guard>();
  const caveats = new Map<T, Caveat>();
  const downloaders = new Set(torrents.map(({ downloader }) => downloader));
  await Promise.all([...downloaders].map((downloader) => parts.protections.refresh(downloader)));
  await inParallel(torrents, TORRENTS_AT_ONCE, async (torrent) => {
    for (const guard of GUARDS) {
      const verdict = await guard.check(parts, torrent, context);
      if (verdict === 'block') return void blockers.set(torrent, guard);
      if (verdict !== 'allow') caveats.set(torrent, verdict);
    }
  });
  const skipped = torrents.flatMap((torrent) => {
    const blocker = blockers.get(torrent);
    return blocker ? skip(torrent.entry, blocker.reason) : [];
  });
  return { allowed: torrents.filter((torrent) => !blockers.has(torrent)), skipped, caveats };
}

/** The hashes in Sonarr's and Radarr's queues. With `mustBeWhole`, rejects if one of them cannot be read. */
export const readQueues = ({ arrQueues }: CleanupParts, { mustBeWhole }: { mustBeWhole: boolean }) =>
  mustBeWhole ? arrQueues.readWhole() : arrQueues.read();

/** The same torrents, each with a fresh word from its trackers. */
export async function withTrackersRead<T extends ListedTorrent>(torrents: readonly T[]): Promise<T[]> {
  const answers = await readUnregistered(torrents);
  return torrents.map((listed, index) => ({
    ...listed,
    entry: { ...listed.entry, unregistered: answers[index] ?? null },
  }));
}
