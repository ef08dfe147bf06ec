// Speaks the sentences in files of `said|title meant|heard by base|heard by small`, and fills in what Whisper hears.
// Lines that have their transcripts are left as they are.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hasHan } from '../nodes/lib/han.ts';
import { PROJECT } from './rig/node-red.ts';

const MODELS = ['base', 'small'];
const FIRST_TRANSCRIPT = 2;

const script = (name: string): string => path.join(PROJECT, 'scripts/speech', name);

const run = (program: string, args: string[], lines: string[] = []): string[] =>
  execFileSync(program, args, { input: lines.join('\n'), encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] }).split(
    '\n',
  );

function transcribe(root: string, file: string): void {
  const rows = fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('|'));
  const fresh = rows.filter(({ length }) => length < FIRST_TRANSCRIPT + MODELS.length);
  if (fresh.length === 0) return;
  const sentences = fresh.map(([said = '']) => said);
  const languages = sentences.map((said) => (hasHan(said) ? 'zh' : 'en'));
  const audio = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-speech-'));
  try {
    run(path.join(root, 'voices/bin/python'), [script('speak.py'), audio], sentences);
    for (const [column, model] of MODELS.entries()) {
      const heard = run(path.join(root, 'bin/python'), [script('transcribe.py'), audio, model], languages);
      for (const [n, row] of fresh.entries()) row[FIRST_TRANSCRIPT + column] = (heard[n] ?? '').replaceAll('|', ' ');
      fs.writeFileSync(file, rows.map((row) => `${row.join('|')}\n`).join(''));
    }
  } finally {
    fs.rmSync(audio, { recursive: true, force: true });
  }
  console.log(`${file}: ${fresh.length} sentences transcribed`);
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run speech -- <file>…, such as test/media/requests/spoken-tuning.txt');
  process.exit(2);
}
const [root = ''] = run('bash', [script('install.sh')]);
for (const file of files) transcribe(root, file);
