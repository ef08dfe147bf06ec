export interface BackOff {
  firstMs: number;
  mostMs?: number;
  /** By how much each wait is longer than the one before. It doubles unless given. */
  factor?: number;
}

/** The length of the next wait. With no earlier waits it is `firstMs`. */
export const backOffMs = (earlierWaits: number, { firstMs, mostMs = Infinity, factor = 2 }: BackOff): number =>
  Math.min(firstMs * factor ** earlierWaits, mostMs);
