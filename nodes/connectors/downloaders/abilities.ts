import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Abilities, Controls } from './contract.ts';

/** What a request asks of a client. */
export interface NeededAbilities {
  deleteFiles?: boolean;
  move?: boolean;
  /** To keep a free-space floor. */
  freeSpace?: boolean;
  labels?: readonly string[] | undefined;
}

export const ALL_ABILITIES: Abilities = {
  deleteFiles: true,
  move: true,
  freeSpace: true,
  seedTime: true,
  labels: 'many',
};

export const ALL_CONTROLS: Controls = {
  turtle: true,
  category: true,
  recheck: true,
  reannounce: true,
  speedStepBytes: 1024,
};

export type Control = Exclude<keyof Controls, 'speedStepBytes'>;

const LACKS = {
  turtle: 'controls.noTurtle',
  category: 'controls.noCategories',
  recheck: 'controls.noRecheck',
  reannounce: 'controls.noReannounce',
} as const;

export const lacks = (client: string, control: Control): Refusal => unsupported(t(LACKS[control], { client }));

export const unsupported = (text: Text): Refusal => new Refusal('unsupported', text);

/** Throws the refusal `unsupported`, with a way forward, for the first need that the client cannot meet. */
export function checkNeeds(client: string, can: Abilities, needs: NeededAbilities): void {
  if (needs.deleteFiles && !can.deleteFiles) {
    throw unsupported(t('downloaders.cannotDeleteFiles', { client }));
  }
  if (needs.move && !can.move) throw unsupported(t('downloaders.cannotMove', { client }));
  checkLabels(client, can.labels, [...new Set(needs.labels?.map((label) => label.trim()).filter(Boolean))]);
  if (needs.freeSpace && !can.freeSpace) {
    throw unsupported(t('downloaders.cannotTellFreeSpace', { client }));
  }
}

function checkLabels(client: string, takes: Abilities['labels'], labels: string[]): void {
  const [label] = labels;
  if (label === undefined || takes === 'many') return;
  if (takes === 'none') {
    throw unsupported(t('downloaders.noLabels', { client }));
  }
  if (takes === 'switched-off') {
    throw unsupported(t('downloaders.labelPluginOff', { client }));
  }
  if (labels.length > 1) {
    throw unsupported(t('downloaders.oneLabelOnly', { client }));
  }
  if (/^[\w.-]+$/.test(label)) return;
  throw unsupported(t('downloaders.labelCharacters', { client, label: plain(label, 40) }));
}
