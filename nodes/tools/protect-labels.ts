import type { Torrent } from '../downloaders/contract.ts';
import type { Workshop } from './workshop.ts';

export const isProtected = ({ protectLabels }: Workshop, { labels }: Pick<Torrent, 'labels'>): boolean =>
  labels.some((label) => protectLabels.includes(label.toLowerCase()));
