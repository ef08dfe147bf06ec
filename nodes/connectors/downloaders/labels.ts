import type { Entry, LabelChange } from './contract.ts';

/** The labels after a change, in their order. */
export const changedLabels = (labels: readonly string[], { add = [], remove = [] }: LabelChange): string[] => [
  ...new Set([...labels.filter((label) => add.includes(label) || !remove.includes(label)), ...add]),
];

/** Deluge lower-cases its label, and qBittorrent's category stays among the labels when a tag of its name goes. */
export function showsLabels({ labels, category }: Entry, { add = [], remove = [] }: LabelChange): boolean {
  const isThere = (label: string): boolean => labels.includes(label) || label.toLowerCase() === category;
  const isGone = (label: string): boolean => !labels.includes(label) || label === category || add.includes(label);
  return add.every(isThere) && remove.every(isGone);
}

/** An empty category is none. */
export const isInCategory = ({ category }: Entry, name: string): boolean =>
  (category ?? '') === name || category === name.toLowerCase();
