/** At most `maxLength` code points, of which the last is an ellipsis if anything was cut. */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const letters = Array.from(text);
  return letters.length > maxLength ? `${letters.slice(0, maxLength - 1).join('')}…` : text;
}

/** The longest start of a list that fits in `room`. Each item takes its size, and one more for a separator. */
export function firstThatFit<T>(items: readonly T[], room: number, sizeOf: (item: T) => number): T[] {
  let left = room;
  const end = items.findIndex((item) => (left -= sizeOf(item) + 1) < 0);
  return end < 0 ? [...items] : items.slice(0, end);
}

/** Rounds down, so that halving again and again ends in an empty list. */
export const firstHalf = <T>(items: readonly T[]): T[] => items.slice(0, items.length >> 1);
