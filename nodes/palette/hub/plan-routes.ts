import type { NodeAPI } from 'node-red';
import { toAnswer } from '../../core/gate/answers.ts';
import type { Plan } from '../../core/plans/plan.ts';
import type { Reviewer } from '../../core/plans/review.ts';
import type { ShownPlan } from '../../doors/web/review-api.ts';
import { readLeftOut } from '../../doors/web/reviews.ts';
import type { Hub } from '../../hub.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { adminRoute, type AdminRequest } from '../kit/admin.ts';
import { PLANS_ROUTE } from '../kit/editor-api.ts';

const EDITOR: Reviewer = { door: 'editor', caller: 'flow' };

/** Whoever may read flows sees the plans. Whoever may deploy could rewire the gate anyway, and so may approve. */
export function servePlans(RED: NodeAPI, hubs: ReadonlyMap<string, Hub>): void {
  adminRoute(RED, 'get', PLANS_ROUTE, 'read', (): ShownPlan[] =>
    [...hubs.values()].flatMap(({ plans, reviews }) => plans.pending().map((plan) => reviews.show(plan))),
  );

  const find = ({ params }: AdminRequest): [Hub, Plan] | undefined => {
    for (const hub of hubs.values()) {
      const plan = hub.plans.find(String(params.id));
      if (plan) return [hub, plan];
    }
    return undefined;
  };

  adminRoute(RED, 'post', `${PLANS_ROUTE}/:id`, 'write', (request) => {
    const { approve, leftOut = [] } = request.input;
    if (typeof approve !== 'boolean') throw new Refusal('bad_arguments', t('nodes.badApprove'));
    const [hub, plan] = find(request) ?? [];
    return (
      plan && hub?.approvals.decideInEditor(plan.id, request.user, approve, request.language, readLeftOut(leftOut))
    );
  });

  const planRoute = (
    method: 'get' | 'post',
    ending: string,
    answer: (hub: Hub, plan: Plan, request: AdminRequest) => unknown,
  ): void =>
    adminRoute(RED, method, `${PLANS_ROUTE}/:id${ending}`, method === 'get' ? 'read' : 'write', (request) => {
      const found = find(request);
      return found && answer(...found, request);
    });

  planRoute('get', '', ({ reviews }, plan) => reviews.stateOf(plan));

  planRoute('post', '/keep', async ({ reviews, redaction }, plan, { input, language }) =>
    toAnswer(await reviews.keep(plan, input.position, EDITOR), language, redaction),
  );

  planRoute('post', '/undo', async ({ reviews, redaction }, plan, { language }) =>
    toAnswer(await reviews.undo(plan, EDITOR), language, redaction),
  );
}
