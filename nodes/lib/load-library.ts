import pLimit from 'p-limit';
import { letTimersRun } from './slices.ts';

const oneAtATime = pLimit(1);

/** Loads a large library at the first call. That holds up the event loop, so other work runs before and after each. */
export function onFirstUse<Library>(load: () => Promise<Library>): () => Promise<Library> {
  let loaded: Promise<Library> | undefined;
  return () => (loaded ??= oneAtATime(() => letTimersRun().then(load).finally(letTimersRun)));
}
