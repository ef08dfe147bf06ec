import type { Cancel } from './clock.ts';

/** Where an error goes when no caller is waiting for it. It must not throw. */
export type Report = (error: unknown) => void;

/** Listeners for one kind of event. One that throws is reported, and the rest are still called. */
export class Broadcast<T = void> {
  readonly #listeners = new Set<(event: T) => void>();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  listen(listener: (event: T) => void): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  send(event: T): void {
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch (error) {
        this.#report(error);
      }
    }
  }
}
