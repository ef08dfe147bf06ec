import { isDeepStrictEqual } from 'node:util';
import * as Type from '@sinclair/typebox';
import { iso, type Clock } from '../../lib/clock.ts';
import { NAMED_TABLES, renamesBetween, type Names, type Renames } from '../../lib/row-ids.ts';
import type { Feature } from '../features/feature.ts';
import type { Change } from '../journal/journal-format.ts';
import type { Journal } from '../journal/journal.ts';
import type { Table, TableDefinition, TableDefinitions } from '../journal/table.ts';
import type { HubSettings } from './settings.ts';

interface RenameParts {
  settings: HubSettings;
  folder: string;
  journal: Journal;
  clock: Clock;
  features: readonly Feature[];
  /** Those of the core and of every feature. */
  tables: TableDefinitions;
}

/** Under `people` and `quotas`: each row's id and name, as they were at the last start. */
const StoredNames = Type.Array(Type.Tuple([Type.String(), Type.String()]));

function renameIn(table: Table<unknown>, definition: TableDefinition, renames: Renames): Change[] {
  const changed = [...table.rows].flatMap(([key, row]) => {
    const after = {
      key: definition.renameKey?.(key, renames) ?? key,
      row: definition.renameRow?.(row, renames) ?? row,
    };
    return isDeepStrictEqual(after, { key, row }) ? [] : [{ ...after, oldKey: key }];
  });
  // Old keys go first, so that two names can be swapped.
  return [
    ...changed.filter(({ key, oldKey }) => key !== oldKey).map(({ oldKey }) => table.drop(oldKey)),
    ...changed.map(({ key, row }) => table.put(key, row)),
  ];
}

function renamesSince(stored: Names, now: Names, stamp: string): Map<string, string> {
  // A row's id is its first name. So for a row that is not stored yet, the id is taken as its old name, unless a
  // stored row has that name.
  const held = new Set(stored.values());
  const unknown = [...now.keys()].filter((id) => !stored.has(id) && !held.has(id));
  const renames = renamesBetween(new Map([...stored, ...unknown.map((id) => [id, id] as const)]), now);
  // Whoever is renamed to the name of a row that has just been removed must not get that row's records as well.
  const taken = new Set(renamesBetween(stored, now).values());
  for (const [id, name] of stored) if (!now.has(id) && taken.has(name)) renames.set(name, `${name} (${stamp})`);
  return renames;
}

/**
 * Carries the records of renamed people and quotas over to their new names, in one transaction. It has to run before
 * anything else reads the journal. The audit is history, and keeps the old names.
 */
export function followRenames({ settings, folder, journal, clock, features, tables }: RenameParts): void {
  const table = journal.table('names', StoredNames);
  const stored = (kind: string): Names => new Map(table.rows.get(kind));
  const taken = new Set(settings.names.people.values());
  const kept = [...stored('people')].filter(([id, name]) => settings.unclearRowIds.includes(id) && !taken.has(name));
  const names = { ...settings.names, people: new Map([...settings.names.people, ...kept]) };
  const changed = NAMED_TABLES.filter((kind) => !isDeepStrictEqual(stored(kind), names[kind]));
  if (changed.length === 0) return;
  const stamp = iso(clock.now()).slice(0, 19).replace('T', ' ').replaceAll(':', '.');
  const renames = {
    people: renamesSince(stored('people'), names.people, stamp),
    quotas: renamesSince(stored('quotas'), names.quotas, stamp),
  };
  journal.commitOrDefer(
    ...changed.map((kind) => table.put(kind, [...names[kind]])),
    ...Object.entries(tables)
      .filter(([, definition]) => 'renameRow' in definition || 'renameKey' in definition)
      .flatMap(([name, definition]) => renameIn(journal.table(name, definition.schema), definition, renames)),
    ...features.flatMap(
      (feature) => feature.onRename?.(renames, { tables: journal.tables(feature.tables ?? {}), folder } as never) ?? [],
    ),
  );
}
