/**
 * Waits for all the work, and separates the values from the faults. Throws the first fault if there is no value at all.
 */
export async function valuesAndFaults<T>(work: readonly Promise<T>[]): Promise<{ values: T[]; faults: unknown[] }> {
  const results = await Promise.allSettled(work);
  const values = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const faults = results.flatMap((result): unknown[] => (result.status === 'rejected' ? [result.reason] : []));
  if (values.length === 0 && faults.length > 0) throw faults[0];
  return { values, faults };
}
