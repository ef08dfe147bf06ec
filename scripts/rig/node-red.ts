import { fork, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isolate, type Isolation } from './mounts.ts';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

export interface NodeRedOptions extends Isolation {
  userDir: string;
  port: number;
  /** The package to run: `node-red`, which is version 5, or `node-red-4`. */
  runtime?: string | undefined;
  /** The Node.js to run it on, if not this one. */
  execPath?: string | undefined;
  /** A built checkout to link into `userDir` first. */
  pack?: string | undefined;
  settings?: object | undefined;
  /** A module whose default export is the setting `httpAdminMiddleware`, which JSON cannot hold. */
  adminMiddleware?: string | undefined;
  env?: NodeJS.ProcessEnv | undefined;
  onLog(line: string): void;
  /** Called before the process can have sent a message. */
  onSpawn?(child: ChildProcess): void;
}

const START_MS = 90_000;

/** Makes a checkout's build appear in a user directory as an installed pack. */
export function linkPack(userDir: string, pack = PROJECT): void {
  const link = path.join(userDir, 'node_modules/@torrent-steward/node-red');
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.rmSync(link, { force: true });
  fs.symlinkSync(path.resolve(pack), link, 'dir');
}

/** Starts a real Node-RED on loopback, with its calls to the internet off. Resolves once its flows run. */
export async function launchNodeRed(options: NodeRedOptions): Promise<ChildProcess> {
  const { userDir, port, runtime = 'node-red' } = options;
  const settings = {
    uiHost: '127.0.0.1',
    uiPort: port,
    flowFile: 'flows.json',
    telemetry: { enabled: false, updateNotification: false },
    externalModules: { palette: { allowInstall: false } },
    editorTheme: { tours: false, projects: { enabled: false } },
    ...options.settings,
  };
  const settingsFile = path.join(userDir, 'settings.cjs');
  const source = [
    // Node-RED ends with whoever started it, however that one ends.
    `process.on('disconnect', () => process.kill(process.pid));`,
    `module.exports = ${JSON.stringify(settings)};`,
  ];
  if (options.adminMiddleware)
    source.push(`module.exports.httpAdminMiddleware = require(${JSON.stringify(options.adminMiddleware)}).default;`);
  fs.writeFileSync(settingsFile, `${source.join('\n')}\n`);
  if (options.pack) linkPack(userDir, options.pack);
  const [execPath, ...execArgv] = isolate([options.execPath ?? process.execPath], options);
  const child = fork(
    createRequire(import.meta.url).resolve(`${runtime}/red.js`),
    ['--userDir', userDir, '--settings', settingsFile],
    {
      execPath,
      execArgv,
      env: { ...process.env, ...options.env },
      serialization: 'advanced',
      silent: true,
    },
  );
  options.onSpawn?.(child);
  const log: string[] = [];
  await new Promise<void>((resolve, reject) => {
    const fail = (): void => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      reject(new Error(`Node-RED did not start:\n${log.join('\n')}`));
    };
    const timer = setTimeout(fail, START_MS);
    child.once('error', fail).once('exit', fail);
    const awaited = new Set(['Server now running', 'Started flows']);
    for (const stream of [child.stdout, child.stderr]) {
      let rest = '';
      stream?.setEncoding('utf8').on('data', (chunk: string) => {
        const lines = (rest + chunk).split('\n');
        rest = lines.pop() ?? '';
        for (const line of lines) {
          options.onLog(line);
          if (awaited.size === 0) continue;
          log.push(line);
          for (const sign of awaited) if (line.includes(sign)) awaited.delete(sign);
          if (awaited.size > 0) continue;
          clearTimeout(timer);
          child.off('exit', fail);
          resolve();
        }
      });
    }
  });
  return child;
}

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  await new Promise((resolve) => child.once('exit', resolve).kill(signal));
}
