import { expect, it } from 'vitest';
import { CLIENTS } from '../../scripts/rig/daemon.ts';
import { describeWithMounts } from '../support/mounts.js';
import { daemonRoots, playHistories } from './model/histories.js';
import { KINDS } from './model/history.js';

/** Each duty comes up in these, and each kind of disk has a hub with a bin and one without. */
const SEEDS = [1, 2, 6, 14, 16, 18, 21, 22, 23, 28, 39, 69, 75];
const DUTIES = [
  'free add',
  'free magnet',
  'add beside other files',
  'cross-seed',
  'resume',
  'move',
  'erasure',
  'binning',
  'binning by a standing rule',
  'restore',
  'undo in the client',
  'erasure from the bin',
  'removal of an entry when due',
  "erasure after the bin's plan",
  'erasure of an orphan',
  'binning of an orphan',
  'restore of an orphan',
  'erasure of an orphan when due',
  'kill during delete',
  'kill during restore',
  'kill during empty',
  'kill during sweep',
];

const programs = KINDS.flatMap((kind) => CLIENTS[kind]);

describeWithMounts(programs, 'histories of adds, resumes, moves, deletions and restores', () => {
  for (const root of [undefined, ...daemonRoots()]) {
    it(`lose no file and do what is harmless, on the builds in ${root ?? 'PATH'}`, { timeout: 600_000 }, async () => {
      const outcomes = await playHistories({ seeds: SEEDS, root });
      expect(outcomes.flatMap(({ report }) => report ?? []).join('\n')).toBe('');
      expect(outcomes.flatMap(({ counted }) => counted)).toEqual(expect.arrayContaining(DUTIES));
    });
  }
});
