import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { arrBaseUrl } from '../../../nodes/connectors/arr/address.ts';
import { ArrServer } from '../../../nodes/connectors/arr/server.ts';
import { ArrQueues } from '../../../nodes/features/arr/queues.ts';
import { render } from '../../../nodes/locales/text.ts';
import { startArr } from '../../support/arr-stand-in.js';

let sonarr, radarr;
beforeAll(async () => ([sonarr, radarr] = await Promise.all([startArr('sonarr'), startArr('radarr')])));
afterAll(() => Promise.all([sonarr.close(), radarr.close()]));
beforeEach(() => [sonarr, radarr].forEach((each) => each.reset()));

const torrent = (n) => ({ id: `abcdef${String(n).padStart(34, '0')}`, name: `Show ${n}` });
const grabMany = (arr, count) => Array.from({ length: count }, (_, n) => (arr.grab(torrent(n)), torrent(n).id));
const serverOf = ({ kind, url, apiKey }, more) => new ArrServer({ name: kind, kind, url, apiKey, ...more });
const isFor = (route, { url }) => url.pathname.endsWith(`/api/v3/${route}`);

async function read(...servers) {
  const queues = new ArrQueues();
  for (const server of servers) queues.add(server);
  const { ids, faults } = await queues.read();
  return { ids: [...ids].sort(), faults: faults.map((fault) => render(fault, 'en')) };
}

it('gives the lower-case hashes of every queue, with unknown series and films', async () => {
  sonarr.grab(torrent(1), { episodes: 10 });
  sonarr.grab(torrent(2), { isUnknown: true });
  sonarr.queue.push({ id: 9001, title: 'Held by a delay profile', seriesId: 1, status: 'delay' });
  radarr.grab(torrent(3));
  radarr.grab(torrent(4), { isUnknown: true });
  expect(await read(serverOf(sonarr), serverOf(radarr))).toEqual({
    ids: [1, 2, 3, 4].map((n) => torrent(n).id),
    faults: [],
  });
  expect([...sonarr.writes(), ...radarr.writes()]).toEqual([]);
  expect(sonarr.requests.map(({ url }) => url.href).join()).not.toContain(sonarr.apiKey);
});

it('has nothing to ask with no servers, and names one that has not started', async () => {
  expect(await read()).toEqual({ ids: [], faults: [] });
  const queues = Object.assign(new ArrQueues(), { unstarted: () => ['anime'] });
  expect((await queues.read()).faults.map((fault) => render(fault, 'en'))).toEqual([
    'The queue of "anime" is unknown, because its node has not started.',
  ]);
});

describe('a queue of several pages', () => {
  it('is read whole', async () => {
    const ids = grabMany(radarr, 1234);
    expect(await read(serverOf(radarr))).toEqual({ ids, faults: [] });
  });

  it.each([
    ['loses its first row', () => sonarr.queue.shift()],
    ['loses its first row and gains a last one', () => (sonarr.queue.shift(), sonarr.grab(torrent(99)))],
    ['gains a first row', () => (sonarr.grab(torrent(99)), sonarr.queue.unshift(sonarr.queue.pop()))],
    ['turns around', () => sonarr.queue.reverse()],
    ['loses all but a page', () => sonarr.queue.splice(0, 20)],
  ])('loses no item when it %s between any two requests', async (_name, change) => {
    for (let changeAt = 2; changeAt <= 6; changeAt += 1) {
      sonarr.reset().largestPage = 10;
      grabMany(sonarr, 25);
      const before = [...sonarr.queue];
      let asked = 0;
      sonarr.override = (request) => void (isFor('queue', request) && ++asked === changeAt && change());
      const { ids, faults } = await read(serverOf(sonarr));
      const stayed = sonarr.queue.filter((row) => before.includes(row));
      expect(faults).toEqual([]);
      expect(ids).toEqual(expect.arrayContaining(stayed.map(({ downloadId }) => downloadId.toLowerCase())));
    }
  });

  it.each([
    ['never stands still', () => void sonarr.queue.push(sonarr.queue.shift())],
    ['is served from a cache that ignores the page', ({ url }) => void url.searchParams.delete('page')],
    ['counts more than it lists', () => [200, { totalRecords: 3, records: [] }]],
  ])('is unknown when it %s', async (_name, override) => {
    sonarr.largestPage = 10;
    grabMany(sonarr, 30);
    sonarr.override = (request) => (isFor('queue', request) ? override(request) : undefined);
    expect((await read(serverOf(sonarr))).faults).toEqual([expect.stringMatching(/kept changing, or did not add up/)]);
  });
});

