import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { requesterOf, type Plan } from '../plans/plan.ts';

/** A flow's node gets more, since one poll of a feed can hand it thousands of releases. */
const MOST_AT_ONCE = { sender: 1000, flow: 10_000 };

/** Counts each requester's calls under way, so that they cannot pile up without end behind a silent downloader. */
export class CallLimiter {
  readonly #running = new Map<string, number>();

  async admit<T>(call: Pick<Plan, 'caller' | 'origin'>, work: () => Promise<T>): Promise<T> {
    const requester = requesterOf(call);
    const most = MOST_AT_ONCE[call.caller === 'flow' ? 'flow' : 'sender'];
    const running = this.#running.get(requester) ?? 0;
    if (running >= most) {
      throw new Refusal('busy', t('core.tooManyCalls', { most }));
    }
    this.#running.set(requester, running + 1);
    try {
      return await work();
    } finally {
      const left = (this.#running.get(requester) ?? 1) - 1;
      if (left > 0) this.#running.set(requester, left);
      else this.#running.delete(requester);
    }
  }
}
