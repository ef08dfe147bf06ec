import * as Type from '@sinclair/typebox';
import type { Needs } from '../../core/features/feature.ts';
import { refused, waitingFor } from '../../core/gate/answers.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { identityOf } from '../../core/people.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { iso } from '../../lib/clock.ts';
import { Arguments } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';

export const planStatus = defineReadTool({
  name: 'plan_status',
  description: 'Tells whether a plan of yours is still pending, or how it ended.',
  effect: 'read',
  schema: Arguments({ planId: Type.String({ minLength: 1, maxLength: 100 }) }),
  async run({ planId }, { principal }, { plans }: Needs<'plans'>) {
    const plan = plans.find(planId);
    const seesAll = isFlowOrOwner(principal);
    if (!plan || !(seesAll || (plan.caller !== 'flow' && identityOf(plan.caller) === principal.identity))) {
      return refused('unknown_plan', t('approvals.unknownPlan'));
    }
    const { action } = plan.draft;
    const waiting = plan.state === 'running' ? t('approvals.running', { action }) : waitingFor(action);
    const outcome = plan.outcome ?? { status: 'pending', summary: waiting };
    return {
      ...outcome,
      planId,
      data: { planId, tool: plan.tool, status: outcome.status, expiresAt: iso(plan.expiresAt) },
    };
  },
});
