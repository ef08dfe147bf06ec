import { isRecord } from './json.ts';
import { textSetting } from './settings.ts';

// Records and other nodes refer to a hub's people and quotas by name. A row's id is what shows that a name has changed.

export const NAMED_TABLES = ['people', 'quotas'] as const;
export type NamedTable = (typeof NAMED_TABLES)[number];

/** Each row's name, by its id. */
export type Names = ReadonlyMap<string, string>;

/** New names by old ones. They apply all at once, so that two names can be swapped. */
export type Renames = Record<NamedTable, ReadonlyMap<string, string>>;

/** A row with no `rowId`, as 0.1.0 saved it or as it is written by hand, has its name for an id. */
export function withRowIds<Row extends Record<string, unknown>>(rows: readonly Row[]): (Row & { rowId: string })[] {
  const taken = new Set(rows.map((row) => textSetting(row.rowId)));
  return rows.map((row) => {
    const saved = textSetting(row.rowId);
    if (saved !== undefined) return { ...row, rowId: saved };
    let rowId = textSetting(row.name) ?? '';
    while (taken.has(rowId)) rowId += '+';
    taken.add(rowId);
    return { ...row, rowId };
  });
}

export const namesOf = (rows: readonly Record<string, unknown>[]): Names =>
  new Map(withRowIds(rows).map(({ rowId, name }) => [rowId, textSetting(name) ?? '']));

export function renamesBetween(before: Names, after: Names): Map<string, string> {
  const renames = new Map<string, string>();
  for (const [id, from] of before) {
    const to = after.get(id);
    if (to !== undefined && to !== from) renames.set(from, to);
  }
  return renames;
}

/** The new name, if the value is an old one. */
export const renamed = <T>(value: T, renames: ReadonlyMap<string, string>): T | string =>
  renames.get(textSetting(value) ?? '') ?? value;

/** Conditions with their `owner` renamed, which they match in any case. */
export function withOwnerRenamed(where: unknown, renames: Renames): unknown {
  if (!isRecord(where)) return where;
  const { owner, anyOf, not } = where;
  const inner = (group: unknown): unknown => withOwnerRenamed(group, renames);
  const lower = new Map([...renames.people].map(([from, to]) => [from.toLowerCase(), to]));
  const follow = (name: unknown): unknown => lower.get(textSetting(name)?.toLowerCase() ?? '') ?? name;
  return {
    ...where,
    ...(owner !== undefined && { owner: Array.isArray(owner) ? owner.map(follow) : follow(owner) }),
    ...(Array.isArray(anyOf) && { anyOf: anyOf.map(inner) }),
    ...(not !== undefined && { not: inner(not) }),
  };
}
