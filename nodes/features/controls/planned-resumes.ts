// Torrents that we have paused and mean to resume: after a time, or after a check.
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Table } from '../../core/journal/table.ts';
import type { ControlParts } from './parts.ts';
import { keyOf } from './tables.ts';

const keyFor = ({ downloader, entry }: ListedTorrent): string => keyOf({ downloader: downloader.name, id: entry.id });

/** One that was added anew is another torrent. */
export function rowFor<Row extends { addedAt: string | null }>(
  table: Table<Row>,
  listed: ListedTorrent,
): Row | undefined {
  const row = table.rows.get(keyFor(listed));
  return row?.addedAt === listed.entry.addedAt ? row : undefined;
}

export const willResume = ({ tables }: ControlParts, listed: ListedTorrent): boolean =>
  rowFor(tables.timedPauses, listed) !== undefined || rowFor(tables.checks, listed)?.resume === true;

/** Never throws, so that a pause works when nothing can be stored. */
export function keepPaused({ journal, tables }: ControlParts, torrents: readonly ListedTorrent[]): void {
  journal.commitOrDefer(
    ...torrents.flatMap((listed) => [
      ...(rowFor(tables.timedPauses, listed) ? [tables.timedPauses.drop(keyFor(listed))] : []),
      ...withoutResumeAfterCheck(tables, listed),
    ]),
  );
}

/** Throws unless it is on disk when this returns. Of two times, the later one holds. */
export function resumeAt(
  { journal, tables, clock }: ControlParts,
  torrents: readonly ListedTorrent[],
  at: number,
): void {
  journal.commit(
    ...torrents.flatMap((listed) => {
      const { downloader, entry } = listed;
      const dueAt = Math.max(at, rowFor(tables.timedPauses, listed)?.dueAt ?? at);
      const row = { downloader: downloader.name, id: entry.id, addedAt: entry.addedAt, dueAt, askedAt: clock.now() };
      return [tables.timedPauses.put(keyOf(row), row), ...withoutResumeAfterCheck(tables, listed)];
    }),
  );
}

function withoutResumeAfterCheck({ checks }: ControlParts['tables'], listed: ListedTorrent) {
  const check = rowFor(checks, listed);
  return check?.resume ? [checks.put(keyOf(check), { ...check, resume: false })] : [];
}
