// A stand-in for Sonarr or Radarr, which cannot run here. Its shapes are held to their OpenAPI files by
// test/samples/arr.check.js, and its behaviour follows their source.
import { serveHttp } from '../../scripts/rig/http.ts';
import { matches } from '../../scripts/rig/torznab.ts';

const KINDS = {
  sonarr: { appName: 'Sonarr', version: '4.0.15.2941', unknown: 'includeUnknownSeriesItems', owner: 'seriesId' },
  radarr: { appName: 'Radarr', version: '5.26.2.10099', unknown: 'includeUnknownMovieItems', owner: 'movieId' },
};
const STARTED = Date.parse('2026-01-01T00:00:00Z');
const timeAt = (minutes) => new Date(STARTED + minutes * 60_000).toISOString().replace('.000', '');

function pageOf(records, query, largestPage = Infinity) {
  const page = Number(query.get('page') ?? 1);
  const pageSize = Math.min(Number(query.get('pageSize') ?? 10), largestPage);
  return {
    page,
    pageSize,
    totalRecords: records.length,
    records: records.slice((page - 1) * pageSize, page * pageSize),
  };
}

const isOn = (query, name, otherwise) => (query.get(name) ?? String(otherwise)) === 'true';

const freshState = () => ({
  /** `{method, url, headers, body, status, reply}` for each request. */
  requests: [],
  queue: [],
  /** What a lookup can find: `{title, year, alternates, translations}`. Translations are searched, and never sent. */
  titles: [],
  /** Newest first. */
  history: [],
  /** The lower-case hashes that were blocklisted, and those that the server itself erased from the client. */
  blocklist: [],
  erased: [],
  /** The searches that were started, by a command or by the server itself. */
  searches: [],
  /** The failing health checks, by source. */
  failing: [],
  /** The kind of its download client, and that client's setting "Remove Failed". */
  client: 'QBittorrent',
  removesFailed: true,
  largestPage: Infinity,
  startedAt: 0,
  filledAt: 1,
  /** `override(request, answer)` may give `[status, reply, headers]` in place of the API, or 'drop' to cut the line. */
  override: undefined,
});

