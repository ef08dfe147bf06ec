import { Refusal } from '../lib/fault.ts';
import { joinPath } from '../lib/paths.ts';
import { MINUTE } from '../lib/units.ts';
import { t } from '../locales/text.ts';
import type { AddOrder, Destination, Layout, ListedFile } from '../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack } from '../connectors/downloaders/downloader.ts';
import { readTorrentContent } from '../connectors/torrent-files/torrent-content.ts';
import type { TorrentFiles } from './content.ts';
import { stampOf } from './disk-view.ts';
import type { Inventory } from './inventory.ts';
import { newFilesOf } from './new-files.ts';
import { claimAndFindTaken, SHORT_ID_LENGTH } from './obstacles.ts';
import type { Fact } from './records.ts';
import { areOwnFiles } from './verifying.ts';

export interface IncomingTorrent {
  downloader: Downloader;
  ids: readonly string[];
  destination: Destination;
  /** The files that it would write under a layout, or `undefined` if their names cannot be foreseen. */
  filesFor: (layout: Layout) => readonly ListedFile[] | undefined;
  /** Its .torrent, without which it cannot use files that are already there. */
  torrent: () => Promise<Buffer | undefined>;
  /** Folders that it already writes to. */
  settledFolders?: readonly string[];
}

/** Where a torrent can go without overwriting anything. */
export interface Placement {
  destination: Destination;
  /** The name of the subfolder that it gets, if it cannot go where it was asked to. */
  subfolder?: string;
  /** To be recorded before the client is asked. */
  fact?: Fact | undefined;
  /** Held until the client lists the torrent. */
  claim?: TorrentFiles;
}

/** A subfolder is named after the start of the torrent's id or, if that is taken, the whole id. */
const SUBFOLDER_LENGTHS = [SHORT_ID_LENGTH, 40];
/** A client that did not answer in time may still be working through the request. */
const UNANSWERED_CLAIM_MS = MINUTE;

export const noFreePlace = (): Refusal => new Refusal('target_taken', t('files.unfinishedFileInTheWay'));

/** Claims a destination if nothing is in the way there but the torrent's own data. */
async function tryAt(
  inventory: Inventory,
  incoming: IncomingTorrent,
  destination: Destination,
  layout: Layout,
  files: readonly ListedFile[],
): Promise<Placement | undefined> {
  const { downloader, ids, settledFolders = [] } = incoming;
  const folders = [layout.folder, ...layout.otherFolders.filter((folder) => !settledFolders.includes(folder))];
  const list = {
    folders: [...new Set(folders)],
    files,
    ...(layout.unfinishedSuffix && { unfinishedSuffix: layout.unfinishedSuffix }),
  };
  const claim = { downloader, id: ids[0] ?? '', list };
  let placement: Placement | undefined;
  try {
    const taken = await claimAndFindTaken(inventory, claim);
    const torrent = taken.length > 0 ? await incoming.torrent() : undefined;
    if (taken.length === 0) placement = { destination, claim };
    else if (torrent && (await areOwnFiles(inventory, { downloader, torrent, layout }, taken)))
      placement = { destination, claim, fact: { kind: 'verified', stamp: stampOf(taken) } };
    return placement;
  } finally {
    if (!placement) inventory.claims.release(claim);
  }
}

/** The destination that was asked for, or else a subfolder of it. `undefined` if something is in the way even there. */
export async function findPlacement(inventory: Inventory, incoming: IncomingTorrent): Promise<Placement | undefined> {
  const { downloader, ids, destination: asked } = incoming;
  const [layout] = await Promise.all([downloader.probe.layout(asked), inventory.refreshOthers(downloader)]);
  const files = incoming.filesFor(layout);
  const asAsked = files && (await tryAt(inventory, incoming, asked, layout, files));
  if (asAsked) return asAsked;
  for (const length of SUBFOLDER_LENGTHS) {
    const subfolder = (ids[0] ?? '').slice(0, length);
    const destination = { ...asked, folder: joinPath(layout.folder, subfolder), direct: true };
    const inside = await downloader.probe.layout(destination);
    // When the file names are unknown, the only possible check is that the subfolder does not exist.
    const placement = files
      ? await tryAt(inventory, incoming, destination, inside, files)
      : await tryAt(inventory, incoming, destination, { ...layout, otherFolders: [] }, [
          { name: subfolder, sizeBytes: 0, doneBytes: 0 },
        ]);
    if (placement) return { ...placement, subfolder };
  }
  return undefined;
}

export async function placeTorrentFile(
  inventory: Inventory,
  { torrent, ...rest }: Pick<IncomingTorrent, 'downloader' | 'ids' | 'destination'> & { torrent: Buffer },
): Promise<Placement> {
  const filesFor = (layout: Layout) => newFilesOf(readTorrentContent(torrent), layout);
  const placement = await findPlacement(inventory, { ...rest, filesFor, torrent: async () => torrent });
  if (!placement) throw noFreePlace();
  return placement;
}

/** Sends the add that a placement was found for. */
export async function addAt(
  { records, claims }: Inventory,
  downloader: Downloader,
  order: AddOrder,
  { fact, claim }: Placement,
): Promise<ReadBack> {
  const { ids } = order;
  if (fact) records.put(downloader, ids, fact);
  else records.drop(downloader, ids);
  const back = await downloader.add(order).catch((error: unknown) => {
    records.drop(downloader, ids);
    throw error;
  });
  if (claim && !downloader.find(ids)) claims.claim({ ...claim }, UNANSWERED_CLAIM_MS);
  return back;
}
