import { foldName } from '../../lib/paths.ts';
import type { OrphanParts } from './parts.ts';

/**
 * Gives the test for a file that Sonarr or Radarr waits to import, such as an unpacked film or a Usenet download. It goes
 * by names, since those servers have paths of their own. Rejects while a queue is unknown.
 */
export async function readQueuedFiles({ arrQueues }: OrphanParts): Promise<(file: { name: string }) => boolean> {
  const { rows } = await arrQueues.readWhole();
  const names = new Set([...rows.values()].flat().flatMap((row) => row.names.map(foldName)));
  return ({ name }) => name.split('/').some((segment) => names.has(foldName(segment)));
}
