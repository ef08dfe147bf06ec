// Runs the contract suite on Debian testing's qBittorrent and Transmission. Arguments go to vitest.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { PROJECT } from './rig/node-red.ts';

const TESTING = 'forky';

const script = path.join(PROJECT, 'scripts/debian-root.sh');
const built = spawnSync('bash', [script, TESTING], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
if (built.status !== 0) process.exit(built.status ?? 1);

const vitest = path.join(PROJECT, 'node_modules/vitest/vitest.mjs');
const args = [
  vitest,
  'run',
  'test/connectors/downloaders',
  '--testNamePattern',
  `of ${TESTING}`,
  ...process.argv.slice(2),
];
const env = { ...process.env, STEWARD_DAEMON_ROOTS: built.stdout.trim() };
process.exit(spawnSync(process.execPath, args, { cwd: PROJECT, env, stdio: 'inherit' }).status ?? 1);
