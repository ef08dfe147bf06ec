import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';

/** A table's rows with changes on top that are kept in memory, and take effect without a commit. */
export class DraftTable<Row> implements Table<Row> {
  readonly #beneath: ReadonlyMap<string, Row>;
  readonly #changes = new Map<string, Row | undefined>();

  constructor(beneath: ReadonlyMap<string, Row> = new Map()) {
    this.#beneath = beneath;
  }

  get rows(): ReadonlyMap<string, Row> {
    const merged = [...new Map([...this.#beneath, ...this.#changes])];
    return new Map(merged.flatMap(([key, row]) => (row === undefined ? [] : [[key, row]])));
  }

  isUnreadable(): boolean {
    return false;
  }

  put(key: string, value: Row | undefined): Change {
    this.#changes.set(key, value);
    return ['draft', key, value];
  }

  drop(key: string): Change {
    return this.put(key, undefined);
  }
}
