import type { Runs } from '../../features/custom-tools/runs.ts';
import type { Hub } from '../../hub.ts';

/** The tool nodes that are running, so that a tool-return anywhere can find the call that `msg._call` names. */
export const openTools = new Set<{ hub: Hub; runs: Runs }>();
