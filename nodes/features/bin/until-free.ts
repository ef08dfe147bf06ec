import * as Type from '@sinclair/typebox';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { freedBy, groupsSharingData } from '../../files/freed.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatSize, parseSize } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import { MOST_IN_A_PLAN } from '../cleanup/arguments.ts';
import { foreseeDisposals } from '../cleanup/disposal.ts';
import { applyGuards, readQueues, withTrackersRead } from '../cleanup/guards/index.ts';
import { amountOf } from '../torrents/batch.ts';
import { findTorrents, queryOf, SORT_ARGUMENT, torrentList } from '../torrents/list.ts';
import { readLists, toTorrent } from '../torrents/view.ts';
import type { BinParts } from './parts.ts';
import { freedBytesOf, sameDiskAs } from './space.ts';

/** The first of the torrents whose erasure frees this much. Those that share data come together, or not at all. */
async function takeUntil(parts: BinParts, torrents: readonly ListedTorrent[], bytes: number, most: number) {
  const { ids: queued } = await readQueues(parts, { mustBeWhole: true });
  const { allowed } = await applyGuards(parts, await withTrackersRead(torrents), {
    queued,
    mayBeUnfinished: () => false,
  });
  const removals = await foreseeDisposals(parts, allowed, { viaBin: parts.settings.keepDeletedMs > 0 });
  const stored = removals.map((removal) => removal.stored ?? []);
  const taken: number[] = [];
  let freedBytes = 0;
  for (const group of groupsSharingData(stored)) {
    if (freedBytes >= bytes || taken.length + group.length > most) break;
    const freed = freedBy(group.map((index) => stored[index] ?? [])).bytes.reduce((sum, each) => sum + each, 0);
    if (freed > 0) taken.push(...group);
    freedBytes += freed;
  }
  return { taken: taken.sort((a, b) => a - b).flatMap((index) => removals[index] ?? []), freedBytes };
}

/** Behind `untilFree` on the torrent-list node. */
export const listUntilFree = defineReadTool({
  name: 'torrent_list_until_free',
  description: 'Lists the torrents, in sort order, whose deletion would leave this much free.',
  effect: 'read',
  internal: { needs: torrentList },
  schema: Arguments({
    downloader: Type.String(),
    untilFree: Type.String(),
    sortBy: SORT_ARGUMENT,
    limit: Type.Optional(Type.Integer({ minimum: 1 })),
  }),
  async run(
    { downloader: name, untilFree, sortBy, limit = MOST_IN_A_PLAN },
    context,
    parts: BinParts,
  ): Promise<Outcome<Torrent[]>> {
    const targetBytes = parseSize(untilFree, 'untilFree');
    const [downloader] = parts.downloaders.select(name);
    const matching = await findTorrents(
      parts,
      await readLists([downloader]),
      { ...queryOf(parts, context), sortBy },
      context,
    );
    await downloader.require({ deleteFiles: true, freeSpace: true });
    const [reading, freeNow] = await Promise.all([
      downloader.probe.freeSpace(),
      parts.binSpace.freeBytes({ downloader }),
    ]);
    if (reading === null || freeNow === null)
      return refused('space_unknown', t('bin.spaceUnknown', { downloader: name }));
    const binnedBytes = freedBytesOf(await parts.binSpace.itemsAt({ downloader }));
    const lackingBytes = targetBytes - freeNow - binnedBytes;
    const space = { free: formatSize(freeNow + binnedBytes), binned: formatSize(binnedBytes) };
    if (lackingBytes <= 0)
      return { status: 'done', summary: t('bin.enoughFree', space), data: [], total: matching.length };

    const isOnDisk = sameDiskAs(reading);
    const onDisk: ListedTorrent[] = [];
    for (const listed of matching) if (await isOnDisk(downloader, listed.entry.path)) onDisk.push(listed);
    const { taken, freedBytes } = await takeUntil(parts, onDisk, lackingBytes, Math.min(limit, MOST_IN_A_PLAN));
    const data = taken.map((listed) => toTorrent(parts, listed, context.trusted));
    const summary = sentences(
      t('bin.reachesTarget', { ...space, amount: amountOf(data), freed: formatSize(freedBytes) }),
      freedBytes < lackingBytes &&
        t('bin.fallsShort', { lacking: formatSize(lackingBytes - freedBytes), target: formatSize(targetBytes) }),
    );
    return { status: 'done', summary, data, total: matching.length };
  },
});
