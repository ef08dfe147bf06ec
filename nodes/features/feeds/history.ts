import { shortDigest } from '../../connectors/feeds/keys.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { commitOrDeferAll } from '../../core/journal/bulk.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import type { FeedAccess } from './access.ts';
import { fairShare, HUB_LIMITS } from './hub-limits.ts';
import { KeptItems } from './kept.ts';
import type { FeedParts } from './parts.ts';
import { failuresOf, isOwed, isTooBig, type ItemRecord } from './record.ts';

/** An item of a feed, as `<feed id>/<item key>`. */
export type ItemId = string;

/** An item that is about to be sent. */
export interface Sending {
  item: FeedItem;
  /** It does not count towards giving up. */
  isFree?: boolean;
  isAskedFor?: boolean;
  /** To be committed with its record. */
  changes?: Change[];
}

/** Items that a feed no longer lists are kept up to this many, beyond the most that it ever listed. */
const MOST_UNLISTED = 5000;
const MOST_CLAIMS = 50_000;
/** The links of this many items that are too big are kept, and of as many others that are settled. */
const MOST_SETTLED_LINKS = 500;
const INFOHASH_LENGTH = 40;

const markOf = ({ infohash, link }: Release): string | null => infohash ?? (link && shortDigest(link));
const nameOf = ({ title }: Release): string => shortDigest(title).slice(0, 10);

export const splitId = (id: ItemId): [feed: string, key: string] => [
  id.slice(0, id.lastIndexOf('/')),
  id.slice(id.lastIndexOf('/') + 1),
];

/** The same for every torrent that one item of a feed has stood for. */
export const withoutVersion = (id: ItemId): ItemId => id.replace(/~\w+$/, '');

/** The items that one feed has seen, and which item of any feed has claimed each torrent. */
export class FeedHistory {
  readonly kept: KeptItems;
  /** The feed's name, as last deployed. */
  name = '';
  readonly #journal: JournalWriter;
  readonly #feed: string;
  readonly #items: Table<ItemRecord>;
  readonly #claimedBy: Table<ItemId>;
  readonly #allOfHub: () => FeedHistory[];

  constructor(parts: FeedParts, feed: string, access: FeedAccess, allOfHub: () => FeedHistory[]) {
    this.#allOfHub = allOfHub;
    this.#journal = parts.journal;
    this.#feed = feed;
    this.#items = parts.tables.feedItems(feed);
    this.#claimedBy = parts.tables.brought;
    this.kept = new KeptItems(parts, feed, access, () => allOfHub().map(({ kept }) => kept.rows.size));
  }

  get records(): ReadonlyMap<string, Readonly<ItemRecord>> {
    return this.#items.rows;
  }

  idOf(key: string): ItemId {
    return `${this.#feed}/${key}`;
  }

  /**
   * The items under the keys of their records. One that now stands for another torrent gets a key of its own. After a
   * change of passkey, which may be part of every key, the records are found by title if none is found by key.
   */
  identify(items: readonly FeedItem[], hasNewPasskey = false): FeedItem[] {
    const { records } = this;
    const aliases = new Map<string, string>();
    for (const [key, { listedAs }] of records) if (listedAs !== undefined) aliases.set(listedAs, key);
    const byTitle = hasNewPasskey && !items.some(({ key }) => records.has(key) || aliases.has(key));
    const named = new Map(byTitle ? Array.from(records, ([key, { name }]) => [name, withoutVersion(key)]) : []);
    return items.map((item) => {
      const { release } = item;
      const other = records.has(item.key)
        ? undefined
        : (aliases.get(item.key) ?? (byTitle && named.get(nameOf(release))));
      const key = other || item.key;
      const record = records.get(key);
      const isOther =
        release.infohash !== null && record?.mark?.length === INFOHASH_LENGTH && record.mark !== release.infohash;
      const version = isOther ? `${key}~${release.infohash?.slice(0, 12)}` : key;
      const own = isOwed(record) && !records.has(version) ? key : version;
      return own === item.key ? item : { ...item, key: own };
    });
  }

