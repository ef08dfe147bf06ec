import type { Call } from '../gate/gate.ts';
import type { Outcome } from '../gate/outcome.ts';
import type { PlanItem } from './draft.ts';

export type Reviewer = Pick<Call, 'door' | 'caller'>;

/** What a feature lets an owner do while reviewing a plan. */
export interface ReviewActions {
  canKeep(item: PlanItem): boolean;
  /** Protects an item from this deletion and all later ones. */
  keep(item: PlanItem, reviewer: Reviewer): Promise<Outcome>;
  /** How many of a plan's items can still be restored. */
  countUndoable(planId: string): number;
  undo(planId: string, reviewer: Reviewer): Promise<Outcome>;
}
