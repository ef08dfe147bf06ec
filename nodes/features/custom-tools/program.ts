import { spawn, type ChildProcess } from 'node:child_process';
import { codeOf } from '../../lib/fault.ts';
import { fillSlots, type Slot } from './command-line.ts';
import { MOST_OUTPUT, type RunResult, type ToolRunner } from './custom-tool.ts';
import type { Runs } from './runs.ts';

/** The only variables that a program gets, since Node-RED's own environment may hold credentials. */
const INHERITED = ['PATH', 'HOME', 'LANG', 'LC_ALL', 'TZ', 'TMPDIR', 'SystemRoot'];

const HAS_GROUPS = process.platform !== 'win32';

/** Runs one fixed program, with no shell. What it prints is the result. */
export function programRunner(program: string, slots: readonly Slot[], runs: Runs): ToolRunner {
  return {
    definition: [program, slots],
    check: (args) => void fillSlots(slots, args),
    run: (args) => runs.start((id) => launch(program, fillSlots(slots, args), (result) => runs.end(id, result))),
  };
}

function launch(program: string, argv: string[], end: (result: RunResult) => void): () => void {
  const child = spawn(program, argv, {
    env: Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    stdio: ['ignore', 'pipe', 'pipe'],
    // A group of its own, so that whatever it starts ends with it.
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  child.on('error', (error) => end({ kind: 'failed', reason: `it could not be started: ${codeOf(error)}` }));
  let bytes = 0;
  const [out, err] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream?.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MOST_OUTPUT) end({ kind: 'too_much_output' });
      else chunks.push(chunk);
    });
    return () => Buffer.concat(chunks).toString().trimEnd();
  });
  let exited = false;
  child.on('exit', () => {
    exited = true;
    kill(child);
  });
  child.on('close', (code, signal) => {
    if (code === 0) return end({ kind: 'returned', value: out?.() });
    const said = err?.() || out?.();
    end({ kind: 'failed', reason: `${signal ?? `exit code ${code}`}${said ? `: ${said}` : ''}` });
  });
  return () => {
    if (!exited) kill(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
}

function kill(child: ChildProcess): void {
  try {
    if (child.pid !== undefined && HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // The process and its children have already ended.
  }
}
