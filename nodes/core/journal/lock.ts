import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import type { Cancel } from '../../lib/clock.ts';
import { codeOf, Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';

/** `O_EXLOCK` of macOS and the BSDs, which Node does not name. */
const BSD_LOCK = 0x20;
const IS_BSD = /^darwin$|bsd$/.test(process.platform);

/** The folders that this process has locked, by device and inode. */
const lockedHere = new Set<string>();

const inUse = (): Refusal => new Refusal('state_in_use', t('core.stateInUse'));

function idOf(folder: string): string {
  const { dev, ino } = fs.statSync(folder, { bigint: true });
  return `${dev}-${ino}`;
}

/**
 * Keeps other processes out of a folder, or throws `state_in_use`. The kernel frees the lock when its process dies, and
 * nothing is written, so a copy of the folder is not locked.
 */
export function lockFolder(folder: string): Cancel {
  const id = idOf(folder);
  const unlock = lockWithFlock(folder) ?? lockWithSocket(id);
  lockedHere.add(id);
  return () => {
    lockedHere.delete(id);
    unlock();
  };
}

/** Throws `state_in_use` if another process has locked the folder. */
export function assertNotLockedElsewhere(folder: string): void {
  if (fs.existsSync(folder) && !lockedHere.has(idOf(folder))) lockFolder(folder)();
}

/** This also holds between containers. `undefined` where the system or the disk has no `flock`. */
function lockWithFlock(folder: string): Cancel | undefined {
  if (process.platform === 'win32') return undefined;
  let fd: number;
  try {
    fd = fs.openSync(folder, IS_BSD ? BSD_LOCK | fs.constants.O_NONBLOCK : 'r');
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') throw inUse();
    return undefined;
  }
  const unlock = (): void => fs.closeSync(fd);
  if (IS_BSD) return unlock;
  // Node has no flock(2). The program locks our own descriptor, so the lock stays after it has exited.
  const { status, stderr } = spawnSync('flock', ['-xn', '3'], { stdio: ['ignore', 'ignore', 'pipe', fd] });
  if (status === 0) return unlock;
  unlock();
  // BusyBox also exits with 1 for other errors, but then prints them.
  if (status === 1 && stderr.length === 0) throw inUse();
  return undefined;
}

/** Only one process can listen on a name. These two kinds of name are not files, and end with the process. */
function lockWithSocket(id: string): Cancel {
  if (process.platform !== 'linux' && process.platform !== 'win32') return () => {};
  const prefix = process.platform === 'linux' ? '\0' : '\\\\.\\pipe\\';
  const server = net.createServer((socket) => socket.destroy()).on('error', () => {});
  server.listen({ path: `${prefix}torrent-steward-${id}`, exclusive: true }).unref();
  if (!server.listening) throw inUse();
  return () => void server.close();
}
