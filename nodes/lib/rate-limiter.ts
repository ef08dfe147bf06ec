import type { Clock } from './clock.ts';
import { MINUTE, SECOND } from './units.ts';

/** A token bucket. It gains `perMinute` tokens a minute, evenly, and holds at most `burst`. */
export class RateLimiter {
  readonly #clock: Clock;
  readonly #perMinute: number;
  readonly #burst: number;
  #left: number;
  #at: number;

  constructor(clock: Clock, perMinute: number, burst = perMinute) {
    this.#clock = clock;
    this.#perMinute = perMinute;
    this.#burst = burst;
    this.#left = burst;
    this.#at = clock.steady();
  }

  /** How long until one more is allowed, at most. */
  get waitSeconds(): number {
    return Math.ceil(MINUTE / this.#perMinute / SECOND);
  }

  hasOne(): boolean {
    const now = this.#clock.steady();
    this.#left = Math.min(this.#burst, this.#left + ((now - this.#at) / MINUTE) * this.#perMinute);
    this.#at = now;
    return this.#left >= 1;
  }

  take(): boolean {
    if (!this.hasOne()) return false;
    this.#left -= 1;
    return true;
  }
}
