import type { Cancel, Clock } from '../../lib/clock.ts';
import { ConcurrencyLimiter } from '../../lib/concurrency-limiter.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { RecentMap } from '../../lib/recent.ts';

const EACH = { atOnce: 64, burst: 500, perMinute: 3000 };
/**
 * Without an ACL a client can keep changing its name, so all unlisted clients together get this many times one client's
 * limits.
 */
const SHARED_CLIENTS = 4;
const MOST_CLIENTS = 1000;

interface Limits {
  requests: RateLimiter;
  running: ConcurrencyLimiter;
}

/** Limits each client by itself, so that one that floods leaves room for the others. */
export class Throttle {
  readonly #clock: Clock;
  readonly #clients = new RecentMap<string, Limits>(MOST_CLIENTS);
  readonly #unlisted: Limits;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#unlisted = this.#limitsFor(SHARED_CLIENTS);
  }

  /** Gives the function to call when the request is answered, or `undefined` if the client has to slow down. */
  admit(client: string, isListed: boolean): Cancel | undefined {
    const own = this.#clients.get(client) ?? this.#limitsFor(1);
    this.#clients.set(client, own);
    const limits = isListed ? [own] : [own, this.#unlisted];
    if (!limits.every(({ requests, running }) => running.hasRoom() && requests.hasOne())) return undefined;
    for (const { requests } of limits) requests.take();
    const leaves = limits.map(({ running }) => running.enter());
    return () => leaves.forEach((leave) => leave?.());
  }

  #limitsFor(clients: number): Limits {
    return {
      requests: new RateLimiter(this.#clock, clients * EACH.perMinute, clients * EACH.burst),
      running: new ConcurrencyLimiter(clients * EACH.atOnce),
    };
  }
}
