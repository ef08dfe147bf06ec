import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent, ReadBack } from '../../connectors/downloaders/downloader.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatDuration } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { setStartWhenReady } from '../quotas/magnets.ts';
import { resumeSafely } from '../quotas/resume.ts';
import { Batch, skip } from '../torrents/batch.ts';
import { DOWNLOADER_ARGUMENT, idsArgument, toTorrent } from '../torrents/view.ts';
import { durationOf, FOR_ARGUMENT } from './duration.ts';
import type { ControlParts } from './parts.ts';
import { keepPaused, resumeAt, willResume } from './planned-resumes.ts';
import { findAllAgain, planOnIds, idsOf, MOST_IDS, without, type TorrentWork } from './torrent-work.ts';

interface PauseWork extends TorrentWork {
  forMs?: number | undefined;
}

interface PauseOrResume {
  action: (amount: Text) => Text;
  did(n: number): Text;
  already: 'already_paused' | 'already_running';
  isAsWanted(entry: Entry): boolean;
  /** Whether there is something to do for a torrent that is as wanted. */
  isStillNeeded?(parts: ControlParts, listed: ListedTorrent): boolean;
  /** Returns what it sent, and skips the rest. */
  send(
    parts: ControlParts,
    downloader: Downloader,
    torrents: ListedTorrent[],
    batch: Batch,
  ): Promise<{ sent: Entry[]; readBack: ReadBack } | undefined>;
}

const SELECTION = { ids: idsArgument(MOST_IDS), downloader: DOWNLOADER_ARGUMENT };

const skipIfDone = (variant: PauseOrResume, parts: ControlParts) => (listed: ListedTorrent) =>
  variant.isAsWanted(listed.entry) && !variant.isStillNeeded?.(parts, listed)
    ? skip(listed.entry, variant.already)
    : undefined;

function plan(
  variant: PauseOrResume,
  args: { ids: string[]; downloader?: string },
  context: Context,
  parts: ControlParts,
): Promise<Draft<PauseWork> | Outcome> {
  return planOnIds(parts, args, context, {
    choose: (found, skipped) => without(found, skipped, skipIfDone(variant, parts)),
    action: variant.action,
    outcomeOf: (batch) => batch.outcome(variant.did(0)),
  });
}

async function run(variant: PauseOrResume, { items, skipped }: PauseWork, context: Context, parts: ControlParts) {
  const batch = new Batch(skipped);
  await batch.eachDownloader(parts, items, async (downloader, own) => {
    const found = await findAllAgain(parts, downloader, own, batch, context);
    const rest = without(found, batch.skipped, skipIfDone(variant, parts));
    const write = rest.length > 0 ? await variant.send(parts, downloader, rest, batch) : undefined;
    if (!write) return;
    batch.recordResults(write.sent, write.readBack, (entry) =>
      entry && variant.isAsWanted(entry) ? toTorrent(parts, { downloader, entry }, context.trusted) : undefined,
    );
  });
  return batch.outcome(variant.did(batch.changed.length));
}

function pausing(forMs: number | undefined): PauseOrResume {
  const time = forMs === undefined ? undefined : formatDuration(forMs);
  return {
    action: (amount) => (time ? t('controls.pauseFor', { amount, time }) : t('controls.pause', { amount })),
    did: (n) => (time && n > 0 ? t('controls.pausedFor', { n, time }) : t('controls.paused', { n })),
    already: 'already_paused',
    isAsWanted: (entry) => entry.state === 'paused',
    isStillNeeded: willResume,
    async send(parts, downloader, torrents) {
      const sent = torrents.map(({ entry }) => entry);
      if (forMs === undefined) keepPaused(parts, torrents);
      else resumeAt(parts, torrents, parts.clock.now() + forMs);
      setStartWhenReady(parts, downloader, sent, false);
      const readBack = await downloader.pause(idsOf(torrents));
      // A list that lagged may have shown a magnet as resumed meanwhile.
      setStartWhenReady(parts, downloader, sent, false);
      return { sent, readBack };
    },
  };
}

const RESUMING: PauseOrResume = {
  action: (amount) => t('controls.resume', { amount }),
  did: (n) => t('controls.resumed', { n }),
  already: 'already_running',
  isAsWanted: (entry) => entry.state !== 'paused' && entry.state !== 'error',
  send(parts, downloader, torrents, batch) {
    const entries = torrents.map(({ entry }) => entry);
    return resumeSafely(parts, downloader, entries, batch);
  },
};

export const torrentPause = defineWriteTool({
  name: 'torrent_pause',
  description: 'Pauses torrents, and says which really changed.',
  alwaysAvailable: true,
  effect: 'write',
  schema: Arguments({ ...SELECTION, for: FOR_ARGUMENT }),
  async plan(args, context, parts: ControlParts) {
    const forMs = durationOf(args.for);
    const draft = await plan(pausing(forMs), args, context, parts);
    return 'work' in draft ? { ...draft, work: { ...draft.work, forMs } } : draft;
  },
  run: (work: PauseWork, context, parts) => run(pausing(work.forMs), work, context, parts),
  leaveOut: leaveOutItems,
});

export const torrentResume = defineWriteTool({
  name: 'torrent_resume',
  description: 'Resumes torrents, as far as quotas and the free-space floor allow.',
  effect: 'write',
  schema: Arguments(SELECTION),
  plan: (args, context, parts: ControlParts) => plan(RESUMING, args, context, parts),
  run: (work: PauseWork, context, parts) => run(RESUMING, work, context, parts),
  leaveOut: leaveOutItems,
});
