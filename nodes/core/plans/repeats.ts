import type { Plan } from './plan.ts';

function requestOf({ tool, caller, origin, args, draft: { action, details, items, key, work } }: Plan): string {
  // The work on a list of items also holds their ratios and rates, which change from one call to the next.
  const what = key ?? (items ? [args, items.map(({ id, downloader, files }) => [id, downloader, files])] : work);
  const who = caller === 'flow' ? caller : [caller.channel, caller.id, caller.kind, caller.via];
  return JSON.stringify([tool, who, origin?.node, action, details, what]);
}

/**
 * The pending plan that an agent's new one only repeats. A flow's plans are never repeats, since each has a message of
 * its own that waits for the outcome.
 */
export function planRepeatedBy(plan: Plan, pending: readonly Plan[]): Plan | undefined {
  if (plan.caller === 'flow' || plan.caller.kind !== 'agent') return undefined;
  const request = requestOf(plan);
  return pending.find((other) => other.tool === plan.tool && !other.restored && requestOf(other) === request);
}
