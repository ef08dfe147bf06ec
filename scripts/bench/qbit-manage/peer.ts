// The real qbit-manage, and what its log says that it chose.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { CATEGORY, type Choice, type Run, type Seedbox } from './seedbox.ts';

const run = promisify(execFile);
const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** The folder of its Python environment. */
export const installPeer = async (): Promise<string> => (await run('bash', [beside('install.sh')])).stdout.trim();

/** Its grace times and its limit for each tracker are off, since the library is new. JSON is YAML too. */
const configOf = ({ daemon, dir }: Seedbox, cleanup: boolean) => ({
  qbt: { host: daemon.url, user: daemon.username, pass: daemon.password },
  settings: { rem_unregistered_grace_minutes: 0, rem_unregistered_max_torrents: 0 },
  directory: { root_dir: daemon.dataDir, recycle_bin: path.join(dir, 'bin'), orphaned_dir: path.join(dir, 'orphans') },
  cat: { [CATEGORY]: daemon.dataDir },
  tracker: { '127.0.0.1': { tag: 'loopback' } },
  nohardlinks: [CATEGORY],
  share_limits: {
    rule: {
      priority: 1,
      exclude_any_tags: ['keep'],
      max_ratio: 2,
      max_seeding_time: '14d',
      min_seeding_time: '72h',
      cleanup,
    },
  },
  orphaned: { min_file_age_minutes: 0 },
});

function choiceIn(log: string, dataDir: string): Choice {
  /** Each entry of the log begins with a torrent's name. */
  const entries = log.split('Torrent Name: ').slice(1);
  const namesWith = (sign: RegExp): string[] =>
    entries.filter((entry) => sign.test(entry)).map((entry) => /\S+/.exec(entry)?.[0] ?? '');
  const orphans = /Orphaned files found([^]*)Not moving/.exec(log)?.[1] ?? '';
  return {
    seeded: namesWith(/Cleanup: True/),
    unregistered: namesWith(/^.*\n.*Status: /),
    unlinked: namesWith(/^.*\n.*Tag \(Dry-Run\): noHL/),
    orphans: orphans
      // The log hides the user's name wherever it stands, so the start of a path may be altered.
      .split(`/${dataDir.split('/').slice(-2).join('/')}/`)
      .slice(1)
      .map((line) => line.replace(/\s*\|[^]*/, '')),
  };
}

async function launch(
  environment: string,
  seedbox: Seedbox,
  { cleanup, flags }: { cleanup: boolean; flags: string[] },
) {
  const dir = path.join(seedbox.dir, 'qbit-manage');
  fs.mkdirSync(dir, { recursive: true });
  fs.writeFileSync(path.join(dir, 'config.yml'), JSON.stringify(configOf(seedbox, cleanup)));
  const args = [beside('launch.py'), '--run', '--web-server=False', '--config-dir', dir, '--width', '300', ...flags];
  const options = { cwd: dir, env: { HOME: dir, LANG: 'C.UTF-8' }, maxBuffer: 2 ** 30 };
  const start = performance.now();
  const { stdout, stderr } = await run(path.join(environment, 'bin/python'), args, options);
  const [ms, log] = [performance.now() - start, stdout + stderr];
  if (!log.includes('Finished Run') || /Traceback|Error executing/.test(log))
    throw new Error(`qbit-manage failed:\n${log.slice(-3000)}`);
  return { ms, log };
}

/** A dry run of all four jobs, timed from the start of its process to the end. */
export async function runPeer(environment: string, seedbox: Seedbox): Promise<Run> {
  const flags = ['--dry-run', '--share-limits', '--rem-unregistered', '--tag-nohardlinks', '--rem-orphaned'];
  const { ms, log } = await launch(environment, seedbox, { cleanup: true, flags });
  return { ms, choice: choiceIn(log, seedbox.daemon.dataDir) };
}

/** Lets it set its tags and share limits, which later runs then find in place. It deletes nothing. */
export async function letPeerTag(environment: string, seedbox: Seedbox): Promise<void> {
  await launch(environment, seedbox, { cleanup: false, flags: ['--share-limits', '--tag-nohardlinks'] });
}
