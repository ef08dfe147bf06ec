import { Indexer } from '../../../nodes/connectors/torznab/indexer.ts';
import { search } from '../../../nodes/features/search/index.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { closing } from '../../support/closing.js';
import { times } from './house.js';

/** Gives a simulated hub an indexer with `n` releases. Resolves with its server. */
export async function addIndexer(sim, n, options) {
  const server = await closing(startTorznab({ listings: times(n, (at) => ({ title: `Film ${at}` })), ...options }));
  const { url, apiKey } = server;
  sim.use(search).indexers.add(new Indexer({ name: 'local', url, apiKey, timeoutMs: 600_000, graceMs: 0 }, sim.clock));
  return server;
}
