// What the review screen and the server agree on. Nothing here holds a code, path or link.
import type { Status } from '../../core/gate/outcome.ts';
import type { PlanItem } from '../../core/plans/draft.ts';
import type { Preview } from '../../core/plans/prompt.ts';
import type { Language, Text } from '../../locales/text.ts';

export type ShownItem = Preview['items'][number] &
  Pick<PlanItem, 'sizeBytes' | 'ratio' | 'progress' | 'files' | 'freedBytes' | 'note'> & { canKeep: boolean };

/** What changes while a plan is on the screen. */
export interface PlanState {
  state: 'pending' | 'running' | 'settled';
  /** A duration and not a time, since the browser's clock may differ. */
  expiresInMs: number;
  outcome?: { status: Status; summary: Text } | undefined;
  /** How many of its items the bin still holds. Absent if it put none there. */
  undoable?: number | undefined;
}

/** A plan that has settled keeps only its question. */
export interface ShownPlan extends Preview, PlanState {
  id: string;
  hub: string;
  /** The tab and the node that asked. */
  flow: string | null;
  downloaders: string[];
  items: ShownItem[];
  canLeaveOut: boolean;
}

/** What the page behind a link starts from. */
export interface PageData {
  plan: ShownPlan;
  language: Language;
  isOwner: boolean;
}
