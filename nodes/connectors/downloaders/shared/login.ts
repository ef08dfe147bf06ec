import type { Clock } from '../../../lib/clock.ts';
import { Fault } from '../../../lib/fault.ts';
import { MINUTE } from '../../../lib/units.ts';

const BAN_RETRY_MS = 5 * MINUTE;

export interface SharedLogin<Login> {
  /** The current login. However many callers wait, one attempt is made. */
  get(): Promise<Login>;
  /** Forgets a login that the daemon no longer takes. Does nothing if it has already been replaced. */
  expire(login: Login): void;
}

/** After `wrong_password` no attempt is ever made again, since more would get us banned. After `banned`, attempts pause. */
export function shareLogin<Login>(clock: Clock, logIn: () => Promise<Login>): SharedLogin<Login> {
  let attempt: Promise<Login> | undefined;
  let current: Login | undefined;
  let blocked: { fault: Fault; untilMs: number } | undefined;

  async function attemptLogin(): Promise<Login> {
    try {
      current = await logIn();
      return current;
    } catch (fault) {
      attempt = undefined;
      if (fault instanceof Fault && fault.code === 'wrong_password') blocked = { fault, untilMs: Infinity };
      if (fault instanceof Fault && fault.code === 'banned')
        blocked = { fault, untilMs: clock.steady() + BAN_RETRY_MS };
      throw fault;
    }
  }

  return {
    get() {
      if (blocked && clock.steady() < blocked.untilMs) return Promise.reject(blocked.fault);
      return (attempt ??= attemptLogin());
    },
    expire(login) {
      if (login === current) attempt = current = undefined;
    },
  };
}
