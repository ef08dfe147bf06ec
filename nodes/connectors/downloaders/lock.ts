import { InFlight, type Clock } from '../../lib/clock.ts';

/** How long an add lets earlier ones go first. One that hashes files can take minutes. */
const ORDER_TIMEOUT_MS = 700;

/**
 * Orders one downloader's writes. Adds share it; a deletion, move or resume has it alone, so that no space is allocated
 * between a check and the write that rests on it.
 */
export class DownloaderLock {
  #exclusive: Promise<unknown> = Promise.resolve();
  readonly #shared = new Set<Promise<unknown>>();
  readonly #preparing = new InFlight();

  /** Settles as `preparation` does, but after earlier ones, so that adds get space in the order in which they came. */
  inOrder<T>(preparation: Promise<T>, clock: Clock): Promise<T> {
    const earlier = this.#preparing.drain(clock, ORDER_TIMEOUT_MS);
    return this.#preparing.track(preparation.finally(() => earlier));
  }

  shared<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#exclusive.then(work);
    const leave = (): void => void this.#shared.delete(result);
    this.#shared.add(result);
    result.then(leave, leave);
    return result;
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.allSettled([this.#exclusive, ...this.#shared]).then(work);
    this.#exclusive = result.catch(() => undefined);
    return result;
  }
}
