import * as Type from '@sinclair/typebox';
import type { Broadcast } from '../../lib/broadcast.ts';
import { render, type Text } from '../../locales/text.ts';
import type { Journal } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';
import type { News } from '../notices/news.ts';

interface SetupWarningParts {
  journal: Journal;
  alerts: Broadcast<News>;
  log: (text: Text) => void;
}

const keyOf = (warning: Text): string => render(warning, 'en');

/** What is wrong with the way that a running hub is set up, by topic. Each warning is logged once a start. */
export class SetupWarnings {
  readonly #parts: SetupWarningParts;
  readonly #standing = new Map<string, Map<string, Text>>();
  /** What the owner has been told, so that a deploy does not repeat it. */
  readonly #told: Table<string[]>;

  constructor(parts: SetupWarningParts) {
    this.#parts = parts;
    this.#told = parts.journal.table('setupAlerts', Type.Array(Type.String()));
  }

  all(): Text[] {
    return [...this.#standing.values()].flatMap((warnings) => [...warnings.values()]);
  }

  /** Replaces a topic's warnings. */
  show(topic: string, warnings: readonly Text[]): void {
    for (const [, warning] of this.#replace(topic, warnings)) this.#parts.log(warning);
  }

  /** Like `show`, and the owner is alerted once for as long as a warning stands. */
  raise(topic: string, warnings: readonly Text[]): void {
    const { journal, alerts, log } = this.#parts;
    const told = this.#told.rows.get(topic) ?? [];
    for (const [key, summary] of this.#replace(topic, warnings)) {
      if (told.includes(key)) log(summary);
      else alerts.send({ event: 'state', summary });
    }
    const keys = warnings.map(keyOf);
    if (keys.join() === told.join()) return;
    journal.commitOrDefer(keys.length > 0 ? this.#told.put(topic, keys) : this.#told.drop(topic));
  }

  /** For a node that closes. What the owner was told is kept. */
  hide(topic: string): void {
    this.#standing.delete(topic);
  }

  /** Gives those that are new. */
  #replace(topic: string, warnings: readonly Text[]): [key: string, warning: Text][] {
    const before = this.#standing.get(topic);
    const now = new Map(warnings.map((warning) => [keyOf(warning), warning]));
    this.#standing.set(topic, now);
    return [...now].filter(([key]) => !before?.has(key));
  }
}
