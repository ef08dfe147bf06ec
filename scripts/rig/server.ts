import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { endProcess } from './node-red.ts';

export interface ServerOptions {
  program: string;
  args: string[];
  /** The whole environment. Ours is not inherited, since a proxy named there would carry traffic off the machine. */
  env?: NodeJS.ProcessEnv;
  onOutput(text: string): void;
  isReady(): boolean | Promise<boolean>;
  patienceMs: number;
  /** A folder to remove if we die while the program runs. */
  leftovers?: string | undefined;
}

export interface Server {
  pid: number;
  /** Whether it has died of a fault of its own. */
  hasCrashed(): boolean;
  end(signal?: NodeJS.Signals): Promise<void>;
}

const STOP_MS = 20_000;
// Its input closes when we exit, however we exit. A line of input dismisses it.
const GUARD = 'read -r dismissed && exit; kill -9 "$1"; [ -z "$2" ] || { sleep 1; rm -rf "$2"; }';

/** Runs a program that ends with this process, however that ends. Resolves once it is ready. */
export async function launchServer(options: ServerOptions): Promise<Server> {
  const child = spawn(options.program, options.args, { env: options.env ?? {}, stdio: ['ignore', 'pipe', 'pipe'] });
  let tail = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      tail = (tail + text).slice(-4000);
      options.onOutput(text);
    });
  }
  await new Promise((resolve, reject) => child.once('spawn', resolve).once('error', reject));
  const pid = child.pid as number;
  const guard = spawn('/bin/sh', ['-c', GUARD, 'sh', String(pid), options.leftovers ?? ''], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  guard.stdin.on('error', () => {});
  child.once('exit', () => guard.stdin.end('\n'));

  const end = async (signal: NodeJS.Signals = 'SIGTERM'): Promise<void> => {
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
    await endProcess(child, signal).finally(() => clearTimeout(force));
  };
  const hasCrashed = (): boolean => child.signalCode === 'SIGSEGV' || child.signalCode === 'SIGABRT';
  const deadline = Date.now() + options.patienceMs;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    if (await options.isReady()) return { pid, end, hasCrashed };
    await sleep(50);
  }
  await end('SIGKILL');
  throw new Error(`${options.program} did not start:\n${tail}`);
}
