import { expect, it } from 'vitest';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { render } from '../../../nodes/locales/text.ts';
import { parametersFor, readCaps } from '../../../nodes/connectors/torznab/caps.ts';
import { Indexer } from '../../../nodes/connectors/torznab/indexer.ts';
import { Indexers } from '../../../nodes/features/search/indexers.ts';
import { ReleaseCache } from '../../../nodes/features/adding/release-cache.ts';
import { releaseSearch } from '../../../nodes/features/search/search.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { closing } from '../../support/closing.js';

function setUp() {
  const indexers = new Indexers(systemClock);
  const parts = { releases: new ReleaseCache(), indexers };
  return {
    search: (args, trusted = false) => releaseSearch.run(args, { trusted }, parts),
    add: async (name, options, settings) => {
      const server = await closing(startTorznab(options));
      const { url, apiKey } = server;
      indexers.add(new Indexer({ name, url, apiKey, timeoutMs: 600_000, graceMs: 50, ...settings }, systemClock));
      return server;
    },
  };
}

it('reads the capabilities once, pages by them, and hides links from all but flows', async () => {
  const { add, search } = setUp();
  const listings = Array.from({ length: 25 }, (_, n) => ({ title: `Film ${n}`, seeders: n }));
  const server = await add('one', { listings: [...listings, { title: 'Film music', category: 3040 }], pageSize: 10 });
  const { data, total } = await search({ query: 'film', categories: ['film'], limit: 2, offset: 1 });
  expect([data.map(({ title }) => title), total]).toEqual([['Film 23', 'Film 22'], 25]);
  expect(JSON.stringify(data)).not.toContain(server.apiKey);
  expect((await search({ query: 'film', categories: ['music'] }, true)).data).toMatchObject([
    { source: 'one', link: expect.stringContaining('/download') },
  ]);
  expect((await search({ query: 'film', categories: ['tv'] })).data).toEqual([]);
  expect(server.requests.map(({ t, cat, offset }) => [t, cat, offset].join())).toEqual([
    'caps,,',
    'movie,2000,0',
    'movie,2000,10',
    'movie,2000,20',
    'search,3000,0',
  ]);
});

it('is not held up by an indexer that hangs, and names it', async () => {
  const { add, search } = setUp();
  (await add('slow')).mode = 'hang';
  await add('quick', { listings: [{ title: 'Film' }] });
  const outcome = await search({ query: 'film' });
  expect(outcome).toMatchObject({ status: 'partial', data: [{ source: 'quick' }] });
  expect(render(outcome.summary, 'en')).toContain('slow: It was slower');
});

it('explains a wrong key, a timeout and an unknown name, and rests when it is asked to', async () => {
  const { add, search } = setUp();
  await expect(search({ query: 'a' })).rejects.toMatchObject({ code: 'no_indexer' });
  await add('locked', {}, { apiKey: 'not-the-key' });
  (await add('mute', {}, { timeoutMs: 50 })).mode = 'hang';
  const busy = Object.assign(await add('busy'), { mode: 'busy' });
  await expect(search({ query: 'a', indexer: 'locked' })).rejects.toThrow(/^locked: .*error 100.*Check the API key/);
  const codes = [];
  for (const indexer of ['mute', 'other', 'busy', 'busy'])
    codes.push(await search({ query: 'a', indexer }).catch(({ code }) => code));
  expect(codes).toEqual(['timeout', 'unknown_indexer', 'rate_limited', 'rate_limited']);
  expect(busy.requests.map(({ t }) => t)).toEqual(['caps', 'search']);
});

it('uses a special search only where it takes free text, and takes an address with no path', async () => {
  const caps = readCaps('<caps><searching><movie-search available="yes" supportedParams="imdbid"/></searching></caps>');
  expect(parametersFor(caps, ['film'])).toEqual({ t: 'search', cat: '2000' });
  expect(readCaps('<html><caps/></html>')).toBeUndefined();
  const server = await closing(startTorznab({ listings: [{ title: 'Film' }] }));
  const url = `${new URL(server.url).origin}/?apikey=${server.apiKey}&t=caps`;
  const found = [];
  const query = { text: 'film', categories: [], most: 10 };
  await new Indexer({ name: 'x', url, timeoutMs: 60_000 }, systemClock).search(
    query,
    found,
    new AbortController().signal,
  );
  expect(found).toHaveLength(1);
});

it("reads Jackett's `all` in one request, keeps its small releases, and outwaits its trackers", async () => {
  const { add, search } = setUp();
  const large = Array.from({ length: 150 }, (_, n) => ({ title: `Film ${n}`, seeders: 5, sizeBytes: 9e10 }));
  const listings = [...large, { title: 'Film small', seeders: 50, sizeBytes: 1e9 }];
  const server = await add('all', { like: 'jackett', listings, paceMs: 300 }, { timeoutMs: 50 });
  await search({ query: 'other' });
  expect((await search({ query: 'film', limit: 200 })).data[0].title).toBe('Film small');
  expect(server.requests.map(({ t }) => t)).toEqual(['caps', 'search', 'search']);
});

it('does not count the time for which Prowlarr holds a search back', async () => {
  const { add, search } = setUp();
  await add('prowlarr', { like: 'prowlarr', listings: [{ title: 'Film' }], paceMs: 300 });
  await add('quick');
  const outcomes = await Promise.all(['film', 'fil', 'fi'].map((query) => search({ query })));
  expect(outcomes.map(({ status, total }) => [status, total])).toEqual(Array(3).fill(['done', 1]));
});

it.each([
  ['disabled', 'indexer_error', /error 410: "Indexer is disabled"/],
  ['limited', 'rate_limited', /10 ?m.*"Query limit reached"/],
])("passes on Prowlarr's reason when it is %s", async (mode, code, reason) => {
  const { add, search } = setUp();
  (await add('prowlarr', { like: 'prowlarr' })).mode = mode;
  await expect(search({ query: 'a' })).rejects.toMatchObject({ code, message: expect.stringMatching(reason) });
});
