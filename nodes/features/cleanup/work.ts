import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import type { ListChoice } from '../../core/gate/tool.ts';
import type { KeepReason } from '../../files/erasing.ts';
import { withOwnerRenamed, type Renames } from '../../lib/row-ids.ts';
import type { Text } from '../../locales/text.ts';
import type { PlannedTorrent } from '../torrents/batch.ts';

/** A torrent in a deletion's answer. */
export interface DeletedTorrent extends Torrent {
  /** What erasing its files really frees. */
  freedBytes?: number;
  /** The conditions that chose it, in words. */
  reason?: string | null;
  restorableUntil?: string;
}

/** A `Removal` as it is stored. */
export interface DeleteItem extends PlannedTorrent {
  withFiles: boolean;
  keep?: KeepReason | undefined;
  stamp?: string | undefined;
  freedBytes?: number;
  sharesFiles?: boolean;
  /** The approver was warned that it never finished. */
  isUnfinished?: boolean;
  /** Its position in the work's `reasons`. */
  reason?: number | undefined;
  /** The torrent as it was listed when the plan was made, since it cannot be read again once it is deleted. */
  torrent: DeletedTorrent;
}

/** What a plan stores while it waits. The field names are a released format. */
export interface DeleteWork {
  items: DeleteItem[];
  deleteFiles: boolean;
  /** The conditions that chose the torrents. They must still hold when the plan runs. */
  filters: readonly unknown[];
  /** So must those of one of the lists that chose each. */
  choices?: readonly ListChoice[];
  reasons?: Text[];
  /** How long they stay in the bin. Without it they go at once. */
  binMs?: number | undefined;
  skipped: Skip[];
}

export function renameDeleteWork<Work extends DeleteWork>(work: Work, renames: Renames): Work {
  const rename = (filters: readonly unknown[]): unknown[] => filters.map((where) => withOwnerRenamed(where, renames));
  const choices = work.choices?.map((choice) => ({ ...choice, filters: rename(choice.filters) }));
  return { ...work, filters: rename(work.filters), ...(choices && { choices }) };
}
