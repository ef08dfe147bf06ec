import type { Cancel } from './clock.ts';

/** Where an error goes when no caller is waiting for it. It must not throw. */
export type Report = (error: unknown) => void;

/** Listeners for one kind of news. One that throws is reported, and the rest still hear it. */
export class Broadcast<T = void> {
  readonly #listeners = new Set<(news: T) => void>();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  listen(listener: (news: T) => void): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  send(news: T): void {
    for (const listener of this.#listeners) {
      try {
        listener(news);
      } catch (error) {
        this.#report(error);
      }
    }
  }
}
