import type { ArrServer } from '../../connectors/arr/server.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { causeOf, codeOf } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import type { ArrQueues } from '../arr/queues.ts';
import { skip, skipBecause, type Batch } from '../torrents/batch.ts';
import { grabsOf, nameOf, type ServerGrab, type WholeQueues } from './grabs.ts';
import type { ReplaceItem } from './work.ts';

export interface Blocklisted extends ServerGrab {
  /** The torrent's. */
  id: string;
  name: string;
}

/** The first step of one run: blocklisting what has passed the final guards. */
export class Blocklisting {
  readonly done: Blocklisted[] = [];
  /** A request was sent, and nobody can tell whether it was carried out. */
  hasUnknownResult = false;
  readonly #arrQueues: ArrQueues;
  readonly #items: readonly ReplaceItem[];
  /** The ids that no server waits for any more. Such a torrent's twin on another downloader may go too. */
  readonly #released = new Set<string>();
  /** The downloader is locked meanwhile, so a server that hangs is waited for only once. */
  #timeout: unknown;

  constructor(arrQueues: ArrQueues, items: readonly ReplaceItem[]) {
    this.#arrQueues = arrQueues;
    this.#items = items;
  }

  /** Returns the torrents that are now to be removed, and records the others in the batch. */
  async run(torrents: readonly ListedTorrent[], batch: Batch): Promise<ListedTorrent[]> {
    if (torrents.length === 0) return [];
    const { rows: queues } = await this.#arrQueues.readWhole();
    const going: ListedTorrent[] = [];
    for (const listed of torrents) {
      try {
        if (this.#timeout) this.#fail(listed, batch, this.#timeout);
        else if (await this.#release(listed, queues, batch)) going.push(listed);
      } catch (error) {
        this.#fail(listed, batch, error);
      }
    }
    return going;
  }

  async #release(listed: ListedTorrent, queues: WholeQueues, batch: Batch): Promise<boolean> {
    const { downloader, entry } = listed;
    const item = this.#items.find(({ id, downloader: name }) => id === entry.id && name === downloader.name);
    // A download that has finished since is no dead grab, and the approver was not warned of it.
    if (!item || (entry.complete && !item.torrent.complete)) {
      batch.skipped.push(skipBecause(entry, 'changed', t('replacing.skipFinished')));
      return false;
    }
    if (this.#released.has(entry.id)) return true;
    const grabs = await grabsOf(listed, queues);
    const isApproved = ({ server }: ServerGrab): boolean => item.grabs.some((each) => each.server === server.name);
    if (!Array.isArray(grabs) || !grabs.every(isApproved)) {
      batch.skipped.push(Array.isArray(grabs) ? skip(entry, 'changed') : grabs);
      return false;
    }
    for (const grab of grabs) if (!(await this.#blocklist(listed, grab, batch))) return false;
    this.#released.add(entry.id);
    return true;
  }

  async #blocklist(listed: ListedTorrent, grab: ServerGrab, batch: Batch): Promise<boolean> {
    const { server, row } = grab;
    try {
      await server.grabs.blocklist(grab);
    } catch (error) {
      // The request may have arrived although its answer did not, and one that timed out may yet be carried out.
      const isBlocklisted = await server.grabs.isBlocklisted(row.downloadId).catch(() => undefined);
      if (!isBlocklisted) {
        if (isBlocklisted === false && codeOf(error) !== 'timeout') this.#fail(listed, batch, error);
        else this.#failAsUnknown(listed, batch, server, error);
        return false;
      }
    }
    this.done.push({ ...grab, id: listed.entry.id, name: listed.entry.name });
    return true;
  }

  #fail({ entry }: ListedTorrent, batch: Batch, error: unknown): void {
    if (codeOf(error) === 'timeout') this.#timeout = error;
    batch.failWith(skipBecause(entry, 'not_blocklisted', t('replacing.skipNotBlocklisted', { cause: causeOf(error) })));
  }

  #failAsUnknown({ entry }: ListedTorrent, batch: Batch, server: ArrServer, error: unknown): void {
    if (codeOf(error) === 'timeout') this.#timeout = error;
    this.hasUnknownResult = true;
    const why = t('replacing.skipMaybeBlocklisted', { server: nameOf(server), cause: causeOf(error) });
    batch.failWith(skipBecause(entry, 'unknown', why));
  }
}
