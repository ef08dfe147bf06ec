import { setImmediate as nextTurn } from 'node:timers/promises';

/** Kept short, since two or three slices can run after a large parse before any timer does. */
const SLICE_MS = 4;

/** Between two long steps. One turn is not enough: after I/O, it comes before the timers. */
export async function letTimersRun(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** Visits every value, and lets the event loop run whenever a slice of time is used up. */
export async function inSlices<T>(values: Iterable<T>, visit: (value: T) => void): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const value of values) {
    visit(value);
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Like `inSlices` for asynchronous work, with at most `most` values under way. It stops at the first that rejects. */
export async function inParallel<T>(
  values: Iterable<T>,
  most: number,
  visit: (value: T) => Promise<unknown>,
): Promise<void> {
  const queue = values[Symbol.iterator]();
  let sliceEnd = performance.now() + SLICE_MS;
  let failed = false;
  const work = async (): Promise<void> => {
    for (let next = queue.next(); !next.done && !failed; next = queue.next()) {
      await visit(next.value);
      if (performance.now() < sliceEnd) continue;
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  };
  await Promise.all(Array.from({ length: most }, work)).finally(() => (failed = true));
}

export function* chunksOf<T>(values: readonly T[], size: number): Generator<T[]> {
  for (let from = 0; from < values.length; from += size) yield values.slice(from, from + size);
}