  /** Records what lets `listed` be known under another passkey, and told from a later torrent. `identified` is what `identify` made of them. */
  noteKeys(listed: readonly FeedItem[], identified: readonly FeedItem[]): void {
    const changes = identified.flatMap((item, n) => {
      const key = withoutVersion(item.key);
      const record = this.records.get(key);
      const listedAs = listed[n]?.key === key ? record?.listedAs : listed[n]?.key;
      if (!record) return [];
      const mark = record.mark?.length === INFOHASH_LENGTH ? record.mark : (item.release.infohash ?? record.mark);
      if (record.name !== undefined && record.listedAs === listedAs && record.mark === mark) return [];
      return [this.#items.put(key, { ...record, mark, name: nameOf(item.release), listedAs })];
    });
    commitOrDeferAll(this.#journal, changes);
  }

  /** A test for whether an item was seen under another key or in another feed, or has a record that cannot be read. */
  repeatTest(): (item: FeedItem) => boolean {
    const marks = new Set(Array.from(this.records.values(), ({ mark }) => mark));
    return ({ key, release, isHashFromGuid }) => {
      if (this.#items.isUnreadable(key)) return true;
      // An item whose infohash is in its guid was known to release 0.1.0 by its link alone.
      const own = [markOf(release), isHashFromGuid ? markOf({ ...release, infohash: null }) : null];
      const isNew = !this.records.has(key);
      return own.some((mark) => mark !== null && ((isNew && marks.has(mark)) || this.#isClaimedByOther(key, [mark])));
    };
  }

  /** Marks the items as seen without sending them. `last` is written after them. */
  takeBaseline(items: readonly FeedItem[], last: Change): void {
    const rows = items
      .filter(({ key }) => !this.records.has(key))
      .map(({ key, release }) =>
        this.#items.put(key, { state: 'baseline', mark: markOf(release), name: nameOf(release) }),
      );
    commitOrDeferAll(this.#journal, [...rows, last]);
  }

  /** Keeps items for later, each with the setting that holds it back. */
  hold(items: readonly { item: FeedItem; code: string }[], now: number): void {
    const keep = this.kept.keeper();
    const changes = items.flatMap(({ item, code }) => {
      const record = this.records.get(item.key);
      const since = Math.min(record?.since ?? now, now);
      const isHeld = record?.state === 'held' && record.code === code && record.since === since;
      const link = this.kept.item(item.key) || (code === 'once' && !this.kept.hasRoomForSpares) ? [] : keep(item);
      if (isHeld) return link;
      const { release } = item;
      const held = { mark: markOf(release), name: nameOf(release), ...record, state: 'held' as const, code, since };
      return [...link, this.#items.put(item.key, held)];
    });
    commitOrDeferAll(this.#journal, changes);
  }

  /**
   * Records that the items are about to be sent, and returns them, less those whose torrent another item has claimed.
   * Throws if the disk refuses, and then nothing may be sent.
   */
  commitSending(all: readonly Sending[], state: 'sent' | 'adding', now: number): Sending[] {
    const changes: Change[] = [];
    const claimed = new Set<string | null>();
    const keep = this.kept.keeper();
    const sending = all.filter(({ item, isFree, isAskedFor, changes: more = [] }) => {
      const { key, release } = item;
      const [mark, record] = [markOf(release), this.records.get(key)];
      const isNew = !isAskedFor && (record?.tries ?? 0) === 0;
      if (isNew && mark !== null && (claimed.has(mark) || this.#isClaimedByOther(key, [mark]))) return false;
      const marks = [release.infohash, release.link && shortDigest(release.link)].filter((each) => each !== null);
      for (const each of marks) claimed.add(each);
      const tries = (record?.tries ?? 0) + 1;
      const failures = (record && !isAskedFor ? failuresOf(record) : 0) + (isFree ? 0 : 1);
      const since = record?.since ?? now;
      const sent = { state, mark, name: nameOf(release), since, tries, freeTries: tries - failures };
      changes.push(
        this.#items.put(key, { ...(record && lasting(record)), ...sent, ...(isAskedFor && { isAskedFor }) }),
      );
      if (state === 'adding') changes.push(...keep(item));
      return changes.push(...this.#claims(key, marks), ...more);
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
  update(key: string, changed: Pick<ItemRecord, 'state'> & Partial<ItemRecord>, ...more: Change[]): void {
    const record = this.records.get(key);
    if (!record) return;
    const freed = changed.state === 'gave_up' ? this.#dropClaims([key]) : [];
    this.#journal.commitOrDefer(this.#items.put(key, { ...lasting(record), ...changed }), ...freed, ...more);
  }

  markTold(keys: readonly string[]): void {
    const changes = keys.flatMap((key) => {
      const record = this.records.get(key);
      return record ? [this.#items.put(key, { ...record, isUntold: false })] : [];
    });
    commitOrDeferAll(this.#journal, changes);
  }

  /** From now on they are judged as if they had never been listed. */
  forget(keys: readonly string[]): void {
    if (keys.length === 0) return;
    const rows = keys.flatMap((key) => [this.#items.drop(key), ...this.kept.drop(key)]);
    commitOrDeferAll(this.#journal, [...this.#dropClaims(keys), ...rows]);
  }

  /** Forgets the oldest, but never an item that is still listed or owed. */
  trim(listed: readonly FeedItem[], mostListed: number): void {
    const { records } = this;
    const share = fairShare(
      this.#allOfHub().map((each) => each.records.size),
      HUB_LIMITS.records,
    );
    const excess = records.size - Math.min(mostListed + MOST_UNLISTED, Math.max(mostListed, share));
    const keys = new Set(excess > 0 ? listed.map(({ key }) => withoutVersion(key)) : []);
    const mayGo = (key: string): boolean => !keys.has(withoutVersion(key)) && !isOwed(records.get(key));
    const items = firstKeys(records, excess, mayGo);
    const { rows } = this.#claimedBy;
    const marks = firstKeys(rows, rows.size - MOST_CLAIMS);
    commitOrDeferAll(this.#journal, [
      ...items.flatMap((key) => [this.#items.drop(key), ...this.kept.drop(key)]),
      ...marks.map((mark) => this.#claimedBy.drop(mark)),
    ]);
  }

  /** Forgets the oldest links of items that are settled. */
  trimLinks(): void {
    const { records, kept } = this;
    const keeping = this.#allOfHub().filter((each) => each.kept.rows.size > 0).length;
    const most = Math.min(MOST_SETTLED_LINKS, Math.ceil(HUB_LIMITS.settledLinks / 2 / keeping));
    const settled = [...kept.rows.keys()].filter((key) => !isOwed(records.get(key)));
    const links = [true, false].flatMap((tooBig) =>
      settled.filter((key) => isTooBig(records.get(key)) === tooBig).slice(0, -most),
    );
    commitOrDeferAll(
      this.#journal,
      links.flatMap((key) => kept.drop(key)),
    );
  }

  #isClaimedByOther(key: string, marks: readonly string[]): boolean {
    return marks.some((mark) => (this.#claimedBy.rows.get(mark) ?? this.idOf(key)) !== this.idOf(key));
  }

  #claims(key: string, marks: readonly string[]): Change[] {
    return marks
      .filter((mark) => !this.#claimedBy.rows.has(mark))
      .map((mark) => this.#claimedBy.put(mark, this.idOf(key)));
  }

  #dropClaims(keys: readonly string[]): Change[] {
    const ids = new Set(keys.map((key) => this.idOf(key)));
    return [...this.#claimedBy.rows].flatMap(([mark, by]) => (ids.has(by) ? [this.#claimedBy.drop(mark)] : []));
  }
}

function firstKeys(rows: ReadonlyMap<string, unknown>, most: number, test = (_key: string) => true): string[] {
  const keys: string[] = [];
  for (const key of rows.keys()) {
    if (keys.length >= most) break;
    if (test(key)) keys.push(key);
  }
  return keys;
}

/** A record without what describes only its present state. */
function lasting({ code: _code, needs: _needs, isUntold: _isUntold, ...record }: ItemRecord): ItemRecord {
  return record;
}