/** `node(more)` is an `arr` config node for the hub `hub`. */
export async function startArr(kind, { urlBase = '' } = {}) {
  const { appName, version, unknown, owner } = KINDS[kind];
  const arr = { kind, apiKey: `planted${kind}0123456789abcdef`, ...freshState() };
  const seasons = new Map();
  const metGoal = new Set();
  let lastId = 0;

  const record = (eventType, { downloadId, title, seriesId, episodeId, movieId }) =>
    arr.history.unshift({ id: ++lastId, eventType, downloadId, sourceTitle: title, seriesId, episodeId, movieId });

  function removeFromQueue(id, query) {
    const row = arr.queue.find((each) => each.id === id);
    if (!row) return [404, { message: 'NotFound' }];
    const isSame = ({ downloadId }) => downloadId === row.downloadId;
    const hash = row.downloadId.toLowerCase();
    const fails = isOn(query, 'blocklist', false) && arr.history.some(isSame);
    if (isOn(query, 'removeFromClient', true) || (fails && arr.removesFailed && metGoal.has(row.id))) {
      arr.erased.push(hash);
    }
    if (fails) {
      arr.blocklist.push(hash);
      for (const each of arr.queue.filter(isSame)) record('downloadFailed', each);
      if (!isOn(query, 'skipRedownload', false)) arr.searches.push({ name: 'its own' });
    }
    arr.queue = arr.queue.filter((each) => !isSame(each));
    return [200, ''];
  }

  const reads = {
    'system/status': () => ({ appName, instanceName: appName, version, urlBase, startTime: timeAt(arr.startedAt) }),
    'system/task': () => [
      { id: 1, name: 'Rss Sync', taskName: 'RssSync', interval: 15, lastExecution: timeAt(1000) },
      { id: 2, taskName: 'RefreshMonitoredDownloads', interval: 1, lastExecution: timeAt(arr.filledAt) },
    ],
    health: () => arr.failing.map((source) => ({ source, type: 'error', message: 'It failed.' })),
    downloadclient: () => [
      { id: 1, name: 'Client', implementation: arr.client, removeFailedDownloads: arr.removesFailed },
    ],
    queue(query) {
      const isHidden = arr.filledAt <= arr.startedAt || arr.failing.includes('DownloadClientCheck');
      const rows = isHidden ? [] : arr.queue.filter((row) => owner in row || isOn(query, unknown, false));
      return pageOf(rows, query, arr.largestPage);
    },
    history(query) {
      const wanted = query.get('downloadId');
      return pageOf(
        arr.history.filter(({ downloadId }) => wanted === null || downloadId === wanted),
        query,
      );
    },
    [kind === 'sonarr' ? 'series/lookup' : 'movie/lookup']: (query) =>
      arr.titles
        .filter(({ title, alternates = [], translations = [] }) =>
          matches({ title: [title, ...alternates, ...translations].join(' ') }, query.get('term')),
        )
        .map(({ title, year, alternates = [] }) => ({
          title,
          year,
          alternateTitles: alternates.map((each) => ({ title: each })),
        })),
    ...(kind === 'sonarr' && { episode: (query) => seasons.get(Number(query.get('seriesId'))) ?? [] }),
  };

  function answer({ method, url, headers, body }) {
    const { pathname, search, searchParams: query } = url;
    if (!pathname.startsWith(`${urlBase}/`)) return [307, '', { location: urlBase + pathname + search }];
    if (!pathname.startsWith(`${urlBase}/api/v3/`)) return [200, `<!doctype html><title>${appName}</title>`];
    if (headers['x-api-key'] !== arr.apiKey) return [401, ''];
    const route = pathname.slice(`${urlBase}/api/v3/`.length);
    if (method === 'GET' && route in reads) return [200, reads[route](query)];
    if (method === 'DELETE' && /^queue\/\d+$/.test(route)) return removeFromQueue(Number(route.slice(6)), query);
    if (method !== 'POST' || route !== 'command') return [404, { message: 'NotFound' }];
    arr.searches.push(body);
    return [201, { id: ++lastId, name: body.name, status: 'queued' }];
  }

  async function serve(incoming, response) {
    const text = Buffer.concat(await incoming.toArray()).toString();
    const { method, headers } = incoming;
    const request = {
      method,
      headers,
      url: new URL(incoming.url, server.url),
      body: text ? JSON.parse(text) : undefined,
    };
    arr.requests.push(request);
    const result = (await arr.override?.(request, answer)) ?? answer(request);
    if (result === 'drop') return response.destroy();
    const [status, reply, more] = result;
    const sent = typeof reply === 'string' ? reply : JSON.stringify(reply);
    Object.assign(request, { status, reply: typeof reply === 'string' ? reply : JSON.parse(sent) });
    return response.writeHead(status, more).end(sent);
  }
  const server = await serveHttp(
    (incoming, response) => void serve(incoming, response).catch(() => response.destroy()),
  );

  return Object.assign(arr, {
    url: server.url + urlBase,
    close: server.close,
    reset: () => Object.assign(arr, freshState()),
    /** The requests that could have changed something. */
    writes: () => arr.requests.filter(({ method }) => method !== 'GET'),
    node: (more) => ({
      id: `arr-${kind}`,
      type: 'steward-arr',
      hub: 'hub',
      kind,
      url: arr.url,
      credentials: { apiKey: arr.apiKey },
      ...more,
    }),
    /**
     * Puts a torrent in the queue, and returns its rows. On Sonarr it has `episodes` of a season of `seasonLength`. An
     * `isUnknown` one matches no series or film, and one that is `byHand` was not grabbed by the server. A `finished` one
     * waits for its import, and may have met its seeding goal.
     */
    grab(
      { id, name },
      { episodes = 1, seasonLength = 10, isUnknown = false, byHand = isUnknown, finished, hasMetGoal } = {},
    ) {
      const ownerId = ++lastId;
      const season = Array.from({ length: seasonLength }, () => ({ id: ++lastId, seriesId: ownerId, seasonNumber: 2 }));
      seasons.set(ownerId, season);
      const ofEpisode = ({ id: episodeId, ...rest }) => ({ episodeId, ...rest });
      const matches = kind === 'radarr' ? [{ movieId: ownerId }] : season.slice(0, episodes).map(ofEpisode);
      const rows = (isUnknown ? [{}] : matches).map((match) => ({
        id: ++lastId,
        title: name,
        downloadId: id.toUpperCase(),
        downloadClient: 'Client',
        protocol: 'torrent',
        ...(finished && { outputPath: `/data/torrents/${name}` }),
        status: finished ? 'completed' : 'warning',
        trackedDownloadState: finished ? 'importPending' : 'downloading',
        ...match,
      }));
      arr.queue.push(...rows);
      if (hasMetGoal) for (const row of rows) metGoal.add(row.id);
      if (!byHand) for (const row of rows) record('grabbed', row);
      return rows;
    },
  });
}
