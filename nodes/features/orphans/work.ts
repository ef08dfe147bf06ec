import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { explainDiskError } from '../../files/orphans/disk-writes.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { skipBecause } from '../torrents/batch.ts';
import type { OrphanItem } from './search.ts';

export interface PlannedOrphan extends OrphanItem {
  stamp: string;
  /** Where Node-RED sees it. */
  localPath: string;
}

/** What a plan stores while it waits. */
export interface OrphanWork {
  items: PlannedOrphan[];
  /** How long the approver was told that it can be undone. */
  keepMs: number;
  skipped: Skip[];
}

export const shownOf = ({ stamp: _stamp, localPath: _localPath, ...item }: PlannedOrphan): OrphanItem => item;

export function skipFor(file: { id: string; name: string | null }, error: unknown): Skip {
  const { code, text } = explainDiskError(error);
  return skipBecause(file, code, text);
}

/** `did` says what became of `data`. */
export function outcomeOf(data: OrphanItem[], skipped: Skip[], did: Text): Outcome<OrphanItem[]> {
  const summary = sentences(did, skipped.length > 0 && t('orphans.skipped', { list: skipList(skipped, 5) }));
  const missed = skipped.find(({ code }) => code !== 'left_out');
  if (!missed || data.length > 0) return { status: missed ? 'partial' : 'done', summary, data, skipped };
  return { status: missed.code === 'disk_error' ? 'failed' : 'refused', code: missed.code, summary, data, skipped };
}
