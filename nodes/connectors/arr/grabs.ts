import { isRecord, recordOf } from '../../lib/json.ts';
import type { ArrApi } from './api.ts';
import type { QueueRow } from './queue.ts';

export type Search =
  | { name: 'MoviesSearch'; movieIds: number[] }
  | { name: 'EpisodeSearch'; episodeIds: number[] }
  | { name: 'SeasonSearch'; seriesId: number; seasonNumber: number };

/** A download that the server itself sent to a client. */
export interface Grab {
  /** Any one of its rows stands for the whole download. */
  row: QueueRow;
  /** What looks for a replacement. */
  search: Search;
}

/** On Transmission, a torrent can meet its goal while it still seeds. */
const DONE_ONLY_WHEN_STOPPED: unknown[] = ['QBittorrent', 'Deluge'];

const distinct = (ids: (number | undefined)[]): number[] =>
  [...new Set(ids)].filter((id) => id !== undefined).sort((a, b) => a - b);

/** A server's grabs: blocklisting them, and searching again. */
export class Grabs {
  readonly #api: ArrApi;

  constructor(api: ArrApi) {
    this.#api = api;
  }

  /**
   * The grab behind one download's rows. There is none if it belongs to no known series or film, or was added to the
   * client by hand: the server would accept a request to blocklist that, and do nothing.
   */
  async find(rows: readonly QueueRow[]): Promise<Grab | undefined> {
    const [row] = rows;
    const search = await this.#searchFor(rows);
    return row && search && (await this.#events(row.downloadId)).includes('grabbed') ? { row, search } : undefined;
  }

  /** Takes it out of the queue and onto the blocklist. The torrent stays, and the server starts no search of its own. */
  async blocklist({ row }: Grab): Promise<void> {
    const query = { removeFromClient: false, blocklist: true, skipRedownload: true };
    const reply = await this.#api.ask({ method: 'DELETE', path: `queue/${row.id}`, query });
    if (reply !== undefined && !isRecord(reply)) throw this.#api.unexpected();
  }

  /** Whether the download has been marked as failed since it was last grabbed. */
  async isBlocklisted(downloadId: string): Promise<boolean> {
    const events = await this.#events(downloadId);
    return events.find((event) => event === 'grabbed' || event === 'downloadFailed') === 'downloadFailed';
  }

  async search(search: Search): Promise<void> {
    const { id } = recordOf(await this.#api.ask({ method: 'POST', path: 'command', json: search }));
    if (!Number.isInteger(id)) throw this.#api.unexpected();
  }

  /**
   * Whether the server might erase a finished torrent when it is blocklisted. With "Remove Failed" on for the client, it
   * does that to one that has met its seeding goal, whatever `removeFromClient` says.
   */
  async mayErase({ client }: QueueRow, { isSeeding }: { isSeeding: boolean }): Promise<boolean> {
    const clients = await this.#api.list({ path: 'downloadclient' });
    const { removeFailedDownloads, implementation } = clients.find(({ name }) => name === client) ?? {};
    return removeFailedDownloads !== false && !(isSeeding && DONE_ONLY_WHEN_STOPPED.includes(implementation));
  }

  /** The kinds of a download's events, newest first. */
  async #events(downloadId: string): Promise<unknown[]> {
    const query = { downloadId, pageSize: 2000, sortKey: 'date', sortDirection: 'descending' };
    const { records } = recordOf(await this.#api.ask({ path: 'history', query }));
    if (!Array.isArray(records) || !records.every(isRecord)) throw this.#api.unexpected();
    return records.filter((record) => record.downloadId === downloadId).map(({ eventType }) => eventType);
  }

  /** As the server itself would choose: a season search, which also finds packs, only for a whole season. */
  async #searchFor(rows: readonly QueueRow[]): Promise<Search | undefined> {
    const movieIds = distinct(rows.map(({ movieId }) => movieId));
    if (movieIds.length > 0) return { name: 'MoviesSearch', movieIds };
    const episodeIds = distinct(rows.map(({ episodeId }) => episodeId));
    if (episodeIds.length === 0) return undefined;
    const [seriesId] = distinct(rows.map((row) => row.seriesId));
    const [seasonNumber, ...otherSeasons] = distinct(rows.map((row) => row.seasonNumber));
    if (episodeIds.length > 1 && seriesId !== undefined && seasonNumber !== undefined && otherSeasons.length === 0) {
      const season = await this.#api.list({ path: 'episode', query: { seriesId, seasonNumber } });
      if (season.length === episodeIds.length) return { name: 'SeasonSearch', seriesId, seasonNumber };
    }
    return { name: 'EpisodeSearch', episodeIds };
  }
}
