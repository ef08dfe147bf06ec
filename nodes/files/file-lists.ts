import type { Entry, FileList } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import type { TorrentFiles } from './content.ts';

interface Cached {
  /** What the entry showed when the list was read. */
  version: string;
  list: FileList;
}

const versionOf = (entry: Entry): string =>
  [entry.addedAt, entry.name, entry.sizeBytes, entry.remainingBytes, entry.complete, ...entry.roots].join('\n');

/** Each torrent's file list, kept until its entry changes. A rename inside a torrent can leave its entry as it was. */
export class FileLists {
  readonly #cached = new WeakMap<Downloader, Map<string, Cached>>();

  /** With `again`, nothing cached is used. */
  async read(torrents: readonly ListedTorrent[], { again }: { again: boolean }): Promise<TorrentFiles[]> {
    const downloaders = new Set(torrents.map(({ downloader }) => downloader));
    await Promise.all(
      Array.from(downloaders, async (downloader) => {
        const cache = this.#cacheOf(downloader);
        const unread = torrents
          .filter((listed) => listed.downloader === downloader)
          .map(({ entry }) => ({ id: entry.id, version: versionOf(entry) }))
          .filter(({ id, version }) => again || cache.get(id)?.version !== version);
        if (unread.length === 0) return;
        const lists = await downloader.probe.files(unread.map(({ id }) => id));
        for (const { id, version } of unread) {
          const list = lists.get(id);
          if (list) cache.set(id, { version, list });
          else cache.delete(id);
        }
      }),
    );
    return torrents.map((listed) => this.known(listed));
  }

  /** With the list that was last read, if any. */
  known({ downloader, entry }: ListedTorrent): TorrentFiles {
    return { downloader, id: entry.id, entry, list: this.#cacheOf(downloader).get(entry.id)?.list };
  }

  /** Drops the lists of torrents that have gone. */
  prune(downloader: Downloader): void {
    const cache = this.#cacheOf(downloader);
    for (const id of cache.keys()) if (!downloader.snapshot?.entries.has(id)) cache.delete(id);
  }

  #cacheOf(downloader: Downloader): Map<string, Cached> {
    const cache = this.#cached.get(downloader) ?? new Map<string, Cached>();
    this.#cached.set(downloader, cache);
    return cache;
  }
}
