import { spawnSync } from 'node:child_process';
import { join, relative } from 'node:path';

/** The folder `source` also appears at `target`, which is created if need be. */
export interface Mount {
  source: string;
  target: string;
}

export interface Isolation {
  /** Bind mounts that only this process sees, made in order. */
  mounts?: Mount[] | undefined;
  /** Takes away root's right to ignore file modes, so that a folder of mode 000 gives EACCES. */
  obeysModes?: boolean | undefined;
}

const MOUNT_THEN_RUN =
  'while [ "$1" != -- ]; do mkdir -p "$2" && mount --bind "$1" "$2" || exit 1; shift 2; done; shift; exec "$@"';
const MODE_RIGHTS = '-dac_override,-dac_read_search';

/** The command line that runs `command` so isolated. Each wrapper replaces itself, so the pid is the command's. */
export function isolate(command: string[], { mounts = [], obeysModes }: Isolation): [string, ...string[]] {
  const isRoot = process.getuid?.() === 0;
  const line = [...command];
  // `unshare -r` makes an ordinary user root over their own files.
  if (obeysModes && (isRoot || mounts.length > 0)) {
    line.unshift('setpriv', `--bounding-set=${MODE_RIGHTS}`, `--inh-caps=${MODE_RIGHTS}`);
  }
  if (mounts.length > 0) {
    const pairs = mounts.flatMap(({ source, target }) => [source, target]);
    line.unshift('unshare', isRoot ? '--mount' : '-rm', '/bin/sh', '-c', MOUNT_THEN_RUN, 'sh', ...pairs, '--');
  }
  const [program = '', ...args] = line;
  return [program, ...args];
}

/** Whether this system lets us isolate a process so. Containers often forbid mount namespaces. */
export function canIsolate(isolation: Isolation): boolean {
  const [program, ...args] = isolate(['true'], isolation);
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

/** Where we see what a process with these mounts calls `path`. */
export function outsidePath(path: string, mounts: Mount[] = []): string {
  return mounts.reduceRight(
    (seen, { source, target }) => (`${seen}/`.startsWith(`${target}/`) ? join(source, relative(target, seen)) : seen),
    path,
  );
}
