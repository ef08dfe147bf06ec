// The same four jobs as flows. Like a dry run they change nothing: three end in a plan that is denied.
import { denyPlan, downloader, HUB, node, startRed, type Red } from '../red.ts';
import { JOBS, type Choice, type Run, type Seedbox } from './seedbox.ts';

const SEEDED = { anyOf: [{ minRatio: 2 }, { minSeedTime: '14d' }], minSeedTime: '72h', not: { label: 'keep' } };

const list = (id: string, where: object, next: string) =>
  node(id, 'torrent-list', { downloader: 'dl', where, wires: [[next]] });

const deletion = (id: string) =>
  node(id, 'delete-with-confirm', { downloader: 'dl', deleteFiles: true, wires: [['probe'], ['probe'], ['probe']] });

const action = (id: string, tool: string, next: string) =>
  node(id, 'action', { hub: 'hub', tool, wires: [[next], ['probe']] });

export const startPack = ({ daemon }: Seedbox): Promise<Red> =>
  startRed([
    { ...HUB, keepDeleted: '7d', privateSeedTime: '72h' },
    { ...downloader(daemon), orphanFolders: daemon.dataDir, orphanAge: '0' },
    list('seeded', SEEDED, 'delete-seeded'),
    deletion('delete-seeded'),
    list('unregistered', { unregistered: true }, 'delete-unregistered'),
    deletion('delete-unregistered'),
    list('unlinked', { hardlinked: false }, 'probe'),
    action('orphans', 'orphan_list', 'delete-orphans'),
    action('delete-orphans', 'orphan_delete', 'probe'),
  ]);

/** Starts all four at once, and gives what the plans and the list hold. The plans are denied once the time is taken. */
export async function runPack(red: Red, start = performance.now()): Promise<Run> {
  const replies = await red.ask('names', [...JOBS]);
  const ms = performance.now() - start;
  for (const [job, { result }] of Object.entries(replies)) {
    if (result.status !== (job === 'unlinked' ? 'done' : 'pending'))
      throw new Error(`The job "${job}" ended as ${result.status}: ${result.summary}`);
    if (result.planId) await denyPlan(red, result.planId);
  }
  return { ms, choice: Object.fromEntries(JOBS.map((job) => [job, replies[job]?.names])) as Choice };
}
