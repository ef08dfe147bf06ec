import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import * as Type from '@sinclair/typebox';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { commitOrDeferAll } from '../../core/journal/bulk.ts';
import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { plain } from '../../lib/plain.ts';
import type { FeedAccess } from './access.ts';
import { withNewKeys } from './address.ts';
import { HUB_LIMITS } from './hub-limits.ts';
import type { FeedParts } from './parts.ts';

export const KeptItem = Type.Object({
  /** Redacted. It names an item whose release cannot be decrypted. */
  title: Type.String(),
  /** The release with its link, in AES-256-GCM: nonce, tag and ciphertext, in base64. */
  sealed: Type.String(),
});
export type KeptItem = Type.Static<typeof KeptItem>;

const MOST_KEPT = 5000;
const CIPHER = 'aes-256-gcm';
const NONCE_END = 12;
const TAG_END = 28;

/**
 * The key comes from the feed's credentials, which Node-RED stores apart from the hub's state. Whoever has them can
 * read the links from the feed itself.
 */
const keyFrom = ({ url, cookie = '' }: FeedAccess, feed: string): Buffer =>
  Buffer.from(hkdfSync('sha256', `${url}\n${cookie}`, feed, 'kept feed items', 32));

/** For an item that outlasts its poll. A description is long, and may keep the feed's whole text in memory. */
export const withoutDescription = (item: FeedItem): FeedItem => ({
  ...item,
  release: { ...item.release, description: null },
});

function seal(key: Buffer, release: Release): string {
  const nonce = randomBytes(NONCE_END);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(release)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64');
}

function unseal(key: Buffer, sealed: string): Release | undefined {
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_END));
    decipher.setAuthTag(bytes.subarray(NONCE_END, TAG_END));
    return JSON.parse(
      Buffer.concat([decipher.update(bytes.subarray(TAG_END)), decipher.final()]).toString(),
    ) as Release;
  } catch {
    return undefined;
  }
}

/** One feed's releases that may have to be sent after the feed has dropped them, encrypted on disk. */
export class KeptItems {
  readonly #parts: FeedParts;
  readonly #feed: string;
  readonly #table: Table<KeptItem>;
  readonly #sizesInHub: () => number[];
  #key: Buffer;
  #opened = new WeakMap<KeptItem, Release | undefined>();

  /** `sizesInHub` gives how many each of the hub's feeds keeps. */
  constructor(parts: FeedParts, feed: string, access: FeedAccess, sizesInHub: () => number[]) {
    this.#sizesInHub = sizesInHub;
    this.#parts = parts;
    this.#feed = feed;
    this.#table = parts.tables.feedKept(feed);
    this.#key = keyFrom(access, feed);
  }

  get rows(): ReadonlyMap<string, Readonly<KeptItem>> {
    return this.#table.rows;
  }

  /** Half of the room is left for what is sure to be needed. */
  get hasRoomForSpares(): boolean {
    return this.rows.size < this.#mostWith(0) / 2;
  }

  /** While the hub's limit is reached, only a feed with less than its even share of it may keep more. */
  #mostWith(uncommitted: number): number {
    const sizes = this.#sizesInHub();
    const isFull = sizes.reduce((sum, size) => sum + size, uncommitted) >= HUB_LIMITS.keptLinks;
    return Math.min(MOST_KEPT, isFull ? HUB_LIMITS.keptLinks / sizes.length : Infinity);
  }

  /** Encrypts anew what was kept under the `previous` credentials, and puts the new passkey into its links. */
  useAccess(access: FeedAccess, previous: FeedAccess = access): void {
    const oldKey = keyFrom(previous, this.#feed);
    this.#key = keyFrom(access, this.#feed);
    this.#opened = new WeakMap();
    if (oldKey.equals(this.#key)) return;
    const changes = [...this.rows].flatMap(([key, { title, sealed }]) => {
      const release = unseal(oldKey, sealed);
      if (!release?.link) return [];
      const link = withNewKeys(release.link, previous.url, access.url);
      return [this.#table.put(key, { title, sealed: seal(this.#key, { ...release, link }) })];
    });
    commitOrDeferAll(this.#parts.journal, changes);
  }

  /** `undefined` also for one that was kept under other credentials. */
  item(key: string): FeedItem | undefined {
    const row = this.rows.get(key);
    if (!row) return undefined;
    if (!this.#opened.has(row)) this.#opened.set(row, unseal(this.#key, row.sealed));
    const release = this.#opened.get(row);
    return release && { key, release };
  }

  /** Nothing, if it is kept already or there is no room. */
  keep(item: FeedItem): Change[] {
    return this.#keepBeside(0, item);
  }

  /** A `keep` for many items whose changes are committed together. */
  keeper(): (item: FeedItem) => Change[] {
    let uncommitted = 0;
    return (item) => {
      const changes = this.#keepBeside(uncommitted, item);
      if (!this.rows.has(item.key)) uncommitted += changes.length;
      return changes;
    };
  }

  drop(key: string): Change[] {
    return this.rows.has(key) ? [this.#table.drop(key)] : [];
  }

  #keepBeside(uncommitted: number, item: FeedItem): Change[] {
    const { key, release } = item;
    const isFull = (): boolean => this.rows.size + uncommitted >= this.#mostWith(uncommitted);
    if (this.rows.has(key) ? this.item(key)?.release.link === release.link : isFull()) return [];
    const title = plain(this.#parts.redaction.text(release.title));
    const bare = withoutDescription(item).release;
    const row = { title, sealed: seal(this.#key, bare) };
    this.#opened.set(row, bare);
    return [this.#table.put(key, row)];
  }
}
