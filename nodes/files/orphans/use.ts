import type { BigIntStats } from 'node:fs';
import { causeOf, Refusal } from '../../lib/fault.ts';
import { baseName, foldName } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { inParallel, inSlices } from '../../lib/slices.ts';
import { t, type Text } from '../../locales/text.ts';
import type { ListedFile } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { locationsOf, pathOf, type TorrentFiles } from '../content.ts';
import { DISK_READS_AT_ONCE, type Views } from '../disk-view.ts';
import type { Inventory } from '../inventory.ts';
import type { Found } from '../local-disk.ts';
import { likenessMarksOf } from '../sharing.ts';
import { readManyLists } from '../whole-library.ts';
import { Doubts } from './doubts.ts';
import { marksOfFolder, type WalkedFile } from './walk.ts';

/** A file that is at no torrent's path. */
export interface UnmatchedFile<File> {
  file: File;
  found: Found;
  stats: BigIntStats;
  /** A torrent may use it all the same. */
  isInDoubt: boolean;
}

export interface Use<File> {
  used: Set<File>;
  unmatched: UnmatchedFile<File>[];
  contents: TorrentFiles[];
  /** The files that have data, and that Node-RED does not find. */
  unseen: Map<TorrentFiles, ListedFile[]>;
  /** The downloaders of which Node-RED has found a file. */
  seen: Set<Downloader>;
}

export const cannotTell = (cause: Text): Refusal => new Refusal('cannot_check', t('orphans.cannotTell', { cause }));

const refuse = (error: unknown): never => {
  throw cannotTell(causeOf(error));
};

/** Refuses unless every downloader gives a whole list. With `final` it waits for lists that lag or are still loading. */
export async function requireAllLists({ parts: { downloaders } }: Inventory, final: boolean): Promise<void> {
  const [unstarted] = downloaders.unstarted();
  if (unstarted !== undefined) throw cannotTell(t('orphans.notStarted', { name: plain(unstarted, 60) }));
  const read = async (downloader: Downloader): Promise<void> => {
    await (final ? downloader.caughtUp() : downloader.fresh({ whole: true })).catch(refuse);
    if (final) await downloader.untilLoaded().catch(refuse);
    if (downloader.loading.isUnderWay) throw cannotTell(t('orphans.stillLoading', { name: downloader.name }));
  };
  await Promise.all(downloaders.all().map(read));
}

const versionOf = ({ downloader, entry }: ListedTorrent): string =>
  [downloader.name, entry.id, entry.addedAt, entry.sizeBytes, entry.state === 'moving', ...entry.roots].join('\n');

/** With `final` nothing cached is used, and torrents that came or moved while the lists were read are among the result. */
async function readContents(inventory: Inventory, views: Views, final: boolean): Promise<TorrentFiles[]> {
  const torrents = inventory.torrents();
  const reading = final ? inventory.lists.read(torrents, { again: true }) : readManyLists(inventory, torrents, views);
  let contents = await reading.catch(refuse);
  const isUnknown = ({ downloader, id, entry, list }: TorrentFiles): boolean =>
    !list && entry?.sizeBytes !== null && downloader.find([id]) !== undefined;
  if (final || contents.some(isUnknown)) {
    await requireAllLists(inventory, final);
    const known = new Set(torrents.map(versionOf));
    const changed = inventory.torrents().filter((listed) => !known.has(versionOf(listed)));
    contents = contents.concat(await inventory.lists.read(changed, { again: true }).catch(refuse));
  }
  const unknown = contents.find(isUnknown);
  if (!unknown) return contents;
  throw cannotTell(
    t('orphans.noFileList', { name: unknown.downloader.name, torrent: plain(unknown.entry?.name ?? '') }),
  );
}

/** Gives a function that finds the files of a name in a folder, under any mount and in any letter case. */
async function indexByPlace<File extends WalkedFile>(
  files: readonly File[],
): Promise<(folder: Found, name: string) => File[]> {
  const byFolder = new Map<Found, Map<string, File[]>>();
  await inSlices(files, (file) => {
    const byName = byFolder.get(file.folder.found) ?? new Map<string, File[]>();
    const name = foldName(baseName(file.path));
    byFolder.set(file.folder.found, byName.set(name, byName.get(name)?.concat(file) ?? [file]));
  });
  const byMark = new Map<string, Map<string, File[]>[]>();
  await inSlices(byFolder, ([folder, byName]) => {
    for (const mark of marksOfFolder(folder)) byMark.set(mark, byMark.get(mark)?.concat(byName) ?? [byName]);
  });
  return (folder, name) => {
    const folded = foldName(name);
    const same = new Set(marksOfFolder(folder).flatMap((mark) => byMark.get(mark) ?? []));
    return [...same].flatMap((byName) => byName.get(folded) ?? []);
  };
}

