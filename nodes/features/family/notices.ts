import { randomBytes } from 'node:crypto';
import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { sleep } from '../../lib/clock.ts';
import type { FamilyParts } from './parts.ts';
import type { FamilyMessage } from './settings.ts';
import type { FamilyNotice } from './tables.ts';

/** Long enough for a message to pass through the nodes after ours. */
const HANDOVER_MS = 30;

/** Stored with the step that causes it, and dropped only after it was sent: a crash can repeat one, but not lose it. */
export class Notices {
  readonly #parts: FamilyParts;
  readonly #table: Table<FamilyNotice>;
  readonly #sending = new Set<string>();

  constructor(parts: FamilyParts) {
    this.#parts = parts;
    this.#table = parts.tables.familyNotices;
  }

  /** Returns the change that stores a notice. `flush` sends it once that is committed. */
  put(
    { node, downloader, sender, door }: Omit<FamilyNotice, keyof FamilyMessage>,
    { phrase, work }: FamilyMessage,
  ): Change {
    return this.#table.put(`n-${randomBytes(6).toString('hex')}`, { node, downloader, sender, door, phrase, work });
  }

  async flush(
    isOwn: (notice: FamilyNotice) => boolean,
    send: (notice: FamilyNotice) => void,
    closing: AbortSignal,
  ): Promise<void> {
    const { journal, clock } = this.#parts;
    const due = [...this.#table.rows].filter(([key, notice]) => !this.#sending.has(key) && isOwn(notice));
    if (due.length === 0 || closing.aborted) return;
    for (const [key, notice] of due) {
      this.#sending.add(key);
      send(notice);
    }
    await sleep(clock, HANDOVER_MS, closing);
    if (!closing.aborted) journal.commitOrDefer(...due.map(([key]) => this.#table.drop(key)));
    for (const [key] of due) this.#sending.delete(key);
  }
}
