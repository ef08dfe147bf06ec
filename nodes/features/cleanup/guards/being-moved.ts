import type { Guard } from './guard.ts';

export const beingMoved: Guard = {
  reason: 'moving',
  check: (_parts, { entry }) => (entry.state === 'moving' ? 'block' : 'allow'),
};
