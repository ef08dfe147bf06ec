import type { Guard } from './guard.ts';

export const inArrQueue: Guard = {
  reason: 'in_arr_queue',
  check: (_parts, { entry: { id, otherId } }, { queued }) =>
    queued.has(id) || queued.has(otherId ?? id) ? 'block' : 'allow',
};
