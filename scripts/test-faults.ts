// Runs the file histories, then the fault run. docs/faults.md has the options.
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import { parseArgs } from 'node:util';
import { CLIENTS, PROGRAMS } from './rig/daemon.ts';
import { PROJECT } from './rig/node-red.ts';
import { ensureProgram } from './rig/programs.ts';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
const HISTORY_OPTIONS = { histories: text, history: text, root: text, pack: text };
const FAULT_OPTIONS = { kills: text, deploys: text, 'no-tmpfs': flag };

const DAEMONS = [...Object.values(PROGRAMS), ...CLIENTS.deluge];

const args = process.argv.slice(2);
const { values } = parseArgs({ options: { seed: text, short: flag, ...HISTORY_OPTIONS, ...FAULT_OPTIONS } });
const [onlyHistories, onlyFaults] = [HISTORY_OPTIONS, FAULT_OPTIONS].map((options) =>
  Object.keys(options).find((name) => name in values),
);
if (onlyHistories && onlyFaults) {
  console.error(`--${onlyHistories} is for the histories and --${onlyFaults} for the fault run; give one at a time.`);
  process.exit(1);
}

// The trial's mount ends with its namespace, and nobody else sees it.
const mayMount = (): boolean =>
  spawnSync('unshare', ['--mount', 'mount', '-t', 'tmpfs', 'trial', os.tmpdir()]).status === 0;

function passes(needs: readonly string[], [program = '', ...rest]: string[]): boolean {
  if (needs.map(ensureProgram).includes(undefined)) return false;
  return spawnSync(program, rest, { cwd: PROJECT, stdio: 'inherit' }).status === 0;
}

const playHistories = (): boolean => passes(DAEMONS, [process.execPath, 'test/files/model/run.js', ...args]);

/** In a mount namespace of its own, where that is allowed. */
function injectFaults(): boolean {
  const run = [process.execPath, 'test/faults/run.js', ...args];
  const command = !values['no-tmpfs'] && mayMount() ? ['unshare', '--mount', ...run, '--tmpfs'] : run;
  return passes(['mosquitto', ...DAEMONS], command);
}

const results = [Boolean(onlyFaults) || playHistories(), Boolean(onlyHistories) || injectFaults()];
process.exit(results.includes(false) ? 1 : 0);