describe('a queue is unknown, and not empty,', () => {
  const LOGIN = '<!doctype html><form><input type="password"></form>';
  const REPLIES = [
    [200, LOGIN],
    [200, 'OK'],
    [200, ''],
    [200, {}],
    [200, { status: 'ok', records: [] }],
    [200, { totalRecords: 1, records: ['x'] }],
    [200, { totalRecords: 1, records: [{ id: 1, downloadId: 5 }] }],
    [200, ['x']],
    [302, '', { location: '/login' }],
    [401, ''],
    [502, 'Bad Gateway'],
    'drop',
  ];

  it.each(['system/status', 'system/task', 'health', 'queue'])('for any other reply to %s', async (route) => {
    for (const reply of route === 'health' ? REPLIES : [...REPLIES, [200, []]]) {
      sonarr.override = (request) => (isFor(route, request) ? reply : undefined);
      const { faults } = await read(serverOf(sonarr, { name: 'tv' }));
      expect(faults, JSON.stringify(reply)).toEqual([expect.stringMatching(/^The queue of "tv" is unknown: /)]);
    }
  });

  it.each([
    ['with a wrong key', () => serverOf(sonarr, { apiKey: 'wrong' }), /refused the key/],
    [
      'on the other kind of server',
      () => serverOf(radarr, { kind: 'sonarr' }),
      /is Radarr, but the node is set to Sonarr/,
    ],
    ['at a path that serves a page', () => serverOf(sonarr, { url: `${sonarr.url}/tv` }), /answered with a web page/],
    ['just after a start', () => serverOf(Object.assign(sonarr, { startedAt: 5 })), /has just started/],
    ['without its client', () => serverOf(Object.assign(sonarr, { failing: ['DownloadClientCheck'] })), /cannot reach/],
  ])('%s', async (_name, server, sentence) => {
    sonarr.grab(torrent(1));
    expect((await read(server())).faults).toEqual([expect.stringMatching(sentence)]);
  });

  it.each([
    ['restarts and fills its queue', { startedAt: 5 }, { filledAt: 6 }],
    ['loses its client', { failing: ['DownloadClientCheck'] }, {}],
  ])('when the server %s during the reading', async (_name, before, after) => {
    sonarr.grab(torrent(1));
    sonarr.override = (request, answer) => {
      if (!isFor('queue', request)) return undefined;
      Object.assign(sonarr, before);
      const reply = answer(request);
      Object.assign(sonarr, after);
      return reply;
    };
    expect(await read(serverOf(sonarr))).toEqual({ ids: [], faults: [expect.any(String)] });
  });

  it('with one client of two away, and what is listed still counts', async () => {
    sonarr.grab(torrent(1));
    radarr.grab(torrent(2));
    sonarr.failing = ['DownloadClientStatusCheck'];
    radarr.failing = ['IndexerStatusCheck', 'UpdateCheck'];
    expect(await read(serverOf(sonarr), serverOf(radarr))).toEqual({
      ids: [torrent(1).id, torrent(2).id],
      faults: [expect.stringMatching(/"sonarr".*cannot reach a download client/)],
    });
  });

  it('when the hub closes during a request', async () => {
    const closing = new AbortController();
    const server = new ArrServer({ name: 'tv', ...sonarr }, closing.signal);
    sonarr.override = () => (closing.abort(), new Promise(() => {}));
    expect((await read(server)).faults).toHaveLength(1);
  });
});

describe('the address', () => {
  it.each([
    ['nas:8989', 'http://nas:8989'],
    [' https://nas/sonarr/ ', 'https://nas/sonarr'],
    ['http://nas:8989/api', 'http://nas:8989'],
    ['http://nas:8989/api/v3/', 'http://nas:8989'],
    ['nas/tv//api/v3/queue?apikey=secret', 'http://nas/tv'],
    ['nas:8989/activity/queue', 'http://nas:8989'],
    ['nas/sonarr/settings/general', 'http://nas/sonarr'],
    ['nas/sonarr/system/logs/files', 'http://nas/sonarr'],
    ['nas/sonarr/series/some-show', 'http://nas/sonarr'],
    ['nas/radarr/movie/603', 'http://nas/radarr'],
    ['nas/radarr/add/new?term=x', 'http://nas/radarr'],
    ['nas:7878/login?returnUrl=%2F', 'http://nas:7878'],
    ['nas/series', 'http://nas/series'],
    ['nas/series/calendar', 'http://nas/series'],
    ['nas/series/sonarr', 'http://nas/series/sonarr'],
  ])('%s is %s', (pasted, base) => expect(arrBaseUrl(pasted)).toBe(base));

  it('is refused when it is no web address, as is a missing key', () => {
    for (const url of [undefined, 'ftp://nas', 'http://me:secret@nas'])
      expect(() => serverOf(sonarr, { url })).toThrow(/^url must be/);
    for (const apiKey of [undefined, ' ', 'two words'])
      expect(() => serverOf(sonarr, { apiKey })).toThrow(/^apiKey must be/);
  });

  it('may leave out the URL base, and the key may have spaces around it', async () => {
    const based = await startArr('sonarr', { urlBase: '/tv' });
    onTestFinished(based.close);
    based.grab(torrent(1));
    for (const url of [based.url, new URL(based.url).host]) {
      const server = serverOf(based, { url, apiKey: ` ${based.apiKey}\n` });
      expect(await read(server)).toEqual({ ids: [torrent(1).id], faults: [] });
    }
  });

  it('is never left for another origin', async () => {
    sonarr.override = ({ url }) => [307, '', { location: radarr.url + url.pathname }];
    expect((await read(serverOf(sonarr))).faults).toEqual([expect.stringMatching(/redirects elsewhere/)]);
    expect(radarr.requests).toEqual([]);
  });

  it('keeps removeFromClient=false when a redirect drops the query', async () => {
    sonarr.grab(torrent(1));
    const server = serverOf(sonarr, { url: `${sonarr.url}/old` });
    sonarr.override = ({ url: { pathname } }) =>
      pathname.startsWith('/old') ? [308, '', { location: pathname.slice(4) }] : undefined;
    await server.grabs.blocklist(await server.grabs.find((await server.read()).rows));
    expect(sonarr).toMatchObject({ blocklist: [torrent(1).id], erased: [], searches: [] });
  });
});
