import { randomUUID } from 'node:crypto';
import { parentOf } from '../../../lib/paths.ts';
import type { Presence } from '../contract.ts';
import { amountOf } from '../shared/values.ts';
import type { TransmissionSession } from './session.ts';

/** What `free-space` says about a path. No other call looks at the disk. */
type Answer = number | 'missing' | 'not a folder' | 'unreadable';

/**
 * Failures come as the system's error text, in the daemon's language. So they are compared with its answers for a path
 * that is certainly missing, and for one that is certainly no folder.
 */
function openFreeSpaceQuery(session: TransmissionSession): (path: string) => Promise<Answer> {
  const textFor = async (path: string): Promise<string> => (await session.attempt('free-space', { path })).result;
  let missing: Promise<string> | undefined;
  let notFolder: Promise<string[]> | undefined;
  return async (path) => {
    const { result, arguments: answer } = await session.attempt('free-space', { path });
    const bytes = amountOf(answer['size-bytes']);
    if (bytes !== null) return bytes;
    if (result === (await (missing ??= textFor(`/${randomUUID()}`)))) return 'missing';
    // The 4.1 beta complains only of the first, and 3.00 only of the second.
    notFolder ??= Promise.all(['/dev/null', '/dev/null/x'].map(textFor));
    return (await notFolder).includes(result) ? 'not a folder' : 'unreadable';
  };
}

/**
 * The free space of the nearest folder that exists. After any other failure the parent is not tried, since it may be on
 * another disk.
 */
export async function getFreeSpace(session: TransmissionSession, folder: string): Promise<number | null> {
  const ask = openFreeSpaceQuery(session);
  for (let path: string | undefined = folder; path; path = parentOf(path)) {
    const answer = await ask(path);
    if (answer !== 'missing') return typeof answer === 'number' ? answer : null;
  }
  return null;
}

export function openPathChecker(session: TransmissionSession): (path: string) => Promise<Presence> {
  const ask = openFreeSpaceQuery(session);
  return async (path) => {
    const answer = await ask(path);
    if (answer === 'missing') return 'absent';
    if (answer === 'unreadable') return answer;
    // 3.00 also gives a file's free space, unless its path ends in a slash.
    return typeof answer === 'number' && typeof (await ask(`${path}/`)) === 'number' ? 'folder' : 'file';
  };
}
