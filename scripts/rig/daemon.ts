import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isolate, outsidePath, type Mount } from './mounts.ts';
import { reservePort } from './ports.ts';
import { PROFILES, type Profile } from './profiles.ts';
import { findProgram } from './programs.ts';
import { launchServer, type Server } from './server.ts';

/** The two clients that can do everything, on which the demo and most suites run. */
export const PROGRAMS = { qbittorrent: 'qbittorrent-nox', transmission: 'transmission-daemon' } as const;
export type Kind = keyof typeof PROGRAMS;

/** Every client's programs, in the order in which they start. */
export const CLIENTS = {
  qbittorrent: [PROGRAMS.qbittorrent],
  transmission: [PROGRAMS.transmission],
  deluge: ['deluged', 'deluge-web'],
  aria2: ['aria2c'],
  rtorrent: ['rtorrent', 'nginx'],
} as const;
export type Client = keyof typeof CLIENTS;

/** Distinctive, so that a test can search any output for it. */
const DEFAULT_PASSWORD = 'plum-Heron-4471-lantern';

export interface DaemonOptions {
  kind: Client;
  /** Holds the settings and `data/`, and is kept. Without one, a temporary folder lasts until `stop`. */
  dir?: string | undefined;
  /** A Debian root from `scripts/debian-root.sh`, whose build runs instead of the one on PATH. */
  root?: string | undefined;
  /** Empty switches authentication off, which Deluge cannot do. */
  password?: string | undefined;
  /** qBittorrent 5.2 or later: `qbt_` and 28 letters or digits. */
  apiKey?: string | undefined;
  /** Added to its environment, such as `LANG`. */
  env?: Record<string, string> | undefined;
  /** Bind mounts that only the daemon sees. */
  mounts?: Mount[] | undefined;
  /** Its default download folder, as it sees it. `data/` in `dir` if left out. */
  dataDir?: string | undefined;
}

export interface Daemon {
  readonly kind: Client;
  readonly url: string;
  readonly username: string;
  readonly password: string;
  /** As the daemon sees it. */
  readonly dataDir: string;
  readonly pid: number;
  /** Where it listens for peers. */
  readonly peerPort: number;
  /** Where Deluge's daemon listens, and rTorrent's SCGI port. */
  readonly corePort: number;
  /** Where we see what the daemon calls `path`. */
  outsidePath(path: string): string;
  hasCrashed(): boolean;
  stop(): Promise<void>;
  /** Comes back on the same port with the same torrents, after `whileDown` has run. A web server in front stays up. */
  restart(whileDown?: () => unknown): Promise<void>;
}

interface Command {
  program: string;
  args: string[];
  env: Record<string, string>;
}

const START_MS = 30_000;

/** Starts a real daemon on free loopback ports, and resolves once it answers. */
export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  const { kind, root, password = DEFAULT_PASSWORD, apiKey, mounts } = options;
  const builds = CLIENTS[kind].map((name) => (root && name !== 'nginx' ? buildInRoot(root, name) : buildOnPath(name)));
  if (options.dir) mkdirSync(options.dir, { recursive: true });
  const dir = realpathSync(options.dir ?? mkdtempSync(join(tmpdir(), `steward-${kind}-`)));
  const temporary = !options.dir;
  const dataDir = options.dataDir ?? join(dir, 'data');
  mkdirSync(outsidePath(dataDir, mounts), { recursive: true });
  const tidy = (): void => {
    if (temporary) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  };

  const [port, peerPort, corePort] = await Promise.all([reservePort(), reservePort(), reservePort()]);
  const profile: Profile = { dir, dataDir, port, peerPort, corePort, username: 'steward', password, apiKey };
  const args = PROFILES[kind](profile);
  const url = `http://127.0.0.1:${port}`;
  const log = join(dir, 'daemon.log');
  const start = (index: number): Promise<Server> => {
    const build = builds[index] as Command;
    const [program, ...rest] = isolate([build.program, ...build.args, ...(args[index] ?? [])], { mounts });
    return launchServer({
      program,
      args: rest,
      env: { PATH: process.env.PATH, HOME: dir, LANG: 'C.UTF-8', ...build.env, ...options.env },
      // Output can still arrive after the folder is gone.
      onOutput: (text) => existsSync(dir) && appendFileSync(log, text),
      isReady: () => (index === builds.length - 1 ? answers(url) : listens(corePort)),
      patienceMs: START_MS,
      leftovers: temporary ? dir : undefined,
    });
  };
  const running: Server[] = [];
  const stop = (): Promise<void> => Promise.all(running.map((each) => each.end())).then(tidy);
  try {
    for (const index of builds.keys()) running.push(await start(index));
  } catch (error) {
    await stop();
    throw error;
  }
  const core = (): Server => running[0] as Server;
  return {
    kind,
    url,
    username: profile.username,
    password,
    dataDir,
    peerPort,
    corePort,
    get pid() {
      return core().pid;
    },
    outsidePath: (path) => outsidePath(path, mounts),
    hasCrashed: () => running.some((each) => each.hasCrashed()),
    stop,
    async restart(whileDown) {
      await core().end();
      try {
        await whileDown?.();
      } finally {
        running[0] = await start(0);
      }
    },
  };
}

function buildOnPath(name: string): Command {
  const program = findProgram(name);
  if (!program) throw new Error(`${name} is not installed.`);
  return { program, args: [], env: {} };
}

/** The root's own loader and libraries run its build without a chroot, so paths stay ours and no rights are needed. */
export function buildInRoot(root: string, name: string): Command {
  const binary = join(root, 'usr/bin', name);
  if (!existsSync(binary)) throw new Error(`${root} does not hold ${name}.`);
  const triplet = readdirSync(join(root, 'usr/lib')).find((folder) => folder.includes('-linux-gnu')) ?? '';
  const libraries = join(root, 'usr/lib', triplet);
  const loader = readdirSync(libraries).find((file) => file.startsWith('ld-linux')) ?? 'ld.so';
  const interpreter = name.startsWith('deluge') ? [join(root, 'usr/bin/python3')] : [];
  return {
    program: join(libraries, loader),
    args: ['--inhibit-cache', '--library-path', `${libraries}:${libraries}/libproxy`, ...interpreter, binary],
    env: {
      QT_PLUGIN_PATH: join(libraries, 'qt6/plugins'),
      OPENSSL_MODULES: join(libraries, 'ossl-modules'),
      PYTHONHOME: join(root, 'usr'),
    },
  };
}

async function answers(url: string): Promise<boolean> {
  try {
    const reply = await fetch(url, {
      redirect: 'manual',
      headers: { connection: 'close' },
      signal: AbortSignal.timeout(2000),
    });
    await reply.arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

function listens(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(!!socket.destroy())).on('error', () => resolve(false));
  });
}
