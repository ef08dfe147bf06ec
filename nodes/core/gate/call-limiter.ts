import { ConcurrencyLimiter } from '../../lib/concurrency-limiter.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { requesterOf, type Plan } from '../plans/plan.ts';

/** Counts each requester's calls under way, so that they cannot pile up without end behind a silent downloader. */
export class CallLimiter {
  readonly #senders = new ConcurrencyLimiter(1000);
  /** A flow's node gets more, since one poll of a feed can hand it thousands of releases. */
  readonly #flows = new ConcurrencyLimiter(10_000);

  async admit<T>(call: Pick<Plan, 'caller' | 'origin'>, work: () => Promise<T>): Promise<T> {
    const limiter = call.caller === 'flow' ? this.#flows : this.#senders;
    const leave = limiter.enter(requesterOf(call));
    if (!leave) throw new Refusal('busy', t('core.tooManyCalls', { most: limiter.most }));
    try {
      return await work();
    } finally {
      leave();
    }
  }
}
