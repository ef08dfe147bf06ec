import type { Entry, FileList } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import { baseName, parentOf, pathBelow, upwards } from '../lib/paths.ts';
import { memoize } from '../lib/recent.ts';
import { inParallel, inSlices } from '../lib/slices.ts';
import { t } from '../locales/text.ts';
import { isOwnFile } from './authorship.ts';
import { isDone, locationsOf, type TorrentFiles } from './content.ts';
import { DISK_READS_AT_ONCE, openViews, stampOf, type DiskView, type Inspected, type Views } from './disk-view.ts';
import { storedFilesOf, type StoredFile } from './freed.ts';
import type { Inventory } from './inventory.ts';
import { isMisplaced } from './misplaced.ts';
import { findSharedFiles, resemblanceTo, type RemovalTarget, type SharedFile } from './sharing.ts';
import { readListsNear } from './whole-library.ts';

/** Why a torrent's files stay when it is deleted. A client erases all of them or none. */
export const KEEP_REASONS = {
  shared: t('files.keptShared'),
  not_written: t('files.keptNotWritten'),
  unseen: t('files.keptUnseen'),
  misplaced: t('files.keptMisplaced'),
  linked_folder: t('files.keptLinkedFolder'),
  backup_file: t('files.keptBackupFile'),
  changed: t('files.keptChanged'),
};
export type KeepReason = keyof typeof KEEP_REASONS;

export interface FilesVerdict {
  /** Absent when the files are this torrent's alone. */
  keep: KeepReason | undefined;
  list: FileList | undefined;
  /** For a finished torrent, to tell later whether its files have changed. */
  stamp: string | undefined;
  /** What would be erased. Empty if the files are kept. */
  stored: StoredFile[];
}

export interface FilesQuestion {
  action: 'erase' | 'move';
  /** Set when the write follows at once. The file lists that it depends on are read again. */
  final: boolean;
  /** Torrents that are expected to have gone by the time of the write. With `final`, none is. */
  goesFirst?: ((listed: ListedTorrent) => boolean) | undefined;
}

/** The folders between a torrent's files and the folder that holds it. */
function innerFolders(locations: readonly Inspected[]): Set<string> {
  const inner = new Set<string>();
  for (const { folder, path } of locations)
    for (const above of upwards(parentOf(path) ?? '')) {
      if (inner.has(above) || !pathBelow(folder, above)) break;
      inner.add(above);
    }
  return inner;
}

/** Whether anything is at the torrent's paths that it did not write. */
async function foreignFileReason(entry: Entry, list: FileList, locations: Inspected[], view: DiskView) {
  const existing = new Set<unknown>();
  let reason: KeepReason | undefined;
  for (const location of locations) {
    const { file, found, hasUnfinishedSuffix } = location;
    if (found.stats) {
      // If a file exists at two of its possible paths, only one can be its own.
      if (existing.has(file) || !(await isOwnFile(entry, list, location))) return 'not_written';
      existing.add(file);
      continue;
    }
    const isConfirmedByClient = isDone(file) || (file.doneBytes > 0 && (entry.downloadedBytes ?? 0) > 0);
    if (isConfirmedByClient && list.folders.length === 1 && (isDone(file) || !list.unfinishedSuffix)) continue;
    const presence = await view.presenceAt(location);
    if (presence === 'absent') continue;
    if (presence === 'unknown' || presence === 'unreadable') reason ??= isConfirmedByClient ? undefined : 'unseen';
    else if (presence === 'folder' || existing.has(file)) return 'not_written';
    else if (!isConfirmedByClient && !(hasUnfinishedSuffix && entry.downloadedBytes)) return 'not_written';
    else existing.add(file);
  }
  return reason;
}

/** What else a client's erasing would take with it, apart from other torrents' files. */
function sideEffectsOf(
  downloader: Downloader,
  view: DiskView,
): (target: RemovalTarget) => Promise<KeepReason | undefined> {
  const alsoErased = memoize(Infinity, async (folder) =>
    downloader.probe.alsoErased?.(folder, await view.local.namesBelow(folder)),
  );
  return async ({ locations }) => {
    for (const folder of innerFolders(locations)) {
      if ((await view.local.find(folder)).links.length > 0) return 'linked_folder';
      const names = (await alsoErased(folder)) ?? [];
      if (names.some((name) => !locations.some(({ path }) => baseName(path) === name))) return 'backup_file';
    }
    return undefined;
  };
}

