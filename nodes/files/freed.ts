import { isDone } from './content.ts';
import type { DiskView } from './disk-view.ts';
import type { RemovalTarget } from './sharing.ts';

/** One name of a file that erasing a torrent would remove. */
export interface StoredFile {
  /** The same for every name of the same data. */
  data: string;
  /** The same only for this name, under any mount. */
  name: string;
  /** How many names the data has. It is freed when the last one goes. */
  names: number;
  bytes: number;
  /** Node-RED does not see it, so it may have hard links. */
  isUnseen?: true;
}

export async function storedFilesOf({ downloader, list, locations }: RemovalTarget, view: DiskView) {
  const stored: StoredFile[] = [];
  const seen = new Set<unknown>();
  for (const { file, found } of locations) {
    if (found.kind !== 'file' || !found.stats) continue;
    seen.add(file);
    const { dev, ino, nlink, size, blocks } = found.stats;
    stored.push({
      data: found.hasStableInodes ? `${dev}:${ino}` : found.key,
      name: found.key,
      // Removing a symbolic link leaves what it leads to.
      names: found.links.length > 0 ? Infinity : Number(nlink),
      // An unfinished file has holes.
      bytes: isDone(file) ? Number(size) : Math.min(Number(size), Number(blocks) * 512),
    });
  }
  const folder = list?.folders[0] ?? '';
  const missing = list?.files.filter((file) => !seen.has(file) && file.doneBytes > 0) ?? [];
  if (missing.length === 0 || (await view.isVisible(folder))) return stored;
  for (const { name, doneBytes } of missing) {
    const path = `${downloader.name}/${folder}/${name}`;
    stored.push({ data: path, name: path, names: 1, bytes: doneBytes, isUnseen: true });
  }
  return stored;
}

export interface Freed {
  /** For each torrent. Data that several have is counted for the last of them. */
  bytes: number[];
  /** What stays on the disk under other names. */
  linkedBytes: number;
}

/** What erasing these torrents together would free. */
export function freedBy(torrents: readonly (readonly StoredFile[])[]): Freed {
  const byData = new Map<string, { file: StoredFile; removed: Set<string>; last: number }>();
  torrents.forEach((files, index) => {
    for (const file of files) {
      const removed = byData.get(file.data)?.removed ?? new Set();
      const isLink = file.names === Infinity;
      if (!isLink) removed.add(file.name);
      if (!isLink || removed.size === 0) byData.set(file.data, { file, removed, last: index });
    }
  });
  const freed: Freed = { bytes: torrents.map(() => 0), linkedBytes: 0 };
  for (const { file, removed, last } of byData.values()) {
    if (removed.size >= file.names) freed.bytes[last] = (freed.bytes[last] ?? 0) + file.bytes;
    else freed.linkedBytes += file.bytes;
  }
  return freed;
}

/** Groups the positions of torrents that have data in common, in the order of each group's first. */
export function groupsSharingData(torrents: readonly (readonly StoredFile[])[]): number[][] {
  const holders = new Map<string, number[]>();
  torrents.forEach((files, index) => {
    for (const { data } of files) if (!holders.get(data)?.push(index)) holders.set(data, [index]);
  });
  const grouped = new Set<number>();
  return torrents.flatMap((_files, first) => {
    if (grouped.has(first)) return [];
    const group = new Set([first]);
    for (const member of group) {
      grouped.add(member);
      for (const { data } of torrents[member] ?? []) {
        for (const holder of holders.get(data) ?? []) group.add(holder);
        holders.delete(data);
      }
    }
    return [[...group].sort((a, b) => a - b)];
  });
}
