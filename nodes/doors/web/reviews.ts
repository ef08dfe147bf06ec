import { refused } from '../../core/gate/answers.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import type { Core } from '../../core/hub/core.ts';
import type { Plan } from '../../core/plans/plan.ts';
import { previewOf } from '../../core/plans/prompt.ts';
import type { ReviewActions, Reviewer } from '../../core/plans/review.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import type { PlanState, ShownItem, ShownPlan } from './review-api.ts';

type ReviewParts = Pick<Core, 'gate' | 'roles' | 'redaction' | 'settings' | 'clock'>;

/** Throws a refusal for anything but a list of numbers, since what is passed over would be deleted. */
export function readLeftOut(value: unknown): number[] {
  if (Array.isArray(value) && value.every((each) => typeof each === 'number')) return value;
  throw new Refusal('bad_arguments', t('review.badLeftOut'));
}

/** Serves the review screen, in the sidebar and behind a link. The caller has checked who may look and act. */
export class Reviews {
  /** The names of a node and of its tab. The palette sets it. */
  describeNode: (id: string) => string | undefined = () => undefined;
  readonly #parts: ReviewParts;
  readonly #actions: ReviewActions;

  constructor(parts: ReviewParts, actions: ReviewActions) {
    this.#parts = parts;
    this.#actions = actions;
  }

  stateOf({ id, state, expiresAt, outcome, draft }: Plan): PlanState {
    const { redaction, clock } = this.#parts;
    const undoable = outcome && this.#actions.countUndoable(id);
    return {
      state,
      expiresInMs: expiresAt - clock.now(),
      outcome: outcome && { status: outcome.status, summary: redaction.translations(outcome.summary) },
      undoable: undoable || (outcome && draft.usesBin && succeeded(outcome.status)) ? undoable : undefined,
    };
  }

  show(plan: Plan): ShownPlan {
    const { roles, redaction, settings, gate } = this.#parts;
    const preview = previewOf(plan, roles, redaction);
    const planned = plan.draft.items ?? [];
    const flow = plan.origin && this.describeNode(plan.origin.node);
    return {
      ...preview,
      ...this.stateOf(plan),
      id: plan.id,
      hub: settings.name,
      flow: flow ? redaction.text(flow) : null,
      downloaders: [...new Set(planned.flatMap(({ downloader }) => downloader ?? []))],
      items: preview.items.flatMap((shown, position): ShownItem | [] => {
        const item = planned[position];
        if (!item) return [];
        const { sizeBytes, ratio, progress, files, freedBytes } = item;
        const note = item.note && redaction.translations(item.note);
        return { ...shown, sizeBytes, ratio, progress, files, freedBytes, note, canKeep: this.#actions.canKeep(item) };
      }),
      canLeaveOut: gate.canLeaveOut(plan),
    };
  }

  async keep(plan: Plan, position: unknown, reviewer: Reviewer): Promise<Outcome> {
    const item = typeof position === 'number' ? plan.draft.items?.[position] : undefined;
    if (plan.state !== 'pending') return refused('not_pending', t('approvals.notPending'));
    if (!item || !this.#actions.canKeep(item)) return refused('bad_arguments', t('review.noSuchItem'));
    return { ...(await this.#actions.keep(item, reviewer)), data: undefined };
  }

  async undo(plan: Plan, reviewer: Reviewer): Promise<Outcome> {
    return { ...(await this.#actions.undo(plan.id, reviewer)), data: undefined };
  }
}
