import { OpenQuestions } from './core/dialogue/open-questions.ts';
import { openCore, type HubParts } from './core/hub/core.ts';
import { Terminals } from './doors/terminal/terminals.ts';
import { FEATURES } from './features/index.ts';

export type Hub = ReturnType<typeof openHub>;

/** One household: the core, every feature, and what its doors share. Throws `state_in_use`. */
export function openHub(parts: HubParts) {
  const core = openCore(parts, FEATURES);
  return { ...core, questions: new OpenQuestions(core.clock), terminals: new Terminals(core.channels) };
}
