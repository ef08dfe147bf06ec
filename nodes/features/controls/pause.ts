import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { withResumable } from '../../files/resuming.ts';
import { Arguments } from '../../lib/schema.ts';
import { t, type Text } from '../../locales/text.ts';
import { setStartWhenReady } from '../quotas/magnets.ts';
import type { QuotaParts } from '../quotas/parts.ts';
import { amountOf, Batch, toPlanned, planItem, skip, skipMissing, type PlannedTorrent } from '../torrents/batch.ts';
import {
  DOWNLOADER_ARGUMENT,
  idsArgument,
  readLists,
  NOTHING_SELECTED,
  findByIds,
  toTorrent,
} from '../torrents/view.ts';
import { resumeWithinLimits } from './resume-within-limits.ts';

interface PauseWork {
  items: PlannedTorrent[];
  skipped: Skip[];
}

interface PauseOrResume {
  name: string;
  description: string;
  alwaysAvailable?: boolean;
  action(amount: Text): Text;
  did(n: number): Text;
  already: 'already_paused' | 'already_running';
  isAsWanted(entry: Entry): boolean;
  /** Returns what it sent, and skips the rest. */
  send(
    parts: QuotaParts,
    downloader: Downloader,
    entries: Entry[],
    batch: Batch,
  ): Promise<{ sent: Entry[]; readBack: ReadBack } | undefined>;
}

const MOST_IDS = 100_000;

function definePauseOrResume(variant: PauseOrResume) {
  const outcomeOf = (batch: Batch) => batch.outcome(variant.did(batch.changed.length));
  return defineWriteTool({
    name: variant.name,
    description: variant.description,
    alwaysAvailable: variant.alwaysAvailable ?? false,
    effect: 'write',
    schema: Arguments({ ids: idsArgument(MOST_IDS), downloader: DOWNLOADER_ARGUMENT }),
    async plan({ ids, downloader }, context, parts: QuotaParts) {
      if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
      const fresh = await readLists(parts.downloaders.select(downloader));
      const { found, missing } = findByIds(parts, fresh, ids, context);
      const chosen = found.filter(({ entry }) => !variant.isAsWanted(entry));
      const already = found
        .filter(({ entry }) => variant.isAsWanted(entry))
        .map(({ entry }) => skip(entry, variant.already));
      const skipped = [...skipMissing(missing, fresh), ...already];
      if (chosen.length === 0) return outcomeOf(new Batch(skipped));
      const entries = chosen.map(({ entry }) => entry);
      const action = variant.action(amountOf(entries));
      return { action, items: entries.map(planItem), skipped, work: { items: chosen.map(toPlanned), skipped } };
    },
    async run({ items, skipped }: PauseWork, context, parts) {
      const batch = new Batch(skipped);
      await batch.eachDownloader(parts, items, async (downloader, own) => {
        if (context.approved) await downloader.fresh();
        const entries = own.flatMap((planned) => batch.findAgain(parts, downloader, planned, context)?.entry ?? []);
        for (const entry of entries) if (variant.isAsWanted(entry)) batch.skipped.push(skip(entry, variant.already));
        const rest = entries.filter((entry) => !variant.isAsWanted(entry));
        const write = rest.length > 0 ? await variant.send(parts, downloader, rest, batch) : undefined;
        if (!write) return;
        batch.recordResults(write.sent, write.readBack, (entry) =>
          entry && variant.isAsWanted(entry) ? toTorrent(parts, { downloader, entry }, context.trusted) : undefined,
        );
      });
      return outcomeOf(batch);
    },
  });
}

export const torrentPause = definePauseOrResume({
  name: 'torrent_pause',
  description: 'Pauses torrents, and says which really changed.',
  alwaysAvailable: true,
  action: (amount) => t('controls.pause', { amount }),
  did: (n) => t('controls.paused', { n }),
  already: 'already_paused',
  isAsWanted: (entry) => entry.state === 'paused',
  async send(parts, downloader, sent) {
    setStartWhenReady(parts, downloader, sent, false);
    const readBack = await downloader.pause(sent.map(({ id }) => id));
    // A list that lagged may have shown a magnet as resumed meanwhile.
    setStartWhenReady(parts, downloader, sent, false);
    return { sent, readBack };
  },
});

export const torrentResume = definePauseOrResume({
  name: 'torrent_resume',
  description: 'Resumes torrents, as far as quotas and the free-space floor allow.',
  action: (amount) => t('controls.resume', { amount }),
  did: (n) => t('controls.resumed', { n }),
  already: 'already_running',
  isAsWanted: (entry) => entry.state !== 'paused' && entry.state !== 'error',
  send: (parts, downloader, entries, batch) =>
    withResumable(parts.inventory, downloader, entries, (harmless, harmful) => {
      for (const entry of harmful) batch.skipped.push(skip(entry, 'target_taken'));
      return resumeWithinLimits(parts, downloader, harmless, batch);
    }),
});
