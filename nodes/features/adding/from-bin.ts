import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { findEntry } from '../../connectors/downloaders/snapshot.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { sentences, t } from '../../locales/text.ts';
import { notInBin } from '../bin/torrent-items.ts';
import type { Reservation } from '../torrents/holdings.ts';
import { toTorrent } from '../torrents/view.ts';
import { titleOf, type Content } from './content.ts';
import type { AddTarget } from './destination.ts';
import type { AddParts } from './parts.ts';

/**
 * A client takes no torrent twice, so adding one that is in the bin restores it. It then belongs to whoever added it,
 * and counts against their quota. `undefined` if it is not in the bin.
 */
export async function addFromBin(
  parts: AddParts,
  { downloader, quota, content }: AddTarget & { downloader: Downloader; content: Content },
  context: Context,
): Promise<Outcome<Torrent[]> | undefined> {
  const { bin, holdings } = parts;
  const entry = findEntry(downloader.snapshot, content.ids);
  const item = entry && bin.items().find((each) => each.downloader === downloader.name && each.id === entry.id);
  if (!entry || !item) return undefined;
  const title = titleOf(content);
  const earlier = holdings.holdingOf(downloader.name, entry);
  const reservation: Reservation = {
    downloader: downloader.name,
    ids: earlier?.ids ?? content.ids,
    name: entry.name,
    owner: context.principal.person?.name ?? null,
    quota: quota?.name ?? earlier?.quota ?? null,
    folder: earlier?.folder ?? null,
    bytes: entry.sizeBytes ?? earlier?.bytes ?? 0,
    minSeedSeconds: earlier?.minSeedSeconds,
    ...(entry.sizeBytes === null && (quota ?? earlier?.magnet) && { magnet: 'lapsed' }),
  };
  holdings.reserve(reservation);
  holdings.settle(reservation, entry);
  const result = await parts.restoreTorrents([item]);
  const restored = downloader.snapshot?.entries.get(entry.id);
  if (result.done.length > 0 && restored) {
    const summary = sentences(t('bin.restoredByAdd', { title }), ...(result.notes ?? []));
    return { status: 'done', summary, data: [toTorrent(parts, { downloader, entry: restored }, context.trusted)] };
  }
  if (earlier) holdings.update(earlier, { magnet: undefined, ...earlier });
  else holdings.settle(reservation, 'failed');
  const { code, why } = result.skipped[0] ?? notInBin(item);
  return refused(code, sentences(t('adding.notAdded', { title }), t('common.sentence', { text: why })));
}
