import { outcomeOfError, refused, toAnswer } from '../../core/gate/answers.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { isOwner, splitIdentity } from '../../core/people.ts';
import type { OpenedLink } from '../../core/plans/code-store.ts';
import type { Reviewer } from '../../core/plans/review.ts';
import { recordOf } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';
import type { ApprovalLinkParts } from './approval-mail.ts';
import { gonePage, planPage, type PageAssets, type WebReply } from './approval-page.ts';
import type { PlanState } from './review-api.ts';
import { readLeftOut, type Reviews } from './reviews.ts';

/** Under `httpNodeRoot`. The token follows it. */
export const APPROVAL_PATH = 'steward/approve';

export type LinkHub = ApprovalLinkParts & { reviews: Reviews };

export interface LinkRequest {
  token: string;
  /** What a POST asks for. Nothing else acts, since mail programs and scanners open links by themselves. */
  answer: unknown;
  /** The review screen speaks JSON. A plain form, or a notification's button, gets a page. */
  wantsJson: boolean;
  readBody(): Promise<unknown>;
}

const json = (body: unknown): WebReply => ({
  status: 200,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

/** An owner who has only an email has no identity to call the gate with. */
function reviewerOf({ person }: OpenedLink): Reviewer {
  const [identity] = person.identities;
  return { door: 'web', caller: identity ? { ...splitIdentity(identity), kind: 'person' } : 'flow' };
}

async function act(hub: LinkHub, link: OpenedLink, { token, answer }: LinkRequest, body: Record<string, unknown>) {
  const { approvals, reviews, redaction } = hub;
  const { plan, person } = link;
  const say = (outcome: Outcome) => toAnswer(outcome, person.language, redaction);
  try {
    if (answer === 'approve') return await approvals.decideByToken(token, true, readLeftOut(body.leftOut));
    if (answer === 'deny') return await approvals.decideByToken(token, false);
    if (!isOwner(person) || (answer !== 'keep' && answer !== 'undo'))
      return say(refused('not_allowed', t('review.notFromThisLink')));
    const reviewer = reviewerOf(link);
    return say(await (answer === 'undo' ? reviews.undo(plan, reviewer) : reviews.keep(plan, body.position, reviewer)));
  } catch (error) {
    return say(outcomeOfError(error));
  }
}

/** A notification's button shows no page, and can tell only by the status. */
function wentAsAnswered({ state, outcome }: PlanState, answer: 'approve' | 'deny'): boolean {
  if (!outcome) return state === 'running' && answer === 'approve';
  return answer === 'approve' ? succeeded(outcome.status) : ['denied', 'expired'].includes(outcome.status);
}

/** Shows the plan that a token opens on one of the hubs, or acts on it. */
export async function serveLink(
  hubs: Iterable<LinkHub>,
  request: LinkRequest,
  assets: () => PageAssets,
): Promise<WebReply> {
  const { token, answer, wantsJson } = request;
  const body = wantsJson && answer !== undefined ? recordOf(await request.readBody()) : undefined;
  for (const hub of hubs) {
    const link = hub.approvals.planForToken(token);
    if (!link) continue;
    if (wantsJson) return json(body ? await act(hub, link, request, body) : hub.reviews.stateOf(link.plan));
    const isDecision = answer === 'approve' || answer === 'deny';
    const said = isDecision ? await hub.approvals.decideByToken(token, answer === 'approve') : undefined;
    const plan = hub.reviews.show(hub.plans.find(link.plan.id) ?? link.plan);
    const refusal = plan.state === 'pending' ? said?.summary : undefined;
    const page = planPage({ plan, language: link.person.language, isOwner: isOwner(link.person) }, assets(), refusal);
    return isDecision && !wentAsAnswered(plan, answer) ? { ...page, status: 409 } : page;
  }
  return gonePage();
}
