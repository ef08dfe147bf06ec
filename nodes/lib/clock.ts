export type Cancel = () => void;

/** Passed in wherever time matters, so that tests can move it. */
export interface Clock {
  /** Wall time in milliseconds. It can jump either way. */
  now(): number;
  /** Milliseconds on a clock that only runs forwards. */
  steady(): number;
  after(ms: number, run: () => void): Cancel;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(ms, run) {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (left: number): void => {
      timer =
        left > LONGEST_TIMER_MS
          ? setTimeout(() => wait(left - LONGEST_TIMER_MS), LONGEST_TIMER_MS)
          : setTimeout(run, left);
    };
    wait(ms);
    return () => clearTimeout(timer);
  },
};

/** Resolves after `ms`, or as soon as the signal aborts. It never rejects. */
export function sleep(clock: Clock, ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const wake = (): void => {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.after(ms, wake);
    signal?.addEventListener('abort', wake);
  });
}

export const iso = (ms: number): string => new Date(ms).toISOString();

/** In UTC, as 2026-01-31. */
export const dayOf = (ms: number): string => iso(ms).slice(0, 10);

/** Keeps track of work in progress, so that closing can wait for it. */
export class InFlight {
  readonly #work = new Set<Promise<unknown>>();

  track<T>(work: Promise<T>): Promise<T> {
    const forget = (): void => void this.#work.delete(work);
    this.#work.add(work);
    work.then(forget, forget);
    return work;
  }

  /** Waits for all tracked work to settle, but no longer than `ms`. */
  async drain(clock: Clock, ms: number): Promise<void> {
    if (this.#work.size === 0) return;
    const ended = new AbortController();
    await Promise.race([Promise.allSettled(this.#work), sleep(clock, ms, ended.signal)]);
    ended.abort();
  }
}
