import * as Type from '@sinclair/typebox';
import type { Release } from '../../../connectors/release.ts';
import { commitOrDeferAll } from '../../../core/journal/bulk.ts';
import type { Change } from '../../../core/journal/journal.ts';
import type { Table } from '../../../core/journal/table.ts';
import { plain } from '../../../lib/plain.ts';
import { splitId, type ItemId } from '../history.ts';
import type { FeedParts } from '../parts.ts';
import { isOwed } from '../record.ts';
import { Part } from './part.ts';

/** An episode, pack or film that a feed has taken. It is stored under the item's id. */
export const TakenPart = Type.Object({
  part: Part,
  /** Redacted. */
  title: Type.String(),
});
export type TakenPart = Type.Static<typeof TakenPart>;

export type TakenSoFar = Pick<TakenParts, 'rows' | 'mayFail'>;

const MOST_TAKEN = 20_000;

/** The episodes and films that the hub's feeds have taken. */
export class TakenParts {
  readonly #parts: FeedParts;
  readonly #table: Table<TakenPart>;

  constructor(parts: FeedParts) {
    this.#parts = parts;
    this.#table = parts.tables.feedParts;
  }

  get rows(): ReadonlyMap<ItemId, Readonly<TakenPart>> {
    return this.#table.rows;
  }

  take(id: ItemId, { title }: Release, part: Part | undefined): Change[] {
    if (!part || this.rows.has(id)) return [];
    const { redaction } = this.#parts;
    const names = part.names.map((name) => redaction.text(name));
    const row = { part: { ...part, names }, title: plain(redaction.text(title), 200) };
    return [this.#table.put(id, row)];
  }

  /** Whether it has yet to be added, or to finish downloading. */
  mayFail(id: ItemId): boolean {
    const { feedItems, feedDownloads } = this.#parts.tables;
    const [feed, key] = splitId(id);
    return feedDownloads.rows.has(id) || isOwed(feedItems(feed).rows.get(key));
  }

  /** Lets another release of it be taken. */
  free(id: ItemId): Change[] {
    return this.rows.has(id) ? [this.#table.drop(id)] : [];
  }

  /** Frees what a feed that is stopped or gone was still to add. If it comes back, its item is judged anew. */
  freeAbandoned(runningFeeds: ReadonlySet<string>): void {
    const { journal, tables } = this.#parts;
    const abandoned = [...this.rows.keys()].filter((id) => {
      const [feed, key] = splitId(id);
      return !runningFeeds.has(feed) && isOwed(tables.feedItems(feed).rows.get(key));
    });
    commitOrDeferAll(
      journal,
      abandoned.flatMap((id) => this.free(id)),
    );
  }

  trim(): void {
    if (this.rows.size <= MOST_TAKEN) return;
    const oldest = [...this.rows.keys()].slice(0, -MOST_TAKEN);
    commitOrDeferAll(
      this.#parts.journal,
      oldest.map((id) => this.#table.drop(id)),
    );
  }
}
