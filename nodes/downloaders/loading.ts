import { SECOND } from '../basics/units.ts';
import type { Snapshot } from './snapshot.ts';

/** From this many on, torrents that fail or vanish together have one cause. */
export const MANY = 10;

/** How long the list must stay as it is before a missing torrent counts as gone. */
const QUIET_MS = 30 * SECOND;
/** The same in polls, after a failed poll or when many are missing. */
const QUIET_POLLS = 12;

const isListed = ({ entries, aliases }: Snapshot, id: string): boolean => entries.has(id) || aliases.has(id);

/**
 * Decides whether a client may still be loading its list. That is so for known torrents that are missing after our
 * start or a failed poll, and for many that vanish at once.
 */
export class Loading {
  readonly #pollEveryMs: number;
  readonly #missing = new Set<string>();
  readonly #beingRemoved = new Set<string>();
  /** When the last of them went or came. Unset until the first list after a start or a failed poll. */
  #quietSince: number | undefined;
  #hasFailed = false;

  constructor(pollEveryMs: number) {
    this.#pollEveryMs = pollEveryMs;
  }

  get isUnderWay(): boolean {
    return this.#missing.size > 0;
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
    const doubted = this.#quietSince === undefined || vanished.length >= MANY ? vanished : [];
    const returned = [...missing].filter((id) => isListed(snapshot, id));
    for (const id of returned) missing.delete(id);
    for (const id of doubted) missing.add(id);
    if (this.#quietSince === undefined || returned.length + doubted.length > 0) this.#quietSince = snapshot.at;
    const polls = this.#hasFailed || missing.size >= MANY ? QUIET_POLLS : 0;
    if (snapshot.at - this.#quietSince >= Math.max(QUIET_MS, polls * this.#pollEveryMs)) missing.clear();
    this.#hasFailed &&= missing.size > 0;
  }
}
