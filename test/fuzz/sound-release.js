import { expect } from 'vitest';
import { completeRelease } from '../../nodes/media/release-fields.ts';
import { isCount } from './properties.js';

const isAmount = (value) => Number.isFinite(value) && value >= 0;
const isTime = (value) => /^(19|2\d)\d\d-/.test(value) && new Date(value).toISOString() === value;
const orUnknown = (test) => (value) => value === null || test(value);

const TESTS = {
  title: (title) => title.length <= 1000,
  link: orUnknown((link) => /^(https?:\/\/|magnet:\?)[^\n\r]+$/i.test(link)),
  infohash: orUnknown((hash) => /^[\da-f]{40}$/.test(hash)),
  sizeBytes: orUnknown((bytes) => isCount(bytes) && bytes > 0),
  publishedAt: orUnknown(isTime),
  freeleechUntil: orUnknown(isTime),
  seeders: orUnknown(isCount),
  leechers: orUnknown(isCount),
  freeleech: orUnknown((flag) => typeof flag === 'boolean'),
  minRatio: orUnknown(isAmount),
  minSeedSeconds: orUnknown(isAmount),
  imdbId: orUnknown((id) => /^tt\d{7,}$/.test(id)),
  season: orUnknown(isCount),
  episodes: (episodes) => episodes.every(isCount),
  resolution: orUnknown((resolution) => /^\d+[pi]$/.test(resolution)),
};

/** Checks that each field of a release, as a flow gets it, is unknown or of its kind. */
export function expectSound(read) {
  const release = completeRelease(read);
  expect(Object.keys(TESTS).flatMap((key) => (TESTS[key](release[key]) ? [] : { [key]: release[key] }))).toEqual([]);
}
