import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { t } from '../../locales/text.ts';
import { skip, skipBecause, type Batch } from '../torrents/batch.ts';
import { BinnedTorrent } from '../torrents/binned.ts';
import type { Loss } from '../torrents/losses.ts';
import type { Torrents } from '../torrents/parts.ts';
import type { BinItem } from './contents.ts';

/** The torrents whose deletion is complete, on downloaders that are running. */
export function torrentItems({ binned, downloaders, holdings }: Torrents): BinItem[] {
  return binned.rows().flatMap((row): BinItem | [] => {
    const downloader = downloaders.find(row.downloader);
    if (row.stage !== 'binned' || !downloader) return [];
    const entry = downloader.snapshot?.entries.get(row.id);
    const owner = (entry && holdings.holdingOf(row.downloader, entry)?.owner) ?? null;
    return { ...row, kind: 'torrent', owner };
  });
}

/** The item's torrent, if that same deletion still keeps it in the bin. Otherwise it is skipped. */
export function findBinned({ binned }: Torrents, downloader: Downloader, item: BinItem, batch: Batch) {
  const entry = downloader.snapshot?.entries.get(item.id);
  const row = entry && binned.rowOf(downloader.name, entry);
  if (entry && row?.stage === 'binned' && row.planId === item.planId) return { entry, row };
  batch.skipped.push(entry ? notInBin(item) : skip(item, 'gone'));
  return undefined;
}

export const notInBin = (item: { id: string; name: string | null }): Skip =>
  skipBecause(item, 'not_found', t('bin.skipNotInBin'));

/** Whether it is no longer what was approved for deletion. */
export const hasChanged = (row: BinnedTorrent, { path, sizeBytes }: Entry): boolean =>
  path !== row.path || sizeBytes !== row.sizeBytes;

export function lossOf({ downloaders, losses }: Torrents, item: BinItem): Loss | undefined {
  const downloader = downloaders.find(item.downloader);
  const entry = downloader?.snapshot?.entries.get(item.id);
  return downloader && entry && losses.of({ downloader, entry }, item.withFiles);
}
