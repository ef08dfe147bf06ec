import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import type { Speaker } from '../../../core/features/intent.ts';
import { formatDuration, SECOND } from '../../../lib/units.ts';
import { t, type Text } from '../../../locales/text.ts';
import { percentOf, sayName, sayRate, sayRatio, saySize } from './speech.ts';

type Figure = (speaker: Speaker, torrent: Torrent) => Text | string | null;

const ago = ({ now }: Speaker, time: string): Text => formatDuration(Math.max(0, now - Date.parse(time)));

const ifKnown = <Value>(value: Value | null, say: (value: Value) => Text | string) =>
  value === null ? null : say(value);

/** By the field that a list is sorted by. */
const FIGURES: Record<string, Figure> = {
  sizeBytes: (speaker, { sizeBytes }) => ifKnown(sizeBytes, (bytes) => saySize(speaker, bytes)),
  ratio: (_speaker, { ratio }) => ifKnown(ratio, sayRatio),
  progress: (_speaker, torrent) => t('speech.percent', { percent: percentOf(torrent) }),
  downloadRate: (speaker, { downloadRate }) => ifKnown(downloadRate, (bytes) => sayRate(speaker, bytes)),
  uploadRate: (speaker, { uploadRate }) => ifKnown(uploadRate, (bytes) => sayRate(speaker, bytes)),
  addedAt: (speaker, { addedAt }) => ifKnown(addedAt, (time) => t('speech.addedAgo', { duration: ago(speaker, time) })),
  seededSeconds: (_speaker, { seededSeconds }) =>
    ifKnown(seededSeconds, (seconds) => t('speech.seededFor', { duration: formatDuration(seconds * SECOND) })),
};

export const hasFigure = (field: string): boolean => field in FIGURES;

/** "Heat, 12 gigabytes" */
export const sayFigure = (speaker: Speaker, torrent: Torrent, field: string): Text =>
  t('speech.titleWith', { title: sayName(torrent), figure: FIGURES[field]?.(speaker, torrent) ?? t('speech.unknown') });
