import { getEventListeners } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Indexer } from '../../../nodes/connectors/torznab/indexer.ts';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { closing } from '../../support/closing.js';

const QUERY = { text: 'film', categories: [], most: 100 };

async function setUp() {
  const listings = Array.from({ length: 25 }, (_, n) => ({ title: `Film ${n}` }));
  const server = await closing(startTorznab({ listings, pageSize: 10 }));
  const { url, apiKey } = server;
  const indexer = new Indexer({ name: 'one', url, apiKey, timeoutMs: 600_000, graceMs: 50 }, systemClock);
  return { server, indexer, caller: new AbortController() };
}

test("a search reads every page, and leaves no listener on the caller's signal", async () => {
  const { indexer, caller } = await setUp();
  const found = [];
  await indexer.search(QUERY, found, caller.signal);
  expect(found).toHaveLength(25);
  expect(getEventListeners(caller.signal, 'abort')).toEqual([]);
});

test.each([
  ['the caller cancels it', ({ caller }) => caller.abort()],
  ['the indexer is closed', ({ indexer }) => indexer.close()],
])('a search that hangs ends when %s', async (_, stop) => {
  const parts = await setUp();
  parts.server.mode = 'hang';
  const searching = parts.indexer.search(QUERY, [], parts.caller.signal);
  await vi.waitFor(() => expect(parts.server.requests).not.toEqual([]));
  stop(parts);
  await expect(searching).rejects.toMatchObject({ code: 'closed' });
});
