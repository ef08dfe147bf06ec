import type * as Type from '@sinclair/typebox';
import type { Renames } from '../../lib/row-ids.ts';
import type { Change } from './journal-format.ts';

/** Rows are replaced, never changed in place. `put` and `drop` only describe a change, for the journal to apply. */
export interface Table<Row> {
  readonly rows: ReadonlyMap<string, Readonly<Row>>;
  /** The row under this key failed its check, and is not in `rows`. Ask wherever "no row" would mean "safe". */
  isUnreadable(key: string): boolean;
  put(key: string, value: Row): Change;
  drop(key: string): Change;
}

export interface TableDefinition<Row = unknown, IsSplit extends boolean = boolean> {
  /** Stored rows are checked against it when the table is opened. */
  schema: Type.TSchema;
  /** There is one table for each downloader, feed or the like, stored as `<name>/<part>`. */
  isSplit: IsSplit;
  /** The parts of a row that may be secret. When a row loses one, the file is rewritten without it. */
  secretsOf?(row: Row): unknown[];
  /** For rows that hold the name of a person or a quota: the row after a rename. */
  renameRow?(row: Row, renames: Renames): Row;
  /** The same for keys. */
  renameKey?(key: string, renames: Renames): string;
}

export type TableDefinitions = Readonly<Record<string, TableDefinition>>;

export type Tables<Definitions> = {
  [Name in keyof Definitions]: Definitions[Name] extends TableDefinition<infer Row, infer IsSplit>
    ? IsSplit extends true
      ? (part: string) => Table<Row>
      : Table<Row>
    : never;
};

export const defineTable = <Schema extends Type.TSchema>(
  schema: Schema,
  options: Omit<TableDefinition<Type.Static<Schema>>, 'schema' | 'isSplit'> = {},
): TableDefinition<Type.Static<Schema>, false> => ({ ...options, schema, isSplit: false });

export const defineSplitTable = <Schema extends Type.TSchema>(
  schema: Schema,
): TableDefinition<Type.Static<Schema>, true> => ({ schema, isSplit: true });

/** For a key of the form `<prefix><name>`: that key after a rename. */
export const withNameRenamed = (key: string, prefix: string, renames: ReadonlyMap<string, string>): string =>
  key.startsWith(prefix) ? prefix + (renames.get(key.slice(prefix.length)) ?? key.slice(prefix.length)) : key;