/** The other torrents. With `final`, those that could share a file are read again. */
async function readOthers(
  inventory: Inventory,
  targets: readonly TorrentFiles[],
  { final, goesFirst }: FilesQuestion,
): Promise<TorrentFiles[]> {
  const keyOf = ({ name }: Downloader, id: string): string => `${name}/${id}`;
  const own = new Set(targets.map(({ downloader, id }) => keyOf(downloader, id)));
  const read = async (): Promise<TorrentFiles[]> => {
    const arriving = inventory.claims.arriving();
    const listed = inventory
      .torrents()
      .filter((each) => !own.has(keyOf(each.downloader, each.entry.id)) && (final || !goesFirst?.(each)));
    return [
      ...(await (final ? inventory.lists.read(listed, { again: false }) : readListsNear(inventory, listed, targets))),
      // A torrent's own claim lasts a moment beyond its arrival.
      ...arriving.filter(({ downloader, id }) => !own.has(keyOf(downloader, id))),
    ];
  };
  const others = await read();
  if (!final) return others;
  const resembling = resemblanceTo(targets);
  const near: ListedTorrent[] = [];
  await inSlices(others, ({ downloader, entry, list }) => {
    if (entry && list && resembling(list).length > 0) near.push({ downloader, entry });
  });
  await inventory.lists.read(near, { again: true });
  // Reading takes time, in which another program may add a torrent with the same files.
  await Promise.all(inventory.parts.downloaders.all().map((downloader) => downloader.fresh()));
  return read();
}

/** Shared files are erased only if all their torrents go together, on one downloader, and none has to keep its own. */
function keepShared(
  shared: readonly SharedFile[],
  reasons: Map<TorrentFiles, KeepReason | undefined>,
  together: boolean,
) {
  const goes = (content: TorrentFiles): boolean => together && reasons.has(content) && !reasons.get(content);
  for (let settled = false; !settled;) {
    settled = true;
    for (const { removers, users } of shared) {
      const downloaders = new Set([...removers, ...users].map(({ downloader }) => downloader));
      if (downloaders.size === 1 && [...users].every(goes)) continue;
      for (const remover of removers) {
        if (reasons.get(remover) || (users.size === 1 && users.has(remover))) continue;
        reasons.set(remover, 'shared');
        settled = false;
      }
    }
  }
}

async function inspectAll(contents: readonly TorrentFiles[], views: Views): Promise<RemovalTarget[]> {
  const targets = contents.map((content): RemovalTarget => ({ ...content, locations: [] }));
  await inParallel(targets, DISK_READS_AT_ONCE, async ({ downloader, list, locations }) => {
    for (const location of list?.files.flatMap((file) => locationsOf(list, file)) ?? [])
      locations.push(await views(downloader).inspect(location));
  });
  return targets;
}

/** Torrents that may share a file get an empty one in common, so that they are known to go together. */
async function storedOfErased(
  erased: readonly RemovalTarget[],
  shared: readonly SharedFile[],
  views: Views,
): Promise<Map<TorrentFiles, StoredFile[]>> {
  const stored = new Map<TorrentFiles, StoredFile[]>();
  await inParallel(erased, DISK_READS_AT_ONCE, async (target) =>
    stored.set(target, await storedFilesOf(target, views(target.downloader))),
  );
  shared.forEach(({ removers, users }, index) => {
    const common = { data: `shared ${index}`, name: '', names: 1, bytes: 0 };
    for (const torrent of [...removers, ...users]) stored.get(torrent)?.push(common);
  });
  return stored;
}

/**
 * For each torrent, in order, whether its files may be erased or moved away. Call `requireLists` first. If a torrent is
 * given with the `stamp` of an earlier verdict and its files have changed since, they are kept.
 */
export async function judgeFiles(
  inventory: Inventory,
  torrents: readonly (ListedTorrent & { stamp?: string | undefined })[],
  question: FilesQuestion,
): Promise<FilesVerdict[]> {
  const { action, final } = question;
  const contents = await inventory.lists.read(torrents, { again: final });
  const reading = readOthers(inventory, contents, question);
  // Just before a write, the disk must be read after the lists. Otherwise both can be read at once.
  if (final) await reading;
  const views = openViews();
  const [others, targets] = await Promise.all([reading, inspectAll(contents, views)]);
  const stamps = targets.map(({ entry, locations }) => (entry?.complete ? stampOf(locations) : undefined));
  const sideEffects = new Map(
    Array.from(new Set(torrents.map(({ downloader }) => downloader)), (each) => [
      each,
      sideEffectsOf(each, views(each)),
    ]),
  );

  const ownReason = async (target: RemovalTarget, index: number): Promise<KeepReason | undefined> => {
    const { downloader, entry, list, locations } = target;
    if (!entry || !list) return 'unseen';
    if (isMisplaced(inventory, { downloader, entry })) return 'misplaced';
    if ((torrents[index]?.stamp ?? stamps[index]) !== stamps[index]) return 'changed';
    const foreign = await foreignFileReason(entry, list, locations, views(downloader));
    // A file that is moved along by mistake is not lost.
    if (action === 'move') return foreign === 'unseen' ? undefined : foreign;
    return foreign ?? sideEffects.get(downloader)?.(target);
  };
  const reasons = new Map<TorrentFiles, KeepReason | undefined>();
  await inParallel(targets.entries(), DISK_READS_AT_ONCE, async ([index, target]) =>
    reasons.set(target, await ownReason(target, index)),
  );
  const shared = await findSharedFiles(targets, others, views);
  keepShared(shared, reasons, action === 'erase');
  const stored = await storedOfErased(
    targets.filter((target) => !reasons.get(target)),
    shared,
    views,
  );
  return targets.map((target, index) => ({
    keep: reasons.get(target),
    list: target.list,
    stamp: stamps[index],
    stored: stored.get(target) ?? [],
  }));
}
