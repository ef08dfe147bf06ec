import { isRecord } from '../../../lib/json.ts';
import { isId } from '../contract.ts';
import { badReply } from '../shared/faults.ts';
import { listOf, textOf } from '../shared/values.ts';
import type { Aria2Session } from './session.ts';

/** Enough to tell which job stands for a torrent. */
const BRIEF_FIELDS = ['gid', 'infoHash', 'status', 'errorCode', 'followedBy'] as const;

export const FIELDS = [
  ...BRIEF_FIELDS,
  'totalLength',
  'completedLength',
  'uploadLength',
  'downloadSpeed',
  'uploadSpeed',
  'seeder',
  'errorMessage',
  'verifiedLength',
  'verifyIntegrityPending',
  'dir',
  'files',
  'bittorrent',
] as const;

/**
 * One of aria2's downloads. A torrent can have several: a magnet's metadata is one and its content another, and those
 * that have ended stay listed. Numbers and booleans are text.
 */
export type Job = Partial<Record<(typeof FIELDS)[number], unknown>> & { gid: string; infoHash: string };

const ALL = 1_000_000;
const DUPLICATE = '12';

export const isLive = ({ status }: Job): boolean => status === 'active' || status === 'waiting' || status === 'paused';

/** Every job that is a torrent, at one moment, with the ended ones last and oldest first. */
export async function getJobs(session: Aria2Session, fields: readonly string[] = BRIEF_FIELDS): Promise<Job[]> {
  const lists = await session.callAll([
    ['tellActive', fields],
    ['tellWaiting', 0, ALL, fields],
    ['tellStopped', 0, ALL, fields],
  ]);
  const jobs: unknown[] = lists.flat();
  // aria2 takes the start of a GID for a whole one.
  const isJob = (job: unknown): job is Job => isRecord(job) && /^[\da-f]{16}$/.test(textOf(job.gid));
  if (!lists.every(Array.isArray) || !jobs.every(isJob)) throw badReply(session.server);
  const torrents = jobs.filter(({ infoHash }) => isId(infoHash));
  // A magnet's content keeps the magnet's hash, even where 1.36 works out another.
  const inherited = new Map(torrents.flatMap((job) => listOf(job.followedBy).map((gid) => [gid, job.infoHash])));
  return torrents.map((job) => ({ ...job, infoHash: inherited.get(job.gid) ?? job.infoHash }));
}

/** By info hash, the job that stands for each torrent: a live one, or else the last that ended with a result. */
export function currentJobs(jobs: readonly Job[]): Map<string, Job> {
  const current = new Map<string, Job>();
  for (const job of jobs) {
    const earlier = current.get(job.infoHash);
    const isObsolete = job.status === 'removed' || job.errorCode === DUPLICATE || listOf(job.followedBy).length > 0;
    if (!isObsolete && !(earlier && isLive(earlier))) current.set(job.infoHash, job);
  }
  return current;
}
