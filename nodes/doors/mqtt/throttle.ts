import type { Cancel, Clock } from '../../lib/clock.ts';
import { RecentMap } from '../../lib/recent.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';

const EACH = { atOnce: 64, burst: 500, perMinute: 3000 };
/** Without an ACL a client can keep changing its name, so all unlisted ones share this many clients' worth. */
const SHARED_CLIENTS = 4;
const MOST_CLIENTS = 1000;

interface Share {
  requests: RateLimiter;
  /** How many more may run at once. */
  free: number;
}

/** Limits each client by itself, so that one that floods leaves room for the others. */
export class Throttle {
  readonly #clock: Clock;
  readonly #clients = new RecentMap<string, Share>(MOST_CLIENTS);
  readonly #unlisted: Share;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#unlisted = this.#whole(SHARED_CLIENTS);
  }

  /** Gives the function to call when the request is answered, or `undefined` if the client has to slow down. */
  admit(client: string, isListed: boolean): Cancel | undefined {
    const own = this.#clients.get(client) ?? this.#whole(1);
    this.#clients.set(client, own);
    const shares = isListed ? [own] : [own, this.#unlisted];
    if (!shares.every(({ requests, free }) => free > 0 && requests.hasOne())) return undefined;
    for (const share of shares) {
      share.requests.take();
      share.free -= 1;
    }
    return () => shares.forEach((share) => (share.free += 1));
  }

  #whole(clients: number): Share {
    return {
      requests: new RateLimiter(this.#clock, clients * EACH.perMinute, clients * EACH.burst),
      free: clients * EACH.atOnce,
    };
  }
}
