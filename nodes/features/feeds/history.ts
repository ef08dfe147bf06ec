import * as Type from '@sinclair/typebox';
import { shortDigest } from '../../connectors/feeds/keys.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { commitOrDeferAll } from '../../core/journal/bulk.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { Nullable, OneOf } from '../../lib/schema.ts';
import type { FeedParts } from './parts.ts';

/** What became of an item. It holds hashes only: no link, and so no passkey. */
export const ItemRecord = Type.Object({
  state: OneOf('baseline', 'sent', 'adding', 'added', 'refused', 'retry', 'gave_up'),
  /** Identifies the torrent: its infohash, or else a hash of its link. */
  mark: Nullable(Type.String()),
  /** How often it has been sent. */
  tries: Type.Optional(Type.Number()),
  /** Why its add did not happen. */
  code: Type.Optional(Type.String()),
  dueAt: Type.Optional(Type.Number()),
});
export type ItemRecord = Type.Static<typeof ItemRecord>;

/** An item of a feed, as `<feed id>/<item key>`. */
type ItemId = string;

/** Items that a feed no longer lists are kept up to this many, beyond the most that it ever listed. */
const MOST_UNLISTED = 5000;
const MOST_CLAIMS = 50_000;

const markOf = ({ infohash, link }: Release): string | null => infohash ?? (link && shortDigest(link));

/** The items that one feed has seen, and which item of any feed has claimed each torrent. */
export class FeedHistory {
  readonly #journal: JournalWriter;
  readonly #feed: string;
  readonly #items: Table<ItemRecord>;
  readonly #claimedBy: Table<ItemId>;

  constructor({ journal, tables }: FeedParts, feed: string) {
    this.#journal = journal;
    this.#feed = feed;
    this.#items = tables.feedItems(feed);
    this.#claimedBy = tables.brought;
  }

  get records(): ReadonlyMap<string, Readonly<ItemRecord>> {
    return this.#items.rows;
  }

  /** A test for whether an item was seen under another key or in another feed, or has a record that cannot be read. */
  repeatTest(): (item: FeedItem) => boolean {
    const marks = new Set(Array.from(this.records.values(), ({ mark }) => mark));
    return ({ key, release }) => {
      if (this.#items.isUnreadable(key)) return true;
      const mark = markOf(release);
      return mark !== null && (marks.has(mark) || this.#isClaimedByOther(key, [mark]));
    };
  }

  /** Marks the items as seen without sending them. `last` is written after them. */
  takeBaseline(items: readonly FeedItem[], last: Change): void {
    const unseen = items.filter(({ key }) => !this.records.has(key));
    const rows = unseen.map(({ key, release }) => this.#items.put(key, { state: 'baseline', mark: markOf(release) }));
    commitOrDeferAll(this.#journal, [...rows, last]);
  }

  /**
   * Records that the items are about to be sent, and returns them, less those whose torrent another item has claimed.
   * Throws if the disk refuses, and then nothing may be sent.
   */
  commitSending(items: readonly FeedItem[], state: 'sent' | 'adding'): FeedItem[] {
    const changes: Change[] = [];
    const claimed = new Set<string | null>();
    const sending = items.filter(({ key, release }) => {
      const [mark, record] = [markOf(release), this.records.get(key)];
      if (!record && mark !== null && (claimed.has(mark) || this.#isClaimedByOther(key, [mark]))) return false;
      const marks = [release.infohash, release.link && shortDigest(release.link)].filter((each) => each !== null);
      for (const each of marks) claimed.add(each);
      changes.push(this.#items.put(key, { state, mark, tries: (record?.tries ?? 0) + 1 }));
      return changes.push(...this.#claims(key, marks));
    });
    this.#journal.commit(...changes);
    return sending;
  }

  /** Claims a torrent's real hashes for an item. False if another item has claimed one of them. */
  claim(key: string, ids: readonly string[]): boolean {
    if (this.#isClaimedByOther(key, ids)) return false;
    this.#journal.commitOrDefer(...this.#claims(key, ids));
    return true;
  }

  /** Giving up on an item drops its claims, so that another feed may still add the torrent. */
  update(key: string, changed: Pick<ItemRecord, 'state' | 'code' | 'dueAt'>): void {
    const record = this.records.get(key);
    if (!record) return;
    const own = changed.state === 'gave_up' ? [...this.#claimedBy.rows].filter(([, by]) => by === this.#idOf(key)) : [];
    this.#journal.commitOrDefer(
      this.#items.put(key, { mark: record.mark, tries: record.tries ?? 0, ...changed }),
      ...own.map(([mark]) => this.#claimedBy.drop(mark)),
    );
  }

  /** Forgets the oldest, but never an item that is still listed. */
  trim(listed: readonly FeedItem[], mostListed: number): void {
    const excess = this.records.size - mostListed - MOST_UNLISTED;
    const keys = new Set(excess > 0 ? listed.map(({ key }) => key) : []);
    const items = excess > 0 ? [...this.records.keys()].filter((key) => !keys.has(key)).slice(0, excess) : [];
    const { rows } = this.#claimedBy;
    const marks = rows.size > MOST_CLAIMS ? [...rows.keys()].slice(0, rows.size - MOST_CLAIMS) : [];
    commitOrDeferAll(this.#journal, [
      ...items.map((key) => this.#items.drop(key)),
      ...marks.map((mark) => this.#claimedBy.drop(mark)),
    ]);
  }

  #idOf(key: string): ItemId {
    return `${this.#feed}/${key}`;
  }

  #isClaimedByOther(key: string, marks: readonly string[]): boolean {
    return marks.some((mark) => (this.#claimedBy.rows.get(mark) ?? this.#idOf(key)) !== this.#idOf(key));
  }

  #claims(key: string, marks: readonly string[]): Change[] {
    return marks
      .filter((mark) => !this.#claimedBy.rows.has(mark))
      .map((mark) => this.#claimedBy.put(mark, this.#idOf(key)));
  }
}
