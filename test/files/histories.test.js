import { expect, it } from 'vitest';
import { CLIENTS } from '../../scripts/rig/daemon.ts';
import { describeWithMounts } from '../support/mounts.js';
import { daemonRoots, playHistories, seedsFrom } from './model/histories.js';
import { KINDS } from './model/history.js';

/** Each duty comes up at least twice in these. */
const SEEDS = seedsFrom(9, 15);
const DUTIES = ['free add', 'free magnet', 'add beside other files', 'cross-seed', 'resume', 'move', 'erasure'];

const programs = KINDS.flatMap((kind) => CLIENTS[kind]);

describeWithMounts(programs, 'histories of adds, resumes, moves and deletions', () => {
  for (const root of [undefined, ...daemonRoots()]) {
    it(`lose no file and do what is harmless, on the builds in ${root ?? 'PATH'}`, { timeout: 600_000 }, async () => {
      const outcomes = await playHistories({ seeds: SEEDS, root });
      expect(outcomes.flatMap(({ report }) => report ?? []).join('\n')).toBe('');
      expect(outcomes.flatMap(({ counted }) => counted)).toEqual(expect.arrayContaining(DUTIES));
    });
  }
});
