// Ends a stored plan that is in the state `running`, with the rights that its requester has now.
import { t } from '../../locales/text.ts';
import { STANDING_RULE, type Plan } from '../plans/plan.ts';
import type { Plans } from '../plans/plans.ts';
import type { Roles } from '../roles.ts';
import { contextOf, mayUse } from './access.ts';
import { outcomeOfError, refused } from './answers.ts';
import type { Catalogue } from './catalogue.ts';
import type { Outcome } from './outcome.ts';
import type { Context, WriteTool } from './tool.ts';

interface StoredPlanParts {
  roles: Roles;
  catalogue: Catalogue;
  plans: Plans;
}

const RIGHTS_LOST = refused('rights_lost', t('core.rightsLost'));
const INTERRUPTED: Outcome = { status: 'unknown', code: 'interrupted', summary: t('core.interrupted') };

/** `undefined` if the tool is gone, or the requester may no longer use it. */
function authorize(
  plan: Plan,
  { roles, catalogue }: StoredPlanParts,
): { tool: WriteTool; work: unknown; context: Context } | undefined {
  const principal = roles.resolve(plan.caller);
  const tool = catalogue.find(plan.tool);
  if (!principal || !tool || tool.effect === 'read' || !mayUse(principal, tool, catalogue)) return undefined;
  const { id, by = '', leftOut, draft } = plan;
  const work = leftOut ? tool.leaveOut?.(draft.work, new Set(leftOut)) : draft.work;
  const context = { ...contextOf(plan, principal), approved: true, plan: { id, by, isStanding: by === STANDING_RULE } };
  return { tool, work, context };
}

async function settle(plan: Plan, plans: Plans, work: () => Promise<Outcome>): Promise<Outcome> {
  const outcome = await work().catch(outcomeOfError);
  plans.settle(plan.id, outcome);
  return { ...outcome, planId: plan.id };
}

export const runPlan = (plan: Plan, parts: StoredPlanParts): Promise<Outcome> =>
  settle(plan, parts.plans, async () => {
    const allowed = authorize(plan, parts);
    return allowed ? allowed.tool.run(allowed.work, allowed.context) : RIGHTS_LOST;
  });

/** After a crash: asks the tool what happened, and never runs the plan again. */
export const recoverPlan = (plan: Plan, parts: StoredPlanParts): Promise<Outcome> =>
  settle(plan, parts.plans, async () => {
    const allowed = authorize(plan, parts);
    return (await allowed?.tool.recover?.(allowed.work, allowed.context).catch(() => undefined)) ?? INTERRUPTED;
  });
