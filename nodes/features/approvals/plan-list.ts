import type { Needs } from '../../core/features/feature.ts';
import type { Intent } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { identityOf } from '../../core/people.ts';
import { iso } from '../../lib/clock.ts';
import { Arguments } from '../../lib/schema.ts';
import { join, t } from '../../locales/text.ts';
import { MOST_NAMED, sayFailure } from '../torrents/voice/speech.ts';

export const planList = defineReadTool({
  name: 'plan_list',
  description: 'Lists the plans that wait for approval, oldest first. It gives no code, and approves nothing.',
  effect: 'read',
  schema: Arguments({}),
  async run(_args, { principal }, { plans, redaction }: Needs<'plans' | 'redaction'>) {
    const waiting = plans
      .pending()
      .filter(({ caller }) => !principal.ownOnly || (caller !== 'flow' && identityOf(caller) === principal.identity));
    const actions = join(
      waiting.slice(0, MOST_NAMED).map(({ draft }) => draft.action),
      t('common.betweenClauses'),
    );
    return {
      status: 'done',
      summary: t('speech.plansWaiting', { n: waiting.length, actions, isCut: waiting.length > MOST_NAMED }),
      data: waiting.map(({ id, tool, draft, expiresAt }) => ({
        planId: id,
        tool,
        action: redaction.render(draft.action, principal.language),
        expiresAt: iso(expiresAt),
      })),
    };
  },
});

export const approvalsIntent: Intent<unknown> = {
  name: 'approvals',
  async answer(speaker) {
    const outcome = await speaker.call(planList, {});
    return succeeded(outcome.status) ? { status: 'done', summary: outcome.summary } : sayFailure(speaker, outcome);
  },
};
