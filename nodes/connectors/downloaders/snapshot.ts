import type { Entry } from './contract.ts';

export interface Snapshot {
  /** The same map as in the last snapshot, if nothing has changed. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** Hybrid torrents, by their other hash. */
  readonly aliases: ReadonlyMap<string, Entry>;
  /** On the steady clock. */
  readonly at: number;
}

/** Finds a torrent by any of its hashes. */
export function findEntry(snapshot: Snapshot | undefined, ids: readonly string[]): Entry | undefined {
  return ids.map((id) => snapshot?.entries.get(id) ?? snapshot?.aliases.get(id)).find(Boolean);
}

function hasSameEntries({ entries }: Snapshot, list: readonly Entry[]): boolean {
  if (entries.size !== list.length) return false;
  let index = 0;
  for (const entry of entries.values()) if (entry !== list[index++]) return false;
  return true;
}

export function snapshotOf(list: readonly Entry[], at: number, last: Snapshot | undefined): Snapshot {
  if (last && hasSameEntries(last, list)) return { ...last, at };
  const entries = new Map<string, Entry>();
  const aliases = new Map<string, Entry>();
  for (const entry of list) {
    entries.set(entry.id, entry);
    if (entry.otherId !== null) aliases.set(entry.otherId, entry);
  }
  return { entries, aliases, at };
}
