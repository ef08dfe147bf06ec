/** A map that keeps only the keys set most lately. They are listed oldest first. */
export class RecentMap<K, V> extends Map<K, V> {
  readonly #most: number;
  /** Kept through a run of evictions, since a new iterator first steps over every key that has been deleted. */
  #oldest: Iterator<K> | undefined;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  override set(key: K, value: V): this {
    this.delete(key);
    super.set(key, value);
    // Dropped after the run, since an idle iterator keeps the map's outgrown tables alive.
    this.#oldest = this.size > this.#most ? (this.#oldest ?? this.keys()) : undefined;
    if (this.#oldest) this.delete(this.#oldest.next().value as K);
    return this;
  }
}

/** Caches what `work` gave for the latest `most` keys. */
export function memoize<T>(most: number, work: (key: string) => T): (key: string) => T {
  const known = most === Infinity ? new Map<string, T>() : new RecentMap<string, T>(most);
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as T;
  };
}
