import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack } from '../../connectors/downloaders/downloader.ts';
import { findEntry } from '../../connectors/downloaders/snapshot.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { addAt, placeTorrentFile, type Placement } from '../../files/adding.ts';
import { placeMagnet } from '../../files/magnets.ts';
import { sentences, t } from '../../locales/text.ts';
import { admit, isLimited, leastBytesOf, makeRoomAt, neededBytes, readCapacity } from '../quotas/admission.ts';
import type { CleanupAdvice } from '../quotas/advice.ts';
import type { Reservation } from '../torrents/holdings.ts';
import { toTorrent } from '../torrents/view.ts';
import type { AddArgs } from './arguments.ts';
import { categoryOf, withCategoryFolder } from './category.ts';
import { titleOf, type Content } from './content.ts';
import { destinationOf, type AddTarget } from './destination.ts';
import { addFromBin } from './from-bin.ts';
import type { AddParts } from './parts.ts';

/** The added torrent; or, when the quota is full, the torrents whose deletion would make room. */
export type Added = Torrent[] | CleanupAdvice;

const MOST_TRIES = 20;

interface Add extends AddTarget {
  downloader: Downloader;
  args: AddArgs;
  content: Content;
}

function duplicateRefusal({ holdings }: AddParts, { downloader, content }: Add): Outcome<never> | undefined {
  const { name, snapshot } = downloader;
  if (!findEntry(snapshot, content.ids) && !holdings.isBeingAdded({ downloader: name, ids: content.ids }))
    return undefined;
  const title = titleOf(content);
  return refused('duplicate', t('adding.duplicate', { downloader: name, title }));
}

function findPlacement({ inventory }: AddParts, add: Add): Promise<Placement> {
  const { downloader, folder, args, content } = add;
  const { ids, name, source } = content;
  const asked = { downloader, ids, destination: { folder, labels: args.labels ?? [], category: categoryOf(args) } };
  if ('file' in source) return placeTorrentFile(inventory, { ...asked, torrent: source.file });
  return placeMagnet(inventory, { ...asked, name, start: !args.paused, awaitsQuota: isLimited(add) });
}

function outcomeOf(
  parts: AddParts,
  add: Add,
  { subfolder }: Placement,
  readBack: ReadBack,
  context: Context,
): Outcome<Added> {
  const { downloader, args, content } = add;
  const title = titleOf(content);
  const entry = findEntry(readBack.snapshot, content.ids);
  if (!entry) {
    const summary = t('adding.notAppeared', { title, downloader: downloader.name });
    return {
      status: 'unknown',
      code: readBack.fault?.code ?? 'not_applied',
      summary: sentences(summary, readBack.fault?.text),
    };
  }
  const summary = sentences(
    t(args.paused ? 'adding.addedPaused' : 'adding.added', { title }),
    subfolder !== undefined && t('adding.wentIntoSubfolder', { subfolder }),
  );
  return { status: 'done', summary, data: [toTorrent(parts, { downloader, entry }, context.trusted)] };
}

async function reserveAndSend(
  parts: AddParts,
  add: Add,
  placement: Placement,
  context: Context,
): Promise<Outcome<Added>> {
  const { holdings, inventory } = parts;
  const { downloader, quota, args, content } = add;
  const { ids, source, size } = content;
  const folder = placement.subfolder === undefined ? add.folder : placement.destination.folder;
  const capacity = await readCapacity(parts, downloader, quota, folder, placement.destination);
  // From here to the reservation nothing is awaited, so no other add can take the same space.
  const duplicate = duplicateRefusal(parts, add);
  if (duplicate) return duplicate;
  const bytes = admit(parts, capacity, content, context);
  if (typeof bytes !== 'number') {
    const title = titleOf(content);
    return { ...bytes, summary: sentences(t('adding.notAdded', { title }), bytes.summary) };
  }
  const { paused = false, minSeedSeconds } = args;
  const reservation: Reservation = {
    downloader: downloader.name,
    ids,
    name: content.name ?? '',
    owner: context.principal.person?.name ?? null,
    quota: quota?.name ?? null,
    folder: folder ?? null,
    bytes,
    minSeedSeconds,
    ...(size.bytes === null && isLimited(capacity) && { magnet: 'awaited', start: !paused }),
  };
  holdings.reserve(reservation);
  const order = { ...placement.destination, source, ids, paused, stopAtMetadata: 'magnet' in source };
  const readBack = await addAt(inventory, downloader, order, placement).catch((error: unknown) => {
    holdings.settle(reservation, 'failed');
    throw error;
  });
  holdings.settle(reservation, findEntry(readBack.snapshot, ids) ?? 'unknown');
  return outcomeOf(parts, add, placement, readBack, context);
}

/** Erases the oldest of the bin where the add needs their room: before it if there is a floor, and otherwise after it. */
async function sendMakingRoom(
  parts: AddParts,
  add: Add,
  placement: Placement,
  context: Context,
): Promise<Outcome<Added>> {
  const { downloader, content } = add;
  const makeRoom = (bytes: number): Promise<boolean> =>
    makeRoomAt(
      parts,
      { downloader, folder: add.folder },
      () => neededBytes(parts, downloader, bytes),
      placement.destination,
    );
  // Another add may take the room that was made.
  for (let tries = 1; ; tries += 1) {
    const outcome = await downloader.lock.shared(() => reserveAndSend(parts, add, placement, context));
    if (outcome.status === 'done' && downloader.minFreeBytes === undefined) await makeRoom(0).catch(parts.report);
    if (outcome.code !== 'low_space' || tries === MOST_TRIES || !(await makeRoom(leastBytesOf(content))))
      return outcome;
  }
}

/** Adds a torrent where it overwrites nothing, within its quota and the free-space floor. */
export async function sendAdd(
  parts: AddParts,
  args: AddArgs,
  content: Content,
  context: Context,
): Promise<Outcome<Added>> {
  const destination = destinationOf(parts.quotas, args, context);
  const [downloader] = parts.downloaders.select(args.downloader);
  const add = { ...(await withCategoryFolder(parts.quotas, downloader, args, destination)), downloader, args, content };
  await downloader.fresh();
  const duplicate = (await addFromBin(parts, add, context)) ?? duplicateRefusal(parts, add);
  if (duplicate) return duplicate;
  // Hashing files that are in the way can take minutes, so it holds no lock.
  const placement = await downloader.lock.inOrder(findPlacement(parts, add), parts.clock);
  try {
    return await sendMakingRoom(parts, add, placement, context);
  } finally {
    parts.inventory.claims.release(placement.claim);
  }
}
