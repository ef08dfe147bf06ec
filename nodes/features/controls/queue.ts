import { QUEUE_MOVES, type QueueMove } from '../../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';
import { Batch, skipBecause } from '../torrents/batch.ts';
import type { Torrents } from '../torrents/parts.ts';
import { DOWNLOADER_ARGUMENT, idsArgument, toTorrent } from '../torrents/view.ts';
import { findAllAgain, planOnIds, idsOf, MOST_IDS, whereSupported, without, type TorrentWork } from './torrent-work.ts';

interface QueueWork extends TorrentWork {
  to: QueueMove;
}

/** Those that have a place in their client's queue. The others are added to `skipped`. */
const inQueue = (torrents: readonly ListedTorrent[], skipped: Skip[]): Promise<ListedTorrent[]> =>
  whereSupported(torrents, skipped, async (downloader, own) => {
    const places = await downloader.probe.queuePlaces(idsOf(own));
    return without(own, skipped, ({ entry }) =>
      places.has(entry.id) ? undefined : skipBecause(entry, 'not_queued', t('controls.notQueued')),
    );
  });

const outcomeOf = (batch: Batch, to: QueueMove) => batch.outcome(t('controls.queued', { n: batch.changed.length, to }));

export const torrentQueue = defineWriteTool({
  name: 'torrent_queue',
  description: "Moves torrents in the client's queue.",
  effect: 'write',
  schema: Arguments({
    ids: idsArgument(MOST_IDS),
    to: Choice(QUEUE_MOVES, { description: 'To either end, or by one place.' }),
    downloader: DOWNLOADER_ARGUMENT,
  }),

  async plan({ to, ...args }, context, parts: Torrents) {
    const draft = await planOnIds(parts, args, context, {
      choose: inQueue,
      action: (amount) => t('controls.queue', { amount, to }),
      outcomeOf: (batch) => outcomeOf(batch, to),
    });
    return 'work' in draft ? { ...draft, work: { ...draft.work, to } } : draft;
  },

  async run({ items, skipped, to }: QueueWork, context, parts) {
    const batch = new Batch(skipped);
    await batch.eachDownloader(parts, items, async (downloader, own) => {
      const found = await findAllAgain(parts, downloader, own, batch, context);
      const queued = context.approved ? await inQueue(found, batch.skipped) : found;
      await downloader.queue(idsOf(queued), to);
      for (const listed of queued) batch.changed.push(toTorrent(parts, listed, context.trusted));
    });
    return outcomeOf(batch, to);
  },
  leaveOut: leaveOutItems,
});
