import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { awaitsPlace } from '../../files/magnets.ts';
import { obstaclesToChecks, type CheckObstacle } from '../../files/rechecking.ts';
import { Arguments } from '../../lib/schema.ts';
import { t, type Text } from '../../locales/text.ts';
import { Batch, skip, skipBecause } from '../torrents/batch.ts';
import { DOWNLOADER_ARGUMENT, idsArgument, toTorrent } from '../torrents/view.ts';
import type { ControlParts } from './parts.ts';
import { rowFor } from './planned-resumes.ts';
import { keyOf, type Check } from './tables.ts';
import { planOnIds, idsOf, skipIfLacking, without, type TorrentWork } from './torrent-work.ts';

const MOST_CHECKS = 500;
/** In bytes a second. No block ever arrives at this speed. */
const LOWEST_LIMIT = 1;

const OBSTACLES: Record<CheckObstacle, Text> = {
  shared_files: t('controls.checkSharedFiles'),
  foreign_files: t('controls.foreignFiles'),
  target_taken: t('controls.checkTargetTaken'),
  cannot_check: t('controls.checkUnseen'),
};

function reasonNotToCheck({ inventory, tables }: ControlParts, listed: ListedTorrent): Skip | undefined {
  const { entry } = listed;
  if (entry.sizeBytes === null) return skipBecause(entry, 'no_metadata', t('controls.noMetadata'));
  if (entry.state === 'moving' || awaitsPlace(inventory, listed)) return skip(entry, 'moving');
  if (entry.state === 'checking' || rowFor(tables.checks, listed))
    return skipBecause(entry, 'checking', t('controls.beingChecked'));
  return undefined;
}

async function checkOf({ downloader, entry }: ListedTorrent): Promise<Check> {
  const { id, addedAt, state } = entry;
  const limit = await downloader.probe.torrentLimit?.(id);
  // What a torrent in error lacks is not known, so it runs again only if it turns out to be whole.
  const remainingBytes = state === 'error' ? 0 : (entry.remainingBytes ?? 0);
  return { downloader: downloader.name, id, addedAt, resume: state !== 'paused', remainingBytes, limit };
}

/** Each is paused first, and on a client that lets it run for a moment afterwards, also throttled. */
async function startChecks(
  parts: ControlParts,
  downloader: Downloader,
  torrents: readonly ListedTorrent[],
  batch: Batch,
  context: Context,
): Promise<void> {
  const checks: Check[] = [];
  for (const listed of torrents) checks.push(await checkOf(listed));
  parts.journal.commit(...checks.map((check) => parts.tables.checks.put(keyOf(check), check)));
  const { fault } = await downloader.pause(idsOf(torrents));
  if (fault) throw fault;
  const stopped = without(torrents, batch.skipped, ({ entry }) =>
    ['paused', 'error'].includes(downloader.find([entry.id])?.state ?? '') ? undefined : skip(entry, 'not_applied'),
  );
  for (const id of idsOf(stopped)) await downloader.setTorrentLimit(id, LOWEST_LIMIT);
  await downloader.startCheck(idsOf(stopped));
  for (const { entry } of stopped)
    batch.changed.push(toTorrent(parts, { downloader, entry: { ...entry, state: 'checking' } }, context.trusted));
  downloader.pollWithin(0);
}

const outcomeOf = (batch: Batch) => batch.outcome(t('controls.checking', { n: batch.changed.length }));

export const torrentRecheck = defineWriteTool({
  name: 'torrent_recheck',
  description: "Starts to hash torrents' files. One that turns out to lack data stays paused.",
  effect: 'write',
  schema: Arguments({ ids: idsArgument(MOST_CHECKS), downloader: DOWNLOADER_ARGUMENT }),

  plan: (args, context, parts: ControlParts) =>
    planOnIds(parts, args, context, {
      choose: (found, skipped) =>
        without(found, skipped, (listed) => skipIfLacking(listed, 'recheck') ?? reasonNotToCheck(parts, listed)),
      action: (amount) => t('controls.check', { amount }),
      outcomeOf,
    }),

  async run({ items, skipped }: TorrentWork, context, parts) {
    const batch = new Batch(skipped);
    await batch.eachDownloader(parts, items, async (downloader, own) => {
      await parts.inventory.requireLists([downloader], { final: true });
      await downloader.lock.exclusive(async () => {
        await downloader.fresh();
        const found = own.flatMap((item) => batch.findAgain(parts, downloader, item, context) ?? []);
        const ready = without(found, batch.skipped, (listed) => reasonNotToCheck(parts, listed));
        const obstacles = await obstaclesToChecks(parts.inventory, downloader, ready);
        const harmless = without(ready, batch.skipped, (listed) => {
          const obstacle = obstacles[ready.indexOf(listed)];
          return obstacle && skipBecause(listed.entry, obstacle, OBSTACLES[obstacle]);
        });
        if (harmless.length > 0) await startChecks(parts, downloader, harmless, batch, context);
      });
    });
    return outcomeOf(batch);
  },
  leaveOut: leaveOutItems,
});
