import type { Needs } from '../../core/features/feature.ts';
import type { Torrents } from '../torrents/parts.ts';

export type CleanupParts = Torrents & Needs<'settings' | 'conditions'>;