/** Where inode numbers may be made up, a second mount shows only in a file's name and size. */
async function doubtLookAlikes(
  unmatched: readonly UnmatchedFile<WalkedFile>[],
  contents: readonly TorrentFiles[],
  unstable: ReadonlyMap<ListedFile, string>,
): Promise<void> {
  const sizes = new Set(unmatched.map(({ stats }) => Number(stats.size)));
  const [ofAll, ofUnstable] = [new Set<string>(), new Set<string>()];
  await inSlices(contents, ({ entry, list }) => {
    for (const file of list?.files.filter(({ sizeBytes }) => sizes.has(sizeBytes)) ?? []) {
      const path = pathOf(list?.folders[0] ?? '', file.name);
      for (const mark of likenessMarksOf([path, unstable.get(file) ?? path], file.sizeBytes, entry?.sizeBytes ?? 0)) {
        ofAll.add(mark);
        if (unstable.has(file)) ofUnstable.add(mark);
      }
    }
  });
  await inSlices(unmatched, (each) => {
    const marks = each.found.hasStableInodes ? ofUnstable : ofAll;
    each.isInDoubt ||= likenessMarksOf([each.file.path], Number(each.stats.size), 0).some((mark) => marks.has(mark));
  });
}

/**
 * Sorts files by whether a torrent of any downloader uses them. Call `requireAllLists` first. Refuses if a torrent's
 * files are unknown. A file that has gone meanwhile is left out.
 */
export async function findUse<File extends WalkedFile>(
  inventory: Inventory,
  files: readonly File[],
  views: Views,
  { final }: { final: boolean },
): Promise<Use<File>> {
  const filesAt = await indexByPlace(files);
  const contents = await readContents(inventory, views, final);
  const use: Use<File> = { used: new Set(), unmatched: [], contents, unseen: new Map(), seen: new Set() };
  const doubts = new Doubts();
  /** The files on disks that may make up inode numbers, each with the path that it leads to. */
  const unstable = new Map<ListedFile, string>();

  await inParallel(contents, DISK_READS_AT_ONCE, async (content) => {
    const { downloader, entry, list } = content;
    if (!list || !entry?.complete || entry.state === 'moving') doubts.addTops(content);
    const unseen: ListedFile[] = [];
    for (const file of list?.files ?? []) {
      let isFound = false;
      for (const { path } of list ? locationsOf(list, file) : []) {
        const { kind, folder, name } = await views(downloader).local.placeOf(path);
        for (const each of filesAt(folder, name)) use.used.add(each);
        if (kind === 'file' && !folder.hasStableInodes) unstable.set(file, `${folder.realPath}/${name}`);
        isFound ||= kind === 'file';
        // A paused cross-seed has verified nothing yet, and may reach its data through a link that cannot be seen.
        if (kind === 'unreadable' || (folder.kind !== 'folder' && !entry?.complete && entry?.progress === 0))
          doubts.addFile(file);
      }
      if (isFound) use.seen.add(downloader);
      else if (file.doneBytes > 0 || entry?.state === 'error') unseen.push(file);
    }
    for (const file of unseen) doubts.addFile(file);
    if (unseen.length > 0) use.unseen.set(content, unseen);
  });

  await inParallel(files, DISK_READS_AT_ONCE, async (file) => {
    const found = use.used.has(file) ? undefined : await file.disk.find(file.path);
    const stats = found?.links.length === 0 && found.stats?.isFile() ? found.stats : undefined;
    if (!found || !stats) return;
    const isInDoubt = doubts.covers({ name: file.name, sizeBytes: Number(stats.size) });
    use.unmatched.push({ file, found, stats, isInDoubt });
  });
  await doubtLookAlikes(use.unmatched, contents, unstable);
  return use;
}
