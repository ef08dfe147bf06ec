import { defineConfig } from 'vitest/config';

/** Suites that repeat a subject on every daemon, disk or form, and those that install or build the pack. */
const SLOW = [
  'test/connectors/downloaders/{contract,login}.test.js',
  'test/features/family/{conversation,flow}.test.js',
  'test/features/controls/{files,flows}.test.js',
  'test/features/{quotas,stalls}/daemons.test.js',
  'test/files/{clients,histories,orphans,rtorrent,two-downloaders,writes}.test.js',
  'test/doors/mqtt/scale.test.js',
  'test/package/{additions,getting-started,install,start}.test.js',
  'test/palette/editor/!(where-rules).test.js',
  'test/palette/flows/{arr,cleanup,cleanup-examples,clients,watching}.test.js',
];
const LIMITS = 'test/limits/*.test.js';

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  test: {
    // Suites on real daemons spend their time waiting, so a few run side by side even on a small machine.
    maxWorkers: 3,
    maxConcurrency: 20,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true },
    projects: [
      project('quick', { include: ['test/**/*.test.js'], exclude: [...SLOW, LIMITS] }),
      project('limits', { include: [LIMITS], execArgv: ['--max-old-space-size=256'] }),
      project('slow', { include: SLOW }),
    ],
  },
});
