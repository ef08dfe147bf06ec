import * as Type from '@sinclair/typebox';
import { dayOf, type Clock } from '../../lib/clock.ts';
import type { Change, Journal } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';

const Tally = Type.Object({ day: Type.String(), used: Type.Number() });
type Tally = Type.Static<typeof Tally>;

/** A standing rule lets a node remove so many torrents a day without approval. This counts them for each node. */
export class StandingRules {
  readonly #table: Table<Tally>;
  readonly #clock: Clock;

  constructor({ journal, clock }: { journal: Journal; clock: Clock }) {
    this.#table = journal.table('standing', Tally);
    this.#clock = clock;
  }

  /** A clock that jumps back does not start a new day. A tally that cannot be read leaves nothing to spend. */
  tally(node: string): Tally {
    const today = dayOf(this.#clock.now());
    if (this.#table.isUnreadable(node)) return { day: today, used: Infinity };
    const last = this.#table.rows.get(node);
    return last && last.day >= today ? last : { day: today, used: 0 };
  }

  /** The journal change that counts `entries` against today's cap, or `undefined` if they would exceed it. */
  spend(node: string, entries: number, dailyCap: number): Change | undefined {
    const { day, used } = this.tally(node);
    return used + entries <= dailyCap ? this.#table.put(node, { day, used: used + entries }) : undefined;
  }
}
