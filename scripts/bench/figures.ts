/** One line of the report. Without `met`, it has no target of its own. */
export interface Figure {
  what: string;
  measured: string;
  met?: boolean;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

export const ms = (value: number): string => `${value.toFixed(Math.abs(value) < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(1)} times`;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes the measurements in turns, so that whatever disturbs the machine hits all alike, and gives each one's median. */
export async function inTurns<Name extends string>(
  { warmUp, rounds }: { warmUp: number; rounds: number },
  ways: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const series = Object.entries<() => Promise<number>>(ways).map(([name, way]) => ({ name, way, all: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round += 1) for (const { way, all } of series) all.push(await way());
  return Object.fromEntries(series.map(({ name, all }) => [name, median(all.slice(warmUp))])) as Record<Name, number>;
}

export const blockFigure = (during: string, blockMs: number): Figure => ({
  what: `Longest event-loop block in ${during}`,
  measured: ms(blockMs),
  met: blockMs < 100,
});
