import { isProtected } from '../../torrents/protect-labels.ts';
import type { Guard } from './guard.ts';

export const protectLabel: Guard = {
  reason: 'protected',
  check: (parts, { downloader, entry }) => (isProtected(parts, downloader, entry) ? 'block' : 'allow'),
};
