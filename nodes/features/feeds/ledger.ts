import * as Type from '@sinclair/typebox';
import { shortDigest } from '../../connectors/feeds/keys.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { noteAll } from '../../core/journal/bulk.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { Nullable, OneOf } from '../../lib/schema.ts';
import type { FeedParts } from './parts.ts';

/** What became of an item. It holds hashes only: no link, and so no passkey. */
export const Fate = Type.Object({
  state: OneOf('baseline', 'sent', 'adding', 'added', 'refused', 'retry', 'gave_up'),
  /** Its infohash, or failing that, a hash of its link. */
  mark: Nullable(Type.String()),
  /** How often it has been sent. */
  tries: Type.Optional(Type.Number()),
  /** Why its add did not happen. */
  code: Type.Optional(Type.String()),
  dueAt: Type.Optional(Type.Number()),
});
export type Fate = Type.Static<typeof Fate>;

/** An item of a feed, as `<feed id>/<item key>`. */
type Bringer = string;

/** Items that a feed no longer lists are kept up to this many, beyond the most that it ever listed. */
const MOST_UNLISTED = 5000;
const MOST_BROUGHT = 50_000;

const markOf = ({ infohash, link }: Release): string | null => infohash ?? (link && shortDigest(link));

/** The items that one feed has seen, and the torrents that any feed of the hub has brought. */
export class Ledger {
  readonly #journal: JournalWriter;
  readonly #feed: string;
  readonly #items: Table<Fate>;
  readonly #brought: Table<Bringer>;

  constructor({ journal, tables }: FeedParts, feed: string) {
    this.#journal = journal;
    this.#feed = feed;
    this.#items = tables.feedItems(feed);
    this.#brought = tables.brought;
  }

  get fates(): ReadonlyMap<string, Readonly<Fate>> {
    return this.#items.rows;
  }

  /** A test for whether a new item is one that was seen under another key, or in another feed. */
  repeatTest(): (item: FeedItem) => boolean {
    const marks = new Set(Array.from(this.fates.values(), ({ mark }) => mark));
    return ({ key, release }) => {
      const mark = markOf(release);
      return mark !== null && (marks.has(mark) || this.#broughtByOther(key, [mark]));
    };
  }

  /** Marks the items as seen without sending them. `last` is noted after them. */
  takeBaseline(items: readonly FeedItem[], last: Change): void {
    const unseen = items.filter(({ key }) => !this.fates.has(key));
    const rows = unseen.map(({ key, release }) => this.#items.put(key, { state: 'baseline', mark: markOf(release) }));
    noteAll(this.#journal, [...rows, last]);
  }

  /**
   * Puts on disk that these are about to be sent, and returns them, less any that another item has brought meanwhile.
   * Throws if the disk refuses, and then nothing may be sent.
   */
  commitSending(items: readonly FeedItem[], state: 'sent' | 'adding'): FeedItem[] {
    const changes: Change[] = [];
    const claimed = new Set<string | null>();
    const sending = items.filter(({ key, release }) => {
      const [mark, fate] = [markOf(release), this.fates.get(key)];
      if (!fate && mark !== null && (claimed.has(mark) || this.#broughtByOther(key, [mark]))) return false;
      const marks = [release.infohash, release.link && shortDigest(release.link)].filter((each) => each !== null);
      for (const each of marks) claimed.add(each);
      changes.push(this.#items.put(key, { state, mark, tries: (fate?.tries ?? 0) + 1 }));
      return changes.push(...this.#claims(key, marks));
    });
    this.#journal.commit(...changes);
    return sending;
  }

  /** Claims a torrent's real hashes for an item. False if another item has brought it. */
  claim(key: string, ids: readonly string[]): boolean {
    if (this.#broughtByOther(key, ids)) return false;
    this.#journal.note(...this.#claims(key, ids));
    return true;
  }

  /** An item that is given up on lets go of its torrent, so that another feed may still bring it. */
  record(key: string, changed: Pick<Fate, 'state' | 'code' | 'dueAt'>): void {
    const fate = this.fates.get(key);
    if (!fate) return;
    const own = changed.state === 'gave_up' ? [...this.#brought.rows].filter(([, by]) => by === this.#name(key)) : [];
    this.#journal.note(
      this.#items.put(key, { mark: fate.mark, tries: fate.tries ?? 0, ...changed }),
      ...own.map(([mark]) => this.#brought.drop(mark)),
    );
  }

  /** Forgets the oldest, but never an item that is still listed. */
  trim(listed: readonly FeedItem[], mostListed: number): void {
    const excess = this.fates.size - mostListed - MOST_UNLISTED;
    const keys = new Set(excess > 0 ? listed.map(({ key }) => key) : []);
    const items = excess > 0 ? [...this.fates.keys()].filter((key) => !keys.has(key)).slice(0, excess) : [];
    const { rows } = this.#brought;
    const marks = rows.size > MOST_BROUGHT ? [...rows.keys()].slice(0, rows.size - MOST_BROUGHT) : [];
    noteAll(this.#journal, [
      ...items.map((key) => this.#items.drop(key)),
      ...marks.map((mark) => this.#brought.drop(mark)),
    ]);
  }

  #name(key: string): Bringer {
    return `${this.#feed}/${key}`;
  }

  #broughtByOther(key: string, marks: readonly string[]): boolean {
    return marks.some((mark) => (this.#brought.rows.get(mark) ?? this.#name(key)) !== this.#name(key));
  }

  #claims(key: string, marks: readonly string[]): Change[] {
    return marks
      .filter((mark) => !this.#brought.rows.has(mark))
      .map((mark) => this.#brought.put(mark, this.#name(key)));
  }
}
