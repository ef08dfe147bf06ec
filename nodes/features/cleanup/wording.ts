import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { KEEP_REASONS, type KeepReason } from '../../files/erasing.ts';
import { formatTime } from '../../lib/units.ts';
import { join, t, type Text } from '../../locales/text.ts';
import { amountOf } from '../torrents/batch.ts';

/** The reason of each torrent whose files stay. A plan of release 0.1.0 gives none, and knew only `shared`. */
export type Kept = readonly (KeepReason | undefined)[];

export const keptNote = (reason: KeepReason): Text => t('cleanup.filesKept', { why: KEEP_REASONS[reason] });

/** "3 torrents (1.2 GB) and their files", or which files are kept and why. */
export function describeDeletion(
  torrents: readonly Pick<Torrent, 'sizeBytes'>[],
  kept: Kept,
  deleteFiles: boolean,
): Text {
  const amount = amountOf(torrents);
  const all = { amount, n: torrents.length };
  if (!deleteFiles) return t('cleanup.keepingFiles', all);
  if (kept.length === 0) return t('cleanup.withFiles', all);
  const some = { amount, kept: kept.length, erased: torrents.length - kept.length };
  const reasons = [...new Set(kept.map((reason) => reason ?? 'shared'))];
  if (reasons.every((reason) => reason === 'shared'))
    return some.erased === 0 ? t('cleanup.keepingSharedFiles', all) : t('cleanup.keepingSomeSharedFiles', some);
  const why = join(
    reasons.map((reason) => KEEP_REASONS[reason]),
    t('common.betweenClauses'),
  );
  return some.erased === 0
    ? t('cleanup.keepingFilesBecause', { ...all, why })
    : t('cleanup.keepingSomeFilesBecause', { ...some, why });
}

export const undoUntil = (dueAt: number): Text => t('bin.undoUntil', { time: formatTime(dueAt) });
