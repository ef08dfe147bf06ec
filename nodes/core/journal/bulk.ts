import type { Change, JournalWriter } from './journal.ts';

const MOST_IN_A_TRANSACTION = 10_000;

/** Notes any number of changes, in order. A call takes only so many arguments. */
export function noteAll(journal: JournalWriter, changes: readonly Change[]): void {
  for (let at = 0; at < changes.length; at += MOST_IN_A_TRANSACTION)
    journal.note(...changes.slice(at, at + MOST_IN_A_TRANSACTION));
}
