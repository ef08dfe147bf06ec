import * as Type from '@sinclair/typebox';
import { dayOf, type Clock } from '../../lib/clock.ts';
import type { Change, Journal } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';

const Tally = Type.Object({ day: Type.String(), used: Type.Number() });
type Tally = Type.Static<typeof Tally>;

/** Counts what each node's standing rule removes in a day, without asking. */
export class StandingRules {
  readonly #table: Table<Tally>;
  readonly #clock: Clock;

  constructor({ journal, clock }: { journal: Journal; clock: Clock }) {
    this.#table = journal.table('standing', Tally);
    this.#clock = clock;
  }

  /** A clock that jumps back does not start a new day. */
  tally(node: string): Tally {
    const today = dayOf(this.#clock.now());
    const last = this.#table.rows.get(node);
    return last && last.day >= today ? last : { day: today, used: 0 };
  }

  /** The change that takes so many from today's cap, or `undefined` if they do not fit. */
  spend(node: string, entries: number, dailyCap: number): Change | undefined {
    const { day, used } = this.tally(node);
    return used + entries <= dailyCap ? this.#table.put(node, { day, used: used + entries }) : undefined;
  }
}
