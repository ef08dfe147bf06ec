import type { Plan } from '../plans/plan.ts';
import type { Principal } from '../roles.ts';
import type { Catalogue } from './catalogue.ts';
import type { Context, Tool } from './tool.ts';

/**
 * No role lists an internal tool. It is allowed to whoever may use the tool in its `needs`, or to all if it has none.
 */
export function mayUse(principal: Principal, tool: Tool, catalogue: Catalogue): boolean {
  if (!tool.internal) return principal.may(tool);
  const { needs } = tool.internal;
  const needed = needs === undefined ? undefined : catalogue.find(needs.name);
  return needs === undefined || (needed !== undefined && principal.may(needed));
}

export function contextOf(call: Pick<Plan, 'door' | 'caller' | 'origin'>, principal: Principal): Context {
  return {
    within: [],
    choices: [],
    hasStandingRule: false,
    approved: false,
    caller: call.caller,
    principal,
    trusted: call.door === 'flow' && principal.kind !== 'agent',
    origin: call.origin?.node,
  };
}
