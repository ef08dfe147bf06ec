// rTorrent can look at its disk only by running a program. A path is always an argument of its own to a fixed program,
// and never part of a command. A host may forbid running any.
import { codeOf } from '../../../lib/fault.ts';
import type { Presence } from '../contract.ts';
import { checkedFolder } from '../shared/arguments.ts';
import type { RtorrentSession } from './session.ts';

const LOOK = 'if [ -d "$1" ]; then echo folder; elif [ -e "$1" ] || [ -L "$1" ]; then echo file; else echo absent; fi';
const PRESENCES = ['folder', 'file', 'absent'] as const;

async function outputOf(session: RtorrentSession, program: string[], path: string): Promise<string> {
  try {
    return String(await session.call('execute.capture_nothrow', '', ...program, checkedFolder(path))).trim();
  } catch (error) {
    if (codeOf(error) === 'rejected') return '';
    throw error;
  }
}

export async function lookAt(session: RtorrentSession, path: string): Promise<Presence> {
  const output = await outputOf(session, ['sh', '-c', LOOK, 'sh'], path);
  return PRESENCES.find((each) => each === output) ?? 'unknown';
}

/** rTorrent itself makes only the last folder of a path. */
export async function makeFolder(session: RtorrentSession, folder: string): Promise<void> {
  await outputOf(session, ['mkdir', '-p'], folder);
}
