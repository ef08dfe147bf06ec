import { setImmediate as nextTurn } from 'node:timers/promises';

const readsFiles = () =>
  process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq|FileHandleCloseReq)/.test(name));

/** Lets everything run that waits for no timer, real file reads included. */
const flush = async () => {
  for (let idleTurns = 0; idleTurns < 4; idleTurns = readsFiles() ? 0 : idleTurns + 1) await nextTurn();
};

export function fakeClock(start = Date.UTC(2026, 5, 1)) {
  let elapsed = 0;
  let wallAtStart = start;
  const timers = new Set();
  return {
    timers,
    now: () => wallAtStart + elapsed,
    steady: () => elapsed,
    after(ms, run) {
      const timer = { at: elapsed + ms, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** Moves the wall clock alone. */
    jump: (ms) => void (wallAtStart += ms),
    /** Lets time pass, running each timer and what it sets off. */
    async advance(ms) {
      const end = elapsed + ms;
      for (;;) {
        await flush();
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!due) break;
        timers.delete(due);
        elapsed = Math.max(elapsed, due.at);
        due.run();
      }
      elapsed = Math.max(elapsed, end);
    },
  };
}
