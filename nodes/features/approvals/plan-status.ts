import * as Type from '@sinclair/typebox';
import type { Needs } from '../../core/features/feature.ts';
import { refused, waitingFor } from '../../core/gate/answers.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { identityOf } from '../../core/people.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { iso } from '../../lib/clock.ts';
import { Arguments } from '../../lib/schema.ts';
import { words } from '../../lib/words.ts';

export const planStatus = defineReadTool({
  name: 'plan_status',
  description: 'Tells whether a plan of yours is still pending, or how it ended.',
  effect: 'read',
  schema: Arguments({ planId: Type.String({ minLength: 1, maxLength: 100 }) }),
  async run({ planId }, { principal }, { plans }: Needs<'plans'>) {
    const plan = plans.find(planId);
    const seesAll = isFlowOrOwner(principal);
    if (!plan || !(seesAll || (plan.caller !== 'flow' && identityOf(plan.caller) === principal.identity))) {
      return refused('unknown_plan', 'There is no such plan of yours.', '没有找到你的这个计划。');
    }
    const { en, zh } = plan.draft.action;
    const waiting =
      plan.state === 'running'
        ? words(`Approved and running: ${en}.`, `已批准，正在执行：${zh}。`)
        : waitingFor(plan.draft.action);
    const outcome = plan.outcome ?? { status: 'pending', summary: waiting };
    return {
      ...outcome,
      planId,
      data: { planId, tool: plan.tool, status: outcome.status, expiresAt: iso(plan.expiresAt) },
    };
  },
});
