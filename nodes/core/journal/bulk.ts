import type { Change, JournalWriter } from './journal.ts';

const MOST_IN_A_TRANSACTION = 10_000;

/** For any number of changes, which are made in order. One call takes only so many arguments. */
export function commitOrDeferAll(journal: JournalWriter, changes: readonly Change[]): void {
  for (let at = 0; at < changes.length; at += MOST_IN_A_TRANSACTION)
    journal.commitOrDefer(...changes.slice(at, at + MOST_IN_A_TRANSACTION));
}
