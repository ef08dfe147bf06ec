import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    // Suites on real daemons spend their time waiting, so a few run side by side even on a small machine.
    maxWorkers: 3,
    maxConcurrency: 20,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true },
  },
});
