import { isDeepStrictEqual } from 'node:util';
import type { Broadcast, Report } from '../../../lib/broadcast.ts';
import { sleep, WIRING_MS, type Clock } from '../../../lib/clock.ts';
import { NAMED_TABLES, renamesBetween, type Names } from '../../../lib/row-ids.ts';
import type { Journal } from '../../journal/journal.ts';
import type { News } from '../../../features/workshop.ts';
import type { HubSettings } from '../settings.ts';
import { moveAgentFolders, planFolderMoves } from './agent-folders.ts';
import { renameRecords } from './records.ts';
import { reportUnmatched } from './unmatched.ts';

interface RenameParts {
  settings: HubSettings;
  folder: string;
  journal: Journal;
  alerts: Broadcast<News>;
  clock: Clock;
  closing: AbortSignal;
  report: Report;
}

function renamesSince(stored: Names, now: Names, stamp: string): Map<string, string> {
  // A row that is not stored yet has its first name for an id, unless another row has had that name since.
  const held = new Set(stored.values());
  const unknown = [...now.keys()].filter((id) => !stored.has(id) && !held.has(id));
  const renames = renamesBetween(new Map([...stored, ...unknown.map((id) => [id, id] as const)]), now);
  // Whoever is renamed to the name of a row that has just been removed must not get that row's records as well.
  const taken = new Set(renamesBetween(stored, now).values());
  for (const [id, name] of stored) if (!now.has(id) && taken.has(name)) renames.set(name, `${name} (${stamp})`);
  return renames;
}

/**
 * Carries the records of renamed people and quotas over to their new names, in one transaction, and reports those that
 * match no name. It has to run before anything else reads the journal.
 */
export function followRenames(parts: RenameParts): void {
  const { settings, folder, journal, alerts, clock, closing, report } = parts;
  const table = journal.table<[id: string, name: string][]>('names');
  const stored = (kind: string): Names => new Map(table.rows.get(kind));
  const changed = NAMED_TABLES.filter((kind) => !isDeepStrictEqual(stored(kind), settings.names[kind]));
  if (changed.length > 0) {
    const stamp = new Date(clock.now()).toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.');
    const renames = {
      people: renamesSince(stored('people'), settings.names.people, stamp),
      quotas: renamesSince(stored('quotas'), settings.names.quotas, stamp),
    };
    journal.note(
      ...changed.map((kind) => table.put(kind, [...settings.names[kind]])),
      ...renameRecords(journal, renames),
      ...planFolderMoves(journal, folder, renames.people),
    );
  }
  const trouble = moveAgentFolders(journal, folder);
  // By then the chat nodes that reach the owner have started.
  sleep(clock, WIRING_MS, closing)
    .then(() => {
      if (closing.aborted || journal.trouble) return;
      if (trouble) alerts.send({ event: 'state', summary: trouble });
      else reportUnmatched(parts);
    })
    .catch(report);
}
