import { randomBytes } from 'node:crypto';
import { sleep } from '../../lib/clock.ts';
import type { Sender } from '../../core/people.ts';
import type { Change, Table } from '../../core/journal/journal.ts';
import type { Household, Saying } from './settings.ts';

/** Something to tell a family member that answers no message of theirs, such as "it is ready". */
export interface Notice extends Saying {
  node: string;
  downloader: string;
  sender: Sender;
  door?: string | undefined;
}

/** Long enough for a message to pass through the nodes after ours. */
const HANDOVER_MS = 30;

/** Stored with the step that causes it, and dropped only after it was sent: a crash can repeat one, but not lose it. */
export class Notices {
  readonly #household: Household;
  readonly #table: Table<Notice>;
  readonly #sending = new Set<string>();

  constructor(household: Household) {
    this.#household = household;
    this.#table = household.journal.table('familyNotices');
  }

  post({ node, downloader, sender, door }: Omit<Notice, keyof Saying>, { phrase, work }: Saying): Change {
    return this.#table.put(`n-${randomBytes(6).toString('hex')}`, { node, downloader, sender, door, phrase, work });
  }

  async flush(isOwn: (notice: Notice) => boolean, send: (notice: Notice) => void, closing: AbortSignal): Promise<void> {
    const { journal, clock } = this.#household;
    const due = [...this.#table.rows].filter(([key, notice]) => !this.#sending.has(key) && isOwn(notice));
    if (due.length === 0 || closing.aborted) return;
    for (const [key, notice] of due) {
      this.#sending.add(key);
      send(notice);
    }
    await sleep(clock, HANDOVER_MS, closing);
    if (!closing.aborted) journal.note(...due.map(([key]) => this.#table.drop(key)));
    for (const [key] of due) this.#sending.delete(key);
  }
}
