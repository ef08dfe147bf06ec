import pLimit from 'p-limit';
import { inParallel } from '../lib/slices.ts';
import type { Entry, FileList } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import type { TorrentFiles } from './content.ts';
import { DISK_READS_AT_ONCE } from './disk-view.ts';

interface Cached {
  /** The entry as it was when the list was last found current. */
  entry: Entry;
  list: FileList;
  /** It was worked out from the disk, and not given by the client. */
  isInferred: boolean;
}

const hasSameFiles = (a: Entry, b: Entry): boolean =>
  a === b ||
  (a.addedAt === b.addedAt &&
    a.name === b.name &&
    a.sizeBytes === b.sizeBytes &&
    a.remainingBytes === b.remainingBytes &&
    a.complete === b.complete &&
    a.roots.join('\n') === b.roots.join('\n'));

/** One downloader's lists. */
class Cache {
  readonly byId = new Map<string, Cached>();
  /** Reads of a whole library take turns, so that the later one finds what the earlier has read. */
  readonly inTurn = pLimit(1);

  current(entry: Entry): Cached | undefined {
    const cached = this.byId.get(entry.id);
    return cached && hasSameFiles(cached.entry, entry) ? Object.assign(cached, { entry }) : undefined;
  }

  async ask({ probe }: Downloader, entries: readonly Entry[]): Promise<void> {
    if (entries.length === 0) return;
    const lists = await probe.files(entries.map(({ id }) => id));
    for (const entry of entries) {
      const list = lists.get(entry.id);
      if (list) this.byId.set(entry.id, { entry, list, isInferred: false });
      else this.byId.delete(entry.id);
    }
  }
}

/** Each torrent's file list, kept until its entry changes. A rename inside a torrent can leave its entry as it was. */
export class FileLists {
  readonly #cached = new WeakMap<Downloader, Cache>();

  /** As the clients give them. With `again`, nothing cached is used. */
  read(torrents: readonly ListedTorrent[], { again }: { again: boolean }): Promise<TorrentFiles[]> {
    return this.#readEach(torrents, (downloader, cache, entries) =>
      cache.ask(
        downloader,
        entries.filter((entry) => again || cache.current(entry)?.isInferred !== false),
      ),
    );
  }

  /** Asks the clients only for those that are not cached, and that `infer` cannot work out. */
  readOrInfer(
    torrents: readonly ListedTorrent[],
    infer: (listed: ListedTorrent) => Promise<FileList | undefined>,
  ): Promise<TorrentFiles[]> {
    return this.#readEach(torrents, (downloader, cache, entries) =>
      cache.inTurn(async () => {
        const unknown = () => entries.filter((entry) => !cache.current(entry));
        await inParallel(unknown(), DISK_READS_AT_ONCE, async (entry) => {
          const list = await infer({ downloader, entry });
          if (list && !cache.current(entry)) cache.byId.set(entry.id, { entry, list, isInferred: true });
        });
        await cache.ask(downloader, unknown());
      }),
    );
  }

  /** With the list that was last read, if any. */
  known({ downloader, entry }: ListedTorrent): TorrentFiles {
    return { downloader, id: entry.id, entry, list: this.#cacheOf(downloader).byId.get(entry.id)?.list };
  }

  /** Drops the lists of torrents that have gone. */
  prune(downloader: Downloader): void {
    const { byId } = this.#cacheOf(downloader);
    for (const id of byId.keys()) if (!downloader.snapshot?.entries.has(id)) byId.delete(id);
  }

  async #readEach(
    torrents: readonly ListedTorrent[],
    read: (downloader: Downloader, cache: Cache, entries: Entry[]) => Promise<void>,
  ): Promise<TorrentFiles[]> {
    const entriesOf = (own: Downloader) =>
      torrents.filter(({ downloader }) => downloader === own).map(({ entry }) => entry);
    const downloaders = new Set(torrents.map(({ downloader }) => downloader));
    await Promise.all(Array.from(downloaders, (each) => read(each, this.#cacheOf(each), entriesOf(each))));
    return torrents.map((listed) => this.known(listed));
  }

  #cacheOf(downloader: Downloader): Cache {
    const cache = this.#cached.get(downloader) ?? new Cache();
    this.#cached.set(downloader, cache);
    return cache;
  }
}
