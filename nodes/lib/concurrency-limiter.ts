import type { Cancel } from './clock.ts';

/** Counts the work under way for each key, and turns away what is over the limit. `Queues` makes work wait instead. */
export class ConcurrencyLimiter {
  readonly most: number;
  readonly #running = new Map<string, number>();

  constructor(most: number) {
    this.most = most;
  }

  hasRoom(key = ''): boolean {
    return (this.#running.get(key) ?? 0) < this.most;
  }

  /** Gives a function to call once when the work has ended, or `undefined` if there is no room. */
  enter(key = ''): Cancel | undefined {
    if (!this.hasRoom(key)) return undefined;
    this.#count(key, 1);
    return () => this.#count(key, -1);
  }

  #count(key: string, change: number): void {
    const running = (this.#running.get(key) ?? 0) + change;
    if (running > 0) this.#running.set(key, running);
    else this.#running.delete(key);
  }
}
