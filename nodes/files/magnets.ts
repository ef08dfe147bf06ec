import fs from 'node:fs/promises';
import { sleep } from '../lib/clock.ts';
import { joinPath, parentOf } from '../lib/paths.ts';
import { MINUTE, SECOND } from '../lib/units.ts';
import { plain } from '../lib/plain.ts';
import { t, type Text } from '../locales/text.ts';
import type { Destination, FileList } from '../connectors/downloaders/contract.ts';
import { liesIn, type Downloader, type ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { localPathOf } from '../connectors/downloaders/path-map.ts';
import { noFreePlace, findPlacement, type Placement } from './adding.ts';
import { listAt } from './content.ts';
import { openViews } from './disk-view.ts';
import type { Inventory } from './inventory.ts';
import { isTaken, survey } from './obstacles.ts';
import type { FileRecord } from './records.ts';

// A magnet's file names are unknown when it is added, and not every client can stop it once they come. So it starts in
// a folder of its own, unless the client stops in time, and is sent to its place when its file list is known.

export interface MagnetAdd {
  downloader: Downloader;
  ids: readonly string[];
  /** The name that the link gives, which may be wrong. */
  name: string | null;
  destination: Destination;
  start: boolean;
  /** Its quota decides whether it runs, once it is placed. */
  awaitsQuota: boolean;
}

const WAITING_FOLDER = '.steward';
/** Metadata mostly comes early. Polling often at first limits what a client fetches before it can be stopped. */
export const EARLY_POLLING = { forMs: 5 * MINUTE, everyMs: SECOND };

/** Whether a magnet is still to be sent to its place. */
export const awaitsPlace = ({ records }: Inventory, listed: ListedTorrent): boolean =>
  records.of(listed)?.kind === 'magnet';

export async function placeMagnet(inventory: Inventory, add: MagnetAdd): Promise<Placement> {
  const { downloader, ids, name, destination, start, awaitsQuota } = add;
  const [id = ''] = ids;
  const { folder: home, holdsMagnets: isHeld } = await downloader.probe.layout(destination);
  const fact = { kind: 'magnet', folder: home, destination, isHeld, start, awaitsQuota } as const;
  if (isHeld) return { destination, fact };
  const folder = joinPath(home, `${WAITING_FOLDER}/${id.slice(0, 12)}`);
  const waiting = { ...destination, folder, direct: true };
  // Transmission writes every torrent to its folder for unfinished downloads first.
  const { otherFolders, unfinishedSuffix = '' } = await downloader.probe.layout(waiting);
  if (name && otherFolders.length > 0) {
    const list = { folders: otherFolders, files: [{ name, sizeBytes: 1, doneBytes: 0 }], unfinishedSuffix };
    if ((await survey(inventory, { downloader, id, list }, openViews())).some(isTaken)) throw noFreePlace();
  }
  return { destination: waiting, fact: { ...fact, folder } };
}

/** A pause or resume also decides whether a waiting magnet starts once it is placed. */
export function setStart({ records }: Inventory, listed: ListedTorrent, start: boolean): void {
  const record = records.of(listed);
  if (record?.kind === 'magnet' && record.start !== start) records.update(record, { ...record, start });
}

const inSubfolder = (name: string, subfolder: string): Text => t('files.wentIntoSubfolder', { name, subfolder });
const leftWaiting = (name: string): Text => t('files.leftInWaitingFolder', { name, subfolder: WAITING_FOLDER });
const pausedForClash = (name: string): Text => t('files.pausedForClash', { name });

/** Removes the folder only if it is empty. */
async function removeWaitingFolder(inventory: Inventory, downloader: Downloader, { folder }: FileRecord<'magnet'>) {
  const local = localPathOf(downloader.paths, folder);
  const isLast = inventory.parts.downloaders.all().every((each) => inventory.records.on(each, 'magnet').length === 0);
  for (const each of [local, isLast ? parentOf(local ?? '') : undefined])
    if (each) await fs.rmdir(each).catch(() => {});
}

/** Pauses a magnet that shares a file with another torrent in a folder that the client uses for all. */
async function pauseIfClashing(
  inventory: Inventory,
  { downloader, entry }: ListedTorrent,
  list: FileList,
  own: string,
): Promise<boolean> {
  const shared = listAt(
    list,
    list.folders.filter((folder) => folder !== own),
  );
  const surveyed = await survey(inventory, { downloader, id: entry.id, list: shared }, openViews());
  if (surveyed.every(({ users }) => users.length === 0)) return false;
  await downloader.pause([entry.id]);
  inventory.parts.alert(pausedForClash(plain(entry.name)));
  return true;
}

/**
 * Gives the magnet's placement, or `undefined` if it stays in its waiting folder. The owner is told if it ends up
 * anywhere but the folder asked for.
 */
async function sendToPlace(
  inventory: Inventory,
  { downloader, entry }: ListedTorrent,
  record: FileRecord<'magnet'>,
  list: FileList,
): Promise<Placement | undefined> {
  const { ids, destination, folder } = record;
  const placement = await findPlacement(inventory, {
    downloader,
    ids,
    destination,
    filesFor: () => listAt(list, []).files,
    torrent: async () => downloader.probe.torrentFile?.(entry.id),
    settledFolders: list.folders,
  });
  try {
    if (record.isHeld && placement?.subfolder === undefined) return placement;
    const back = placement && (await downloader.relocate(entry.id, folder, placement.destination));
    if (back?.fault) throw back.fault;
    await downloader.caughtUp();
    while (downloader.find(ids)?.state === 'moving') {
      await sleep(inventory.parts.clock, SECOND, inventory.parts.closing);
      await downloader.fresh();
    }
  } finally {
    inventory.claims.release(placement?.claim);
  }
  const now = downloader.find(ids);
  const isLeft = now !== undefined && liesIn(now, folder);
  if (isLeft) inventory.parts.alert(leftWaiting(plain(entry.name)));
  else if (placement?.subfolder) inventory.parts.alert(inSubfolder(plain(entry.name), placement.subfolder));
  return isLeft ? undefined : placement;
}

/** Each step can be repeated, so after a crash or a failed call the next poll finishes the job. */
async function finishPlacing(inventory: Inventory, listed: ListedTorrent, record: FileRecord<'magnet'>): Promise<void> {
  const { records, lists } = inventory;
  const { downloader, entry } = listed;
  const [{ list } = {}] = await lists.read([listed], { again: true });
  if (!list) return;
  const { isHeld } = record;
  const isWaiting = list.folders.includes(record.folder) && (!isHeld || entry.state === 'paused');
  const clashes = isWaiting && (await pauseIfClashing(inventory, listed, list, record.folder));
  const placement = isWaiting && !clashes ? await sendToPlace(inventory, listed, record, list) : undefined;

  const latest = records.of(listed);
  if (latest?.kind !== 'magnet') return;
  if (isHeld && placement?.subfolder !== undefined) {
    // It has begun anew in its subfolder, and waits for its metadata again.
    const { destination } = placement;
    return records.update(latest, { ...latest, destination, folder: destination.folder ?? '' });
  }
  // Transmission 3 also stops a torrent that is relocated while it checks.
  const wasStopped = downloader.find(record.ids)?.state === 'paused';
  const isSafe = !isWaiting || (isHeld ? placement !== undefined : !clashes);
  const back =
    wasStopped && isSafe && latest.start && !latest.awaitsQuota ? await downloader.resume([entry.id]) : undefined;
  if (back?.fault) throw back.fault;
  if (placement?.fact) records.update(latest, placement.fact);
  else records.drop(downloader, record.ids);
  if (!isHeld) await removeWaitingFolder(inventory, downloader, record);
  downloader.pollWithin(0);
}

/** Sends each waiting magnet to its place once its file list is known. */
export function placeMagnetsWhenKnown(inventory: Inventory): void {
  const { downloaders, clock, report } = inventory.parts;
  downloaders.polled.listen(({ downloader, snapshot }) => {
    for (const record of snapshot ? inventory.records.on(downloader, 'magnet') : []) {
      const entry = downloader.find(record.ids);
      if (entry && record.start && Math.abs(clock.now() - record.at) < EARLY_POLLING.forMs)
        downloader.pollWithin(EARLY_POLLING.everyMs);
      // It may have been resumed in the client itself.
      if (entry?.state === 'metadata') setStart(inventory, { downloader, entry }, true);
      if (!entry || entry.sizeBytes === null || entry.state === 'moving' || entry.state === 'checking') continue;
      inventory
        .unlessBusy(downloader, record.ids, () => finishPlacing(inventory, { downloader, entry }, record))
        .catch(report);
    }
  });
}
