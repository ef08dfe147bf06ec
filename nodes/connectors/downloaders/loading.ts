import { MINUTE, SECOND } from '../../lib/units.ts';
import type { Snapshot } from './snapshot.ts';

/** This many torrents or more that fail or vanish together are assumed to have one cause. */
export const MANY_TORRENTS = 10;

/** How long the list must stay as it is before a missing torrent counts as gone. */
const QUIET_MS = 30 * SECOND;
/** When loading is likely, the wait is this many polls, but between `QUIET_MS` and `LONGEST_QUIET_MS`. */
const QUIET_POLLS = 12;
const LONGEST_QUIET_MS = 2 * MINUTE;
/** When loading is unlikely, erasures and moves wait only this long. */
const SHORT_QUIET_MS = 10 * SECOND;

const isListed = ({ entries, aliases }: Snapshot, id: string): boolean => entries.has(id) || aliases.has(id);

/**
 * Decides whether a client may still be loading its list. That is so for known torrents that are missing after our
 * start or a failed poll, and for many that vanish at once.
 */
export class Loading {
  readonly #pollEveryMs: number;
  readonly #missing = new Set<string>();
  readonly #beingRemoved = new Set<string>();
  /** When a missing torrent last vanished or returned. Unset until the first list after a start or a failed poll. */
  #quietSince: number | undefined;
  #quietMs = 0;
  #hasFailed = false;

  constructor(pollEveryMs: number) {
    this.#pollEveryMs = pollEveryMs;
  }

  /** A few torrents that are missing at our start were more likely removed while we were not running. */
  get isLikely(): boolean {
    return this.#missing.size >= (this.#hasFailed ? 1 : MANY_TORRENTS);
  }

  /** Whether a write that needs every torrent's files should wait. */
  get isUnderWay(): boolean {
    return this.isLikely || (this.#missing.size > 0 && this.#quietMs < SHORT_QUIET_MS);
  }

  /** Whether a torrent that the last list lacks may only be not yet loaded. */
  mayStillList(id: string): boolean {
    return this.#missing.has(id);
  }

  isBeingRemoved(id: string): boolean {
    return this.#beingRemoved.has(id);
  }

  /** Before the first list: torrents that the client had when we last ran. */
  expect(ids: Iterable<string>): void {
    for (const id of ids) this.#missing.add(id);
  }

  /** Torrents that vanish while we remove them are gone for certain. */
  async whileRemoving<T>(ids: readonly string[], remove: () => Promise<T>): Promise<T> {
    for (const id of ids) this.#beingRemoved.add(id);
    try {
      return await remove();
    } finally {
      for (const id of ids) this.#beingRemoved.delete(id);
    }
  }

  pollFailed(): void {
    this.#quietSince = undefined;
    this.#hasFailed = true;
  }

  listed(snapshot: Snapshot, previous: Snapshot | undefined): void {
    const missing = this.#missing;
    const before = previous?.entries === snapshot.entries ? [] : [...(previous?.entries.keys() ?? [])];
    const vanished = before.filter((id) => !isListed(snapshot, id) && !this.#beingRemoved.has(id));
    const doubted = this.#quietSince === undefined || vanished.length >= MANY_TORRENTS ? vanished : [];
    const returned = [...missing].filter((id) => isListed(snapshot, id));
    for (const id of returned) missing.delete(id);
    for (const id of doubted) missing.add(id);
    if (this.#quietSince === undefined || returned.length + doubted.length > 0) this.#quietSince = snapshot.at;
    this.#quietMs = snapshot.at - this.#quietSince;
    const pollsMs = this.isLikely ? Math.min(QUIET_POLLS * this.#pollEveryMs, LONGEST_QUIET_MS) : 0;
    if (this.#quietMs >= Math.max(QUIET_MS, pollsMs)) missing.clear();
    this.#hasFailed &&= missing.size > 0;
  }
}
