import * as Type from '@sinclair/typebox';
import { StoredAnswer } from '../../core/gate/outcome.ts';
import type { Journal } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Reply } from './fit.ts';

/** One request of one client. */
export interface Asked {
  client: string;
  id: string;
}

const Receipt = Type.Object({
  base: Type.String(),
  client: Type.String(),
  id: Type.String(),
  /** Of what was asked, to tell a repeat from an id that is used again. */
  digest: Type.String(),
  /** Absent while it runs, and for good if Node-RED stopped meanwhile. */
  reply: Type.Optional(Type.Unsafe<Reply>(StoredAnswer)),
});
type Receipt = Type.Static<typeof Receipt>;

const MOST_RECEIPTS = 1000;

/** The writes and sentences that were taken on, in the journal, so that none runs twice. */
export class Receipts {
  readonly #journal: Journal;
  readonly #table: Table<Receipt>;
  readonly #base: string;

  constructor(journal: Journal, base: string) {
    this.#journal = journal;
    this.#table = journal.table('mqttReceipts', Receipt);
    this.#base = base;
  }

  find(asked: Asked): Receipt | undefined {
    return this.#table.rows.get(this.#keyOf(asked));
  }

  /** The request that made a plan. */
  waitingFor(planId: string): Asked | undefined {
    return [...this.#table.rows.values()].find(({ base, reply }) => base === this.#base && reply?.planId === planId);
  }

  /** Call before anything runs. If the disk refuses, so does the gate, for every write except a pause. */
  open({ client, id }: Asked, digest: string): void {
    const receipt = { base: this.#base, client, id, digest };
    const surplus = this.#table.rows.size >= MOST_RECEIPTS ? [this.#table.drop(this.#oldestOfBusiest())] : [];
    this.#journal.note(...surplus, this.#table.put(this.#keyOf(receipt), receipt));
  }

  settle(asked: Asked, reply: Reply): void {
    const receipt = this.find(asked);
    if (receipt) this.#journal.note(this.#table.put(this.#keyOf(asked), { ...receipt, reply }));
  }

  #keyOf({ client, id }: Asked): string {
    return `${this.#base}/${client}/${id}`;
  }

  /** A busy client pushes out only its own receipts. */
  #oldestOfBusiest(): string {
    const keys = new Map<string, string[]>();
    for (const [key, { client }] of this.#table.rows) {
      const own = keys.get(client) ?? [];
      keys.set(client, own);
      own.push(key);
    }
    return [...keys.values()].reduce((most, own) => (own.length > most.length ? own : most))[0] ?? '';
  }
}
