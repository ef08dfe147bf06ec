import { succeeded } from '../../core/gate/outcome.ts';
import type { Plan } from '../../core/plans/plan.ts';
import { DAY, MINUTE, SECOND } from '../../lib/units.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import type { DeletedTorrent } from '../cleanup/work.ts';
import { isErased, isOnDisk } from './having.ts';
import { groupIdOf } from './requests.ts';
import type { Scope } from './scope.ts';
import { hasArrived, type FamilyRequest } from './tables.ts';

// What the family is told when a requested torrent is deleted.

/** For this long, "is it ready?" is answered with what became of it. */
const REMEMBER_MS = 90 * DAY;
/** A client erases files some time after it has dropped their entry, and a season's episodes go one by one. */
const SETTLE_MS = MINUTE;

/** Notes whether a deletion took the files, for a library that this machine cannot see. */
export function noteDeletion({ requests, config }: Scope, { tool, outcome }: Plan): void {
  if (tool !== torrentDelete.name || !outcome || !succeeded(outcome.status)) return;
  const deleted = new Map(((outcome.data ?? []) as DeletedTorrent[]).map((torrent) => [torrent.id, torrent]));
  for (const request of requests.all()) {
    const torrent = deleted.get(request.torrents[0]?.id ?? '');
    if (request.stage === 'seeding' && torrent?.downloader === request.downloader)
      requests.update(request, { erased: Boolean(torrent.freedBytes) });
  }
  config.downloader.pollWithin(SECOND);
}

/** One notice does for the episodes that go together. */
function tellRemoved({ requests, notices, parts }: Scope, request: FamilyRequest): void {
  const others = requests.group(groupIdOf(request)).filter(({ id }) => id !== request.id);
  const isTold = others.some(({ removed, goneAt = 0 }) => removed && parts.clock.now() - goneAt < SETTLE_MS);
  const isInPart = others.some((each) => !each.removed && !each.cancelled && !requests.isGone(each));
  const phrase = isInPart ? 'clearedInPart' : hasArrived(request) ? 'cleared' : 'removed';
  requests.update(
    request,
    { removed: true },
    ...(isTold ? [] : [notices.put(request, { phrase, work: request.work })]),
  );
}

/** The step of a request that has no torrent in the downloader's list. */
export async function followRemoval(scope: Scope, request: FamilyRequest): Promise<void> {
  const { parts, config, requests } = scope;
  const now = parts.clock.now();
  const { goneAt } = request;
  if (request.torrents.length > 0 && !requests.isGone(request)) return;
  if (goneAt === undefined) {
    requests.update(request, { goneAt: now });
    return config.downloader.pollWithin(SECOND);
  }
  if (request.removed || request.cancelled) return now - goneAt > REMEMBER_MS ? requests.drop(request) : undefined;
  if (parts.plans.inState('running').some(({ tool }) => tool === torrentDelete.name)) return;
  if (!hasArrived(request)) return tellRemoved(scope, request);

  const erased = isErased(scope, request);
  if (erased || (request.path ? (await isOnDisk(scope, request)) === false : erased === undefined))
    return tellRemoved(scope, request);
  // Only the entry went.
  if (now - goneAt < SETTLE_MS || requests.listedOf(request).length > 0) return;
  if (request.path) requests.update(request, { stage: 'shelved', tried: [], reported: [] });
  else requests.drop(request);
}
