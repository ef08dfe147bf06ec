// For what runs on the process's own timers: HTTP calls, and the nodes of a loaded flow.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { until } from '../../support/node-red.js';

/** Until the test ends, or calls `vi.useRealTimers`, time passes only through `vi.advanceTimersByTime`. */
export function stopTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Checks that what `start` begins has no `result` until `ms` after `isWaiting`, and resolves with the one it has then. */
export async function resultAfter(ms, { start, isWaiting, result }) {
  stopTime();
  start();
  await until(() => {
    vi.advanceTimersByTime(0);
    return isWaiting();
  });
  vi.advanceTimersByTime(ms - 1);
  for (let turn = 0; turn < 100; turn += 1) await nextTurn();
  expect(result()).toBeUndefined();
  vi.advanceTimersByTime(1);
  const ended = await until(result);
  vi.useRealTimers();
  return ended;
}

/** Stops only the clock that rates are counted on. Gives the function that moves it. */
export function stopSteadyClock() {
  let now = Math.ceil(performance.now());
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return (ms) => void (now += ms);
}
