import { iso } from '../../lib/clock.ts';
import { identityOf } from '../../core/people.ts';
import { count, words } from '../../lib/words.ts';
import { refused, waitingFor } from '../../core/gate/answers.ts';
import type { Audit, AuditEntry } from '../../core/audit/audit.ts';
import type { Plans } from '../../core/plans/plans.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { objectSchema, type ReadTool } from '../../core/gate/tool.ts';

export const planStatus = (plans: Plans): ReadTool<{ planId: string }> => ({
  name: 'plan_status',
  description: 'Tells whether a plan of yours is still pending, or how it ended.',
  effect: 'read',
  schema: objectSchema({ planId: { type: 'string', minLength: 1, maxLength: 100 } }, ['planId']),
  async run({ planId }, { principal }) {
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

interface AuditArgs {
  text?: string;
  who?: string;
  tool?: string;
  outcome?: string;
  limit?: number;
}

export async function* searchAudit(
  audit: Audit,
  { text = '', who, tool, outcome }: AuditArgs,
): AsyncGenerator<AuditEntry> {
  const terms = text.toLowerCase().split(/\s+/).filter(Boolean);
  for await (const entry of audit.entries()) {
    if (who !== undefined && entry.who !== who && entry.person !== who) continue;
    if ((tool ?? entry.tool) !== entry.tool || (outcome ?? entry.outcome) !== entry.outcome) continue;
    const whole = terms.length > 0 ? JSON.stringify(Object.values(entry)).toLowerCase() : '';
    if (terms.every((term) => whole.includes(term))) yield entry;
  }
}

export const auditList = (audit: Audit): ReadTool<AuditArgs> => ({
  name: 'audit_list',
  description: 'Lists who asked for what and how it ended, newest first.',
  effect: 'read',
  schema: objectSchema({
    text: { type: 'string', minLength: 1, description: 'Words that must all occur in the record.' },
    who: { type: 'string', minLength: 1, description: "An identity, a person's name, or flow." },
    tool: { type: 'string', minLength: 1 },
    outcome: { type: 'string', minLength: 1, description: 'A status, such as refused.' },
    limit: { type: 'integer', minimum: 1, maximum: 500, description: '20 if left out.' },
  }),
  async run({ limit = 20, ...filter }, { principal }) {
    const data: AuditEntry[] = [];
    for await (const entry of searchAudit(audit, filter)) {
      if (principal.ownOnly && entry.who !== principal.identity) continue;
      if (data.push(entry) >= limit) break;
    }
    return {
      status: 'done',
      summary: words(`Found ${count(data.length, 'audit record')}.`, `找到 ${data.length} 条审计记录。`),
      data,
    };
  },
});
