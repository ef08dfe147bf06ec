/** What all the feeds of a hub may hold together. Past a limit, the feeds that hold most give way first. */
export const HUB_LIMITS = {
  /** Of the items that are kept in memory for `feed_explain` and `feed_take`. */
  listingBytes: 32e6,
  /** A feed still remembers as many as it ever listed. */
  records: 150_000,
  keptLinks: 20_000,
  /** Those among them whose items are settled. */
  settledLinks: 10_000,
  downloadsAtOnce: 32,
};

/** The most that one of these may be, so that their sum is within the limit. `Infinity` if it already is. */
export function fairShare(sizes: readonly number[], limit: number): number {
  let left = limit;
  for (const [n, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - n));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}
