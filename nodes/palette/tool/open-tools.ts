import type { Hub } from '../../core/hub/hub.ts';
import type { Runs } from '../../features/custom-tools/runs.ts';

/** The tool nodes that are running, so that a tool-return anywhere can find the call that `msg._call` names. */
export const openTools = new Set<{ hub: Hub; runs: Runs }>();
