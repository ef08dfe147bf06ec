import type { Clock } from '../../../lib/clock.ts';
import { Fault } from '../../../lib/fault.ts';
import { MINUTE } from '../../../lib/units.ts';

const BAN_RETRY_MS = 5 * MINUTE;

export interface SharedLogin<Ticket> {
  /** The current login. However many callers wait, one attempt is made. */
  ticket(): Promise<Ticket>;
  /** Forgets a login that the daemon no longer takes. Late news of an older one changes nothing. */
  expire(ticket: Ticket): void;
}

/** After `wrong_password` no attempt is ever made again, since a few more earn a ban. After `banned`, one rarely is. */
export function shareLogin<Ticket>(clock: Clock, logIn: () => Promise<Ticket>): SharedLogin<Ticket> {
  let attempt: Promise<Ticket> | undefined;
  let current: Ticket | undefined;
  let barred: { fault: Fault; untilMs: number } | undefined;

  async function attemptLogin(): Promise<Ticket> {
    try {
      current = await logIn();
      return current;
    } catch (fault) {
      attempt = undefined;
      if (fault instanceof Fault && fault.code === 'wrong_password') barred = { fault, untilMs: Infinity };
      if (fault instanceof Fault && fault.code === 'banned') barred = { fault, untilMs: clock.steady() + BAN_RETRY_MS };
      throw fault;
    }
  }

  return {
    ticket() {
      if (barred && clock.steady() < barred.untilMs) return Promise.reject(barred.fault);
      return (attempt ??= attemptLogin());
    },
    expire(ticket) {
      if (ticket === current) attempt = current = undefined;
    },
  };
}
