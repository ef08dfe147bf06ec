import { isProtected } from '../../torrents/protect-labels.ts';
import type { Guard } from './guard.ts';

export const protectLabel: Guard = {
  reason: 'protected',
  check: (parts, { entry }) => (isProtected(parts, entry) ? 'block' : 'allow'),
};
