import { identityOf, isOwner, type Person, type Sender } from '../people.ts';
import type { Roles } from '../roles.ts';
import type { Plan } from './plan.ts';

/** Owners approve anything. A person also approves their own agent's reversible writes, which their role allows. */
export function mayApprove(person: Person, { caller, effect, restored }: Plan, roles: Roles): boolean {
  if (isOwner(person)) return true;
  if (effect !== 'write' || caller === 'flow' || roles.personOf(caller) !== person) return false;
  // A restored plan can only be approved by code, and a family member is not shown one.
  return !(restored && roles.familyMember(caller));
}

/** Whether a plain yes approves the plan. Not a restored one, since the yes could be meant for its earlier prompt. */
export const takesYes = (plan: Plan): boolean => plan.effect === 'write' && !plan.restored;

/** A person counts as the requester of all that is asked under their identity; an agent or a device only of its own plans. */
export function askedBy({ caller }: Plan, sender: Sender): boolean {
  if (caller === 'flow' || identityOf(caller) !== identityOf(sender)) return false;
  return sender.kind === 'person' || (caller.kind === sender.kind && caller.via === sender.via);
}
