import { randomUUID } from 'node:crypto';
import * as Type from '@sinclair/typebox';
import { iso, type Clock } from '../../lib/clock.ts';
import type { Journal } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';
import type { Roles } from '../roles.ts';
import type { Outbox } from './outbox.ts';

export interface UnsentAlert {
  id: string;
  time: string;
  /** Redacted. */
  text: string;
  /** The owner for whom it waits, if there is one. */
  to?: string | undefined;
}

interface UnsentAlertParts {
  journal: Journal;
  clock: Clock;
  roles: Roles;
  outbox: Outbox;
}

const MOST_KEPT = 100;

/** What has not reached an owner: notices that the outbox has failed to deliver, and alerts that had no route at all. */
export class UnsentAlerts {
  readonly #parts: UnsentAlertParts;
  readonly #unrouted: Table<{ text: string; at: number }>;

  constructor(parts: UnsentAlertParts) {
    this.#parts = parts;
    this.#unrouted = parts.journal.table('unroutedAlerts', Type.Object({ text: Type.String(), at: Type.Number() }));
  }

  keep(text: string): void {
    const { journal, clock } = this.#parts;
    const oldest = [...this.#unrouted.rows.keys()].slice(0, 1 - MOST_KEPT);
    journal.commitOrDefer(
      ...oldest.map((id) => this.#unrouted.drop(id)),
      this.#unrouted.put(randomUUID(), { text, at: clock.now() }),
    );
  }

  /** Newest first. */
  all(): UnsentAlert[] {
    const { outbox, roles } = this.#parts;
    const owners = roles.owners().map(({ name }) => name);
    const failed = outbox.failing().filter(([, { route, to }]) => route === 'webhook' || owners.includes(to));
    return [
      ...failed.map(([id, { route, to, text, at }]) => ({ id, at, text, to: route === 'webhook' ? undefined : to })),
      ...[...this.#unrouted.rows].map(([id, alert]) => ({ id, ...alert })),
    ]
      .sort((a, b) => b.at - a.at)
      .map(({ at, ...alert }) => ({ ...alert, time: iso(at) }));
  }

  /** They have been read, and are no longer delivered. */
  dismiss(ids: readonly string[]): void {
    const { journal, outbox } = this.#parts;
    const shown = this.all().flatMap(({ id }) => (ids.includes(id) ? id : []));
    outbox.withdraw(shown);
    journal.commitOrDefer(...shown.filter((id) => this.#unrouted.rows.has(id)).map((id) => this.#unrouted.drop(id)));
  }
}
