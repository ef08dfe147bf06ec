import pLimit from 'p-limit';
import { letTimersRun } from './slices.ts';

const oneAtATime = pLimit(1);

/** Loading a large library holds up the event loop, so other work runs before and after each. */
export const loadLibrary = <Library>(load: () => Promise<Library>): Promise<Library> =>
  oneAtATime(() => letTimersRun().then(load).finally(letTimersRun));
