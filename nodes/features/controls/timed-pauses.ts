import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { MINUTE } from '../../lib/units.ts';
import { afterPolls, resumeUnasked } from './follow-up.ts';
import type { ControlParts } from './parts.ts';
import { keyOf, rowsOn, type TimedPause } from './tables.ts';

/** A client that did not answer in time may still be working through the request. */
const UNCONFIRMED_MS = MINUTE;

/** `changed` means that somebody has resumed or removed it, and `busy` that the list does not tell yet. */
function stateOf({ tables, clock }: ControlParts, downloader: Downloader, row: TimedPause) {
  const entry = downloader.find([row.id]);
  if (!entry) return downloader.loading.mayStillList(row.id) ? 'busy' : 'changed';
  if (entry.addedAt !== row.addedAt) return 'changed';
  if (tables.checks.rows.has(keyOf(row)) || entry.state === 'checking' || entry.state === 'moving') return 'busy';
  if (entry.state === 'paused') return 'paused';
  return row.askedAt !== undefined && Math.abs(clock.now() - row.askedAt) < UNCONFIRMED_MS ? 'busy' : 'changed';
}

/** Resumes what was paused `for` a time. The gate does not find a torrent that is in the bin. */
export function resumeWhenDue(parts: ControlParts): void {
  const { journal, clock } = parts;
  const table = parts.tables.timedPauses;

  /** Runs at every poll, also while an earlier resume is under way. */
  function review(downloader: Downloader): void {
    const rows = rowsOn(parts, table, downloader, ({ id, addedAt }) => downloader.find([id])?.addedAt === addedAt);
    const changes = rows.flatMap((row) => {
      const state = stateOf(parts, downloader, row);
      if (state === 'changed') return [table.drop(keyOf(row))];
      if (row.dueAt > clock.now()) downloader.pollWithin(row.dueAt - clock.now());
      return state === 'paused' && row.askedAt !== undefined
        ? [table.put(keyOf(row), { ...row, askedAt: undefined })]
        : [];
    });
    journal.commitOrDefer(...changes);
  }

  parts.downloaders.polled.listen(({ downloader, snapshot }) => snapshot && review(downloader));
  afterPolls(parts, async (downloader) => {
    const due = [...table.rows.values()].filter(
      (row) =>
        row.downloader === downloader.name && row.dueAt <= clock.now() && stateOf(parts, downloader, row) === 'paused',
    );
    const again = await resumeUnasked(
      parts,
      downloader,
      due.map(({ id }) => id),
    );
    const settled = due.filter((row) => !again.has(row.id) && table.rows.get(keyOf(row)) === row);
    journal.commitOrDefer(...settled.map((row) => table.drop(keyOf(row))));
    return again.size === 0;
  });
}
