import { count, words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack } from '../../connectors/downloaders/downloader.ts';
import { withResumable } from '../../files/resuming.ts';
import { objectSchema, type Skip, type WriteTool } from '../../core/gate/tool.ts';
import { amountOf, Batch, freeze, planItem, skip, skipMissing, type Frozen } from '../torrents/batch.ts';
import { wantRunning } from '../quotas/magnets.ts';
import { resumeWithinLimits } from './resume-within-limits.ts';
import { DOWNLOADER_SCHEMA, idsSchema, look, NOTHING_SELECTED, pick, toTorrent } from '../torrents/view.ts';
import type { Workshop } from '../workshop.ts';

type SwitchTool = WriteTool<{ ids: string[]; downloader?: string }, { items: Frozen[]; skipped: Skip[] }>;

interface Switch extends Pick<SwitchTool, 'name' | 'description' | 'alwaysAvailable'> {
  verb: Text;
  did: Text;
  already: 'already_paused' | 'already_running';
  isAsWanted(entry: Entry): boolean;
  /** Returns what it sent, and skips the rest. */
  send(downloader: Downloader, entries: Entry[], batch: Batch): Promise<{ sent: Entry[]; back: ReadBack } | undefined>;
}

const MOST_IDS = 100_000;

function switchTool(workshop: Workshop, how: Switch): SwitchTool {
  const outcomeOf = (batch: Batch) => {
    const n = batch.changed.length;
    return batch.outcome(words(`${how.did.en} ${count(n, 'torrent')}`, `${how.did.zh} ${n} 个种子`));
  };
  return {
    name: how.name,
    description: how.description,
    alwaysAvailable: how.alwaysAvailable ?? false,
    effect: 'write',
    schema: objectSchema({ ids: idsSchema(MOST_IDS), downloader: DOWNLOADER_SCHEMA }, ['ids']),
    async plan({ ids, downloader }, context) {
      if (ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
      const sight = await look(workshop.fleet.select(downloader));
      const { found, missing } = pick(workshop, sight, ids, context);
      const chosen = found.filter(({ entry }) => !how.isAsWanted(entry));
      const already = found.filter(({ entry }) => how.isAsWanted(entry)).map(({ entry }) => skip(entry, how.already));
      const skipped = [...skipMissing(missing, sight), ...already];
      if (chosen.length === 0) return outcomeOf(new Batch(skipped));
      const entries = chosen.map(({ entry }) => entry);
      const { en, zh } = amountOf(entries);
      const action = words(`${how.verb.en} ${en}`, `${how.verb.zh} ${zh}`);
      return { action, items: entries.map(planItem), skipped, work: { items: chosen.map(freeze), skipped } };
    },
    async run({ items, skipped }, context) {
      const batch = new Batch(skipped);
      await batch.eachDownloader(workshop, items, async (downloader, share) => {
        if (context.approved) await downloader.fresh();
        const entries = share.flatMap((frozen) => batch.refind(workshop, downloader, frozen, context)?.entry ?? []);
        for (const entry of entries) if (how.isAsWanted(entry)) batch.skipped.push(skip(entry, how.already));
        const rest = entries.filter((entry) => !how.isAsWanted(entry));
        const write = rest.length > 0 ? await how.send(downloader, rest, batch) : undefined;
        if (!write) return;
        batch.tally(write.sent, write.back, (entry) =>
          entry && how.isAsWanted(entry) ? toTorrent(workshop, { downloader, entry }, context.trusted) : undefined,
        );
      });
      return outcomeOf(batch);
    },
  };
}

export const torrentPause = (workshop: Workshop): SwitchTool =>
  switchTool(workshop, {
    name: 'torrent_pause',
    description: 'Pauses torrents, and says which really changed.',
    alwaysAvailable: true,
    verb: words('Pause', '暂停'),
    did: words('Paused', '已暂停'),
    already: 'already_paused',
    isAsWanted: (entry) => entry.state === 'paused',
    async send(downloader, sent) {
      wantRunning(workshop, downloader, sent, false);
      const back = await downloader.pause(sent.map(({ id }) => id));
      // A list that lagged may have shown a magnet as resumed meanwhile.
      wantRunning(workshop, downloader, sent, false);
      return { sent, back };
    },
  });

export const torrentResume = (workshop: Workshop): SwitchTool =>
  switchTool(workshop, {
    name: 'torrent_resume',
    description: 'Resumes torrents, as far as quotas and the free-space floor allow.',
    verb: words('Resume', '继续'),
    did: words('Resumed', '已继续'),
    already: 'already_running',
    isAsWanted: (entry) => entry.state !== 'paused' && entry.state !== 'error',
    send: (downloader, entries, batch) =>
      withResumable(workshop.inventory, downloader, entries, (harmless, harmful) => {
        for (const entry of harmful) batch.skipped.push(skip(entry, 'target_taken'));
        return resumeWithinLimits(workshop, downloader, harmless, batch);
      }),
  });
