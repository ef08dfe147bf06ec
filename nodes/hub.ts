import { openCore, type HubParts } from './core/hub/core.ts';
import { Terminals } from './doors/terminal/terminals.ts';
import { openDialogues } from './doors/voice/voice.ts';
import { Reviews } from './doors/web/reviews.ts';
import { FEATURES } from './features/index.ts';
import { review } from './features/review/index.ts';

export type Hub = ReturnType<typeof openHub>;

/** One household: the core, every feature, and what its doors share. Throws `state_in_use`. */
export function openHub(parts: HubParts) {
  const core = openCore(parts, FEATURES);
  const reviews = new Reviews(core, core.features.use(review).reviewActions);
  return { ...core, reviews, dialogues: openDialogues(core.clock), terminals: new Terminals(core.channels) };
}
