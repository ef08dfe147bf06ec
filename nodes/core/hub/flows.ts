import { Broadcast, type Report } from '../../lib/broadcast.ts';
import type { Cancel, Clock } from '../../lib/clock.ts';

/**
 * Whether Node-RED's flows are running. It builds nodes one by one, and drops a message sent to one that it has not
 * built yet, so whatever sends a message by itself waits for this.
 */
export class Flows {
  /** Sent after each deploy. */
  readonly started: Broadcast;
  readonly #clock: Clock;
  readonly #report: Report;
  /** What waits, with the timer that is about to run it. */
  readonly #waiting = new Map<() => void, Cancel | undefined>();
  #areStarted = false;

  constructor(parts: { clock: Clock; report: Report }) {
    this.#clock = parts.clock;
    this.#report = parts.report;
    this.started = new Broadcast(parts.report);
  }

  get areStarted(): boolean {
    return this.#areStarted;
  }

  /** A deploy has begun, or the hub is closing. */
  markStopping(): void {
    this.#areStarted = false;
    for (const cancel of this.#waiting.values()) cancel?.();
  }

  /** Every node has been built, or the deploy has failed and will build none. */
  markStarted(): void {
    if (this.#areStarted) return;
    this.#areStarted = true;
    for (const task of this.#waiting.keys()) this.#schedule(task);
    this.started.send();
  }

  /** Runs once the flows have started, and never within this call. What it throws is reported. */
  whenStarted(run: () => void): Cancel {
    const task = (): void => {
      this.#waiting.delete(task);
      try {
        run();
      } catch (error) {
        this.#report(error);
      }
    };
    this.#waiting.set(task, undefined);
    if (this.#areStarted) this.#schedule(task);
    return () => {
      this.#waiting.get(task)?.();
      this.#waiting.delete(task);
    };
  }

  /** Resolves when the flows have started, or as soon as the signal aborts. */
  untilStarted(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (this.#areStarted || signal.aborted) return resolve();
      const end = (): void => {
        cancel();
        signal.removeEventListener('abort', end);
        resolve();
      };
      const cancel = this.whenStarted(end);
      signal.addEventListener('abort', end);
    });
  }

  #schedule(task: () => void): void {
    this.#waiting.set(task, this.#clock.after(0, task));
  }
}
