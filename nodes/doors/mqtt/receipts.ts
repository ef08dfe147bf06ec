import * as Type from '@sinclair/typebox';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Journal } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import type { MqttReply } from '../../core/redaction/for-topics.ts';
import { t } from '../../locales/text.ts';

/** Identifies one request of one client. */
export interface RequestRef {
  client: string;
  id: string;
}

export const requestKey = ({ client, id }: RequestRef): string => `${client}/${id}`;

/** The outcome of a request that began, but whose end is not known. */
export const INTERRUPTED: Outcome = { status: 'unknown', code: 'interrupted', summary: t('mqtt.interrupted') };

const Receipt = Type.Object({
  base: Type.String(),
  client: Type.String(),
  id: Type.String(),
  /** A hash of the request, to tell a repeat from an id that is used again. */
  digest: Type.String(),
  /** Absent while it runs, and for good if Node-RED stopped meanwhile. A flow's reply may have any status. */
  reply: Type.Optional(Type.Unsafe<MqttReply>(Type.Object({ status: Type.String(), summary: Type.String() }))),
});
type Receipt = Type.Static<typeof Receipt>;

const MOST_RECEIPTS = 1000;

/** Records each accepted write and sentence in the journal, so that none runs twice. */
export class Receipts {
  readonly #journal: Journal;
  readonly #table: Table<Receipt>;
  readonly #base: string;

  constructor(journal: Journal, base: string) {
    this.#journal = journal;
    this.#table = journal.table('mqttReceipts', Receipt);
    this.#base = base;
  }

  find(ref: RequestRef): Receipt | undefined {
    return this.#table.rows.get(this.#keyOf(ref));
  }

  /** Whether the request has begun. A receipt that cannot be read counts. */
  has(ref: RequestRef): boolean {
    return this.find(ref) !== undefined || this.#table.isUnreadable(this.#keyOf(ref));
  }

  /** The request that made a plan. */
  waitingFor(planId: string): RequestRef | undefined {
    return [...this.#table.rows.values()].find(({ base, reply }) => base === this.#base && reply?.planId === planId);
  }

  /** Call before anything runs. If the disk refuses, so does the gate, for every write except a pause. */
  open({ client, id }: RequestRef, digest: string): void {
    const receipt = { base: this.#base, client, id, digest };
    const surplus = this.#table.rows.size >= MOST_RECEIPTS ? [this.#table.drop(this.#oldestOfBusiest())] : [];
    this.#journal.commitOrDefer(...surplus, this.#table.put(this.#keyOf(receipt), receipt));
  }

  settle(ref: RequestRef, reply: MqttReply): void {
    const receipt = this.find(ref);
    if (receipt) this.#journal.commitOrDefer(this.#table.put(this.#keyOf(ref), { ...receipt, reply }));
  }

  #keyOf({ client, id }: RequestRef): string {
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
