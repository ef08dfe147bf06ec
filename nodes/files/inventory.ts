import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import type { DownloaderRegistry } from '../connectors/downloaders/registry.ts';
import type { JournalWriter } from '../core/journal/journal.ts';
import type { Table } from '../core/journal/table.ts';
import type { Report } from '../lib/broadcast.ts';
import { InFlight, type Clock } from '../lib/clock.ts';
import { causeOf, Fault } from '../lib/fault.ts';
import { plain } from '../lib/plain.ts';
import { t, type Text } from '../locales/text.ts';
import { Claims } from './claims.ts';
import { FileLists } from './file-lists.ts';
import { FileRecords, type FileRecord } from './records.ts';

export interface InventoryParts {
  journal: JournalWriter;
  tables: { files: Table<FileRecord> };
  downloaders: DownloaderRegistry;
  clock: Clock;
  /** Aborts when the hub closes. */
  closing: AbortSignal;
  report: Report;
  /** Tells the owner. */
  alert: (summary: Text) => void;
}

/** How long an add or a resume waits for other downloaders' lists, before it goes by their last ones. */
const OTHERS_TIMEOUT_MS = 700;

const cannotCheck = (cause: Text): Fault => new Fault('cannot_check', t('files.cannotCheck', { cause }));

const notStarted = (name: string): Text => t('files.downloaderNotStarted', { name: plain(name, 60) });

/**
 * Who uses which file, on all of a hub's downloaders. Each kind of write has its checks in a module of this folder:
 * `adding`, `magnets`, `resuming`, `moving` and `erasing`.
 */
export class Inventory {
  readonly parts: InventoryParts;
  readonly lists = new FileLists();
  readonly claims: Claims;
  readonly records: FileRecords;
  readonly #busy = new Set<string>();

  constructor(parts: InventoryParts) {
    this.parts = parts;
    this.claims = new Claims(parts.clock);
    this.records = new FileRecords(parts);
    parts.downloaders.polled.listen(({ downloader, snapshot }) => {
      if (!snapshot) return;
      this.lists.prune(downloader);
      this.records.reconcile(downloader);
    });
  }

  /** Every torrent in the last lists. */
  torrents(): ListedTorrent[] {
    return this.parts.downloaders
      .all()
      .flatMap((downloader) =>
        Array.from(downloader.snapshot?.entries.values() ?? [], (entry) => ({ downloader, entry })),
      );
  }

  /**
   * Before files are erased or moved: reads the lists of all but `own`, and rejects with `cannot_check` if a downloader
   * gives none. With `final` it also waits for lists that lag or are still loading, those of `own` included.
   */
  async requireLists(own: readonly Downloader[], { final }: { final: boolean }): Promise<void> {
    const { downloaders } = this.parts;
    const [unstarted] = downloaders.unstarted();
    if (unstarted !== undefined) throw cannotCheck(notStarted(unstarted));
    const read = async (downloader: Downloader): Promise<void> => {
      await (final ? downloader.caughtUp() : downloader.fresh({ whole: true }));
      if (final) await downloader.untilLoaded();
    };
    const others = downloaders.all().filter((downloader) => !own.includes(downloader));
    await Promise.all([
      ...(final ? own.map(read) : []),
      ...others.map((downloader) => read(downloader).catch((error) => Promise.reject(cannotCheck(causeOf(error))))),
    ]);
  }

  /** Before an add or a resume. Never rejects. */
  refreshOthers(own: Downloader): Promise<void> {
    return this.askOthers(own, (downloader) => downloader.fresh());
  }

  /** Asks each other downloader that is up, but does not wait for one that hangs. Never rejects. */
  askOthers(own: Downloader, ask: (downloader: Downloader) => Promise<unknown>): Promise<void> {
    const asked = new InFlight();
    for (const downloader of this.parts.downloaders.all())
      if (downloader !== own && !downloader.fault) void asked.track(ask(downloader));
    return asked.drain(this.parts.clock, OTHERS_TIMEOUT_MS);
  }

  /** Runs work on a torrent, or gives `undefined` at once if an earlier call for that torrent is still running. */
  async unlessBusy<T>(downloader: Downloader, ids: readonly string[], work: () => Promise<T>): Promise<T | undefined> {
    const key = `${downloader.name}/${ids[0]}`;
    if (this.#busy.has(key)) return undefined;
    this.#busy.add(key);
    try {
      return await downloader.keepOpenFor(work());
    } finally {
      this.#busy.delete(key);
    }
  }
}
