/** A map that keeps only the most recently set keys. They are listed oldest first. */
export class RecentMap<K, V> extends Map<K, V> {
  readonly #most: number;
  /** Reused for consecutive evictions, since a new iterator would first skip every deleted key. */
  #oldest: Iterator<K> | undefined;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  override set(key: K, value: V): this {
    this.delete(key);
    super.set(key, value);
    // Dropped when nothing is evicted, since an idle iterator keeps the map's old hash tables in memory.
    this.#oldest = this.size > this.#most ? (this.#oldest ?? this.keys()) : undefined;
    if (this.#oldest) this.delete(this.#oldest.next().value as K);
    return this;
  }
}

/** Caches what `work` gave for the latest `most` keys. */
export function memoize<T>(most: number, work: (key: string) => T): (key: string) => T {
  const known = most === Infinity ? new Map<string, T>() : new RecentMap<string, T>(most);
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as T;
    const made = work(key);
    known.set(key, made);
    return made;
  };
}
