import { chunksOf } from '../../lib/slices.ts';
import type { Change, JournalWriter } from './journal.ts';

const MOST_IN_A_TRANSACTION = 10_000;

/**
 * `commitOrDefer` for more changes than a call can take as arguments. They are made in order, in several transactions.
 */
export function commitOrDeferAll(journal: JournalWriter, changes: readonly Change[]): void {
  for (const chunk of chunksOf(changes, MOST_IN_A_TRANSACTION)) journal.commitOrDefer(...chunk);
}
