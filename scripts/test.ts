// `npm test`: the outside programs, then the linter, the type checker and all but the slow tests.
// With arguments it runs only vitest, and gives it those.
import { spawnSync } from 'node:child_process';
import { CLIENTS } from './rig/daemon.ts';
import { ensureProgram } from './rig/programs.ts';

// A suite whose program cannot be had says so itself.
for (const program of [...Object.values(CLIENTS).flat(), 'chromium', 'mosquitto', 'openssl']) ensureProgram(program);

const args = process.argv.slice(2);
const steps =
  args.length > 0
    ? [['vitest', 'run', ...args]]
    : [
        ['npm', 'run', '--silent', 'lint'],
        ['npm', 'run', '--silent', 'typecheck'],
        ['vitest', 'run', '--project=quick'],
      ];
for (const [program = '', ...rest] of steps) {
  const { status } = spawnSync(program, rest, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
