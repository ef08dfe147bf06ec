// STEWARD_SEED chooses another seed, and STEWARD_RUNS another number of runs for each property.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { Fault } from '../../nodes/lib/fault.ts';

const seed = Number(process.env.STEWARD_SEED ?? 20240314);
const numRuns = Number(process.env.STEWARD_RUNS ?? 400);

const checks = (runs) => ({
  holds: (...parts) => fc.assert(fc.asyncProperty(...parts), { seed, numRuns: runs }),
  /** What share of a property's runs these are. It shows that the inputs reach what they are meant to try. */
  shareOf: (values) => values.length / runs,
});

export const { holds, shareOf } = checks(numRuns);

/** For properties whose runs take milliseconds. */
export const slow = checks(Math.ceil(numRuns / 2));

export const bytes = fc.uint8Array({ maxLength: 12 }).map((array) => Buffer.from(array));

/** A run of these pieces and of any characters, with or without spaces. */
export const mixOf = (pieces, maxLength = 10) =>
  fc
    .array(
      fc.tuple(
        fc.oneof(
          { weight: 8, arbitrary: fc.constantFrom(...pieces) },
          fc.nat(3000).map(String),
          fc.string({ unit: 'binary', maxLength: 2 }),
        ),
        fc.constantFrom('', ' '),
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.flat().join(''));

export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** `original` with a few stretches replaced by noise or by one of `marks`. */
export function damaged(original, marks) {
  const patch = fc.oneof(
    bytes,
    fc.constantFrom(...marks).map((mark) => Buffer.from(mark)),
  );
  return fc
    .array(fc.tuple(fc.nat(original.length), fc.nat(6), patch), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (whole, [at, cut, put]) => Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + cut)]),
        Buffer.from(original),
      ),
    );
}

/** Each input is refused with a code that matches, or read as something that passes `check`. Resolves with all that was read. */
export async function readOrRefused(inputs, codes, read, check) {
  const values = [];
  await holds(inputs, async (input) => {
    try {
      values.push(await read(input));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      expect(error.code).toMatch(codes);
      return;
    }
    check(values.at(-1), input);
  });
  return values;
}
