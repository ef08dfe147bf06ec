import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import type { KeepReason } from '../../files/erasing.ts';
import type { PlannedTorrent } from '../torrents/batch.ts';

/** A `Removal` as it is stored. */
export interface DeleteItem extends PlannedTorrent {
  withFiles: boolean;
  keep?: KeepReason | undefined;
  stamp?: string | undefined;
  /** The torrent as it was listed when the plan was made, since it cannot be read again once it is deleted. */
  torrent: Torrent;
}

/** What a plan stores while it waits. The field names are a released format. */
export interface DeleteWork {
  items: DeleteItem[];
  deleteFiles: boolean;
  /** The conditions that chose the torrents. They must still hold when the plan runs. */
  filters: readonly unknown[];
  skipped: Skip[];
}
