import { type IncomingMessage, type ServerResponse } from 'node:http';
import { escapeHtml } from '../../nodes/lib/html.ts';
import { serveHttp } from './http.ts';
import type { MadeTorrent } from './torrents.ts';

export interface Listing {
  title: string;
  /** Without one, the release can be found but not fetched. */
  torrent?: MadeTorrent;
  /** Lists the torrent by its magnet alone. */
  asMagnet?: boolean;
  /** The size that is claimed, if not the true one. */
  sizeBytes?: number;
  seeders?: number;
  /** A Newznab category; 2000 (films) if left out. */
  category?: number;
}

export interface Torznab {
  url: string;
  apiKey: string;
  /** Newest first. */
  listings: Listing[];
  /** The parameters of every call to the API. */
  requests: Record<string, string>[];
  /**
   * `hang` never answers, `busy` asks for a pause, and `down` drops the connection. `limited` and `disabled` refuse with
   * a reason, as Prowlarr does.
   */
  mode: 'answer' | 'hang' | 'busy' | 'limited' | 'disabled' | 'down';
  close(): Promise<void>;
}

const capsOf = (
  pageSize: number,
  hasSeries: boolean,
): string => `<caps><limits max="${pageSize}" default="${pageSize}"/><searching>
<search available="yes" supportedParams="q"/><movie-search available="yes" supportedParams="q,imdbid"/>
<audio-search available="no" supportedParams="q"/></searching><categories>
<category id="2000" name="Movies"><subcat id="2040" name="Movies/HD"/></category><category id="3000" name="Audio"/>
${hasSeries ? '<category id="5000" name="TV"/>' : ''}</categories></caps>`;

/** Like a real indexer, it is literal: every term of the query has to occur in the name. */
export function matches({ title, category = 2000 }: Listing, query: string, categories = ''): boolean {
  const name = title.toLowerCase();
  const inCategory = categories === '' || categories.split(',').includes(String(category - (category % 1000)));
  return (
    inCategory &&
    query
      .toLowerCase()
      .split(/\s+/)
      .every((term) => name.includes(term))
  );
}

const PATHS = { plain: '/api', prowlarr: '/1/api', jackett: '/api/v2.0/indexers/all/results/torznab/api' };

const errorOf = (code: number, description: string): string => `<error code="${code}" description="${description}"/>`;

const gainOf = ({ seeders = 10, sizeBytes = 1e9 }: Listing): number => seeders * sizeBytes;

/**
 * A Torznab server on loopback, for generated torrents. It answers searches at least `paceMs` apart, as Prowlarr does.
 * As Jackett's `all`, it sorts by seeders times size and has no `offset`.
 */
export async function startTorznab({
  listings = [] as Listing[],
  pageSize = 100,
  hasSeries = false,
  like = 'plain' as keyof typeof PATHS,
  paceMs = 0,
} = {}): Promise<Torznab> {
  let freeAt = 0;

  function itemOf(listing: Listing): string {
    const { title, torrent, sizeBytes = torrent?.sizeBytes ?? 1e9, seeders = 10, category = 2000 } = listing;
    const download = new URL(`/download?apikey=${torznab.apiKey}&title=${encodeURIComponent(title)}`, torznab.url);
    const link = escapeHtml(listing.asMagnet && torrent ? torrent.magnet : download.href);
    return `<item><title>${escapeHtml(title)}</title><guid>${escapeHtml(title)}</guid><size>${sizeBytes}</size>
<enclosure url="${link}" length="${sizeBytes}" type="application/x-bittorrent"/>
<torznab:attr name="category" value="${category}"/><torznab:attr name="seeders" value="${seeders}"/></item>`;
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(request.url ?? '', torznab.url);
    const asked = Object.fromEntries(searchParams);
    const xml = (body: string, status = 200, headers = {}): void =>
      void response
        .writeHead(status, { 'content-type': 'application/xml', ...headers })
        .end(`<?xml version="1.0" encoding="UTF-8"?>${body}`);
    if (pathname === PATHS[like]) torznab.requests.push(asked);
    if (torznab.mode === 'hang') return;
    if (torznab.mode === 'down') return void response.destroy();
    if (torznab.mode === 'busy') return void response.writeHead(429, { 'retry-after': '600' }).end();
    if (torznab.mode === 'limited') return xml(errorOf(429, 'Query limit reached'), 429, { 'retry-after': '600' });
    if (torznab.mode === 'disabled') return xml(errorOf(410, 'Indexer is disabled'), 410);
    if (asked.apikey !== torznab.apiKey) return xml(errorOf(100, 'Invalid API Key'));
    const file = torznab.listings.find(({ title }) => title === asked.title)?.torrent?.file;
    if (pathname !== PATHS[like]) return void response.writeHead(file ? 200 : 404).end(file);
    if (asked.t === 'caps') return xml(capsOf(pageSize, hasSeries));
    const offset = Number(asked.offset ?? 0);
    const limit = Number(asked.limit ?? pageSize);
    const found = torznab.listings.filter((listing) => matches(listing, asked.q ?? '', asked.cat));
    const page =
      like === 'jackett'
        ? found.sort((a, b) => gainOf(b) - gainOf(a)).slice(0, limit)
        : found.slice(offset, offset + Math.min(limit, pageSize));
    const feed = `<rss version="2.0" xmlns:torznab="http://torznab.com/schemas/2015/feed"><channel>${page.map(itemOf).join('')}</channel></rss>`;
    const heldMs = Math.max(0, freeAt - Date.now());
    freeAt = Date.now() + heldMs + paceMs;
    if (heldMs === 0) xml(feed);
    else setTimeout(() => xml(feed), heldMs).unref();
  }

  const { url, close } = await serveHttp(answer);
  const torznab: Torznab = {
    url: url + PATHS[like],
    apiKey: 'local-indexer-key',
    listings,
    requests: [],
    mode: 'answer',
    close,
  };
  return torznab;
}
