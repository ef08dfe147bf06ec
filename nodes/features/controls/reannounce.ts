import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { isAnnouncing } from '../../connectors/downloaders/shared/values.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { Arguments } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';
import { Batch, skipBecause } from '../torrents/batch.ts';
import type { Torrents } from '../torrents/parts.ts';
import { DOWNLOADER_ARGUMENT, idsArgument, toTorrent } from '../torrents/view.ts';
import { findAllAgain, planOnIds, idsOf, MOST_IDS, skipIfLacking, without, type TorrentWork } from './torrent-work.ts';

const reasonNotTo = (listed: ListedTorrent): Skip | undefined =>
  skipIfLacking(listed, 'reannounce') ??
  (isAnnouncing(listed.entry.state) ? undefined : skipBecause(listed.entry, 'not_running', t('controls.notRunning')));

const outcomeOf = (batch: Batch) => batch.outcome(t('controls.reannounced', { n: batch.changed.length }));

export const torrentReannounce = defineWriteTool({
  name: 'torrent_reannounce',
  description: "Has running torrents ask their trackers again. The client may wait out a tracker's shortest interval.",
  effect: 'write',
  schema: Arguments({ ids: idsArgument(MOST_IDS), downloader: DOWNLOADER_ARGUMENT }),

  plan: (args, context, parts: Torrents) =>
    planOnIds(parts, args, context, {
      choose: (found, skipped) => without(found, skipped, reasonNotTo),
      action: (amount) => t('controls.reannounce', { amount }),
      outcomeOf,
    }),

  async run({ items, skipped }: TorrentWork, context, parts) {
    const batch = new Batch(skipped);
    await batch.eachDownloader(parts, items, async (downloader, own) => {
      const running = without(await findAllAgain(parts, downloader, own, batch, context), batch.skipped, reasonNotTo);
      await downloader.reannounce(idsOf(running));
      for (const listed of running) batch.changed.push(toTorrent(parts, listed, context.trusted));
    });
    return outcomeOf(batch);
  },
  leaveOut: leaveOutItems,
});
