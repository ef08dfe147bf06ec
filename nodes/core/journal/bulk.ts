import type { Change, JournalWriter } from './journal.ts';

const MOST_IN_A_TRANSACTION = 10_000;

/**
 * `commitOrDefer` for more changes than a call can take as arguments. They are made in order, in several transactions.
 */
export function commitOrDeferAll(journal: JournalWriter, changes: readonly Change[]): void {
  for (let at = 0; at < changes.length; at += MOST_IN_A_TRANSACTION)
    journal.commitOrDefer(...changes.slice(at, at + MOST_IN_A_TRANSACTION));
}
