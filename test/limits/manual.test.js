import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { expect, it } from 'vitest';
import { readManual } from './support/manual.js';

it('tests each area of the manual once', () => {
  const tested = fs
    .readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith('.test.js'))
    .flatMap((name) => [...fs.readFileSync(`${import.meta.dirname}/${name}`, 'utf8').matchAll(/^area\('(.+)',/gm)])
    .map(([, name]) => name);
  expect(new Set(tested)).toEqual(new Set(readManual().keys()));
  expect(tested).toHaveLength(readManual().size);
});

it('runs with a heap of 256 MB', () => {
  // The limit that V8 reports adds the young generation, whose size depends on the version.
  const capped = execFileSync(process.execPath, [
    '--max-old-space-size=256',
    '-p',
    'v8.getHeapStatistics().heap_size_limit',
  ]);
  expect(getHeapStatistics().heap_size_limit).toBe(Number(/\d{6,}/.exec(capped)));
});
