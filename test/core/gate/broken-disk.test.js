import fs from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { compileFilter } from '../../../nodes/connectors/feeds/filter.ts';
import { feeds as feedsFeature } from '../../../nodes/features/feeds/index.ts';
import { idFor } from '../../support/fake-client.js';
import { withSimulation } from '../../support/simulation.js';
import { startFeedServer } from '../../support/feed-server.js';

const magnetOf = (name) => `magnet:?xt=urn:btih:${idFor(name)}&dn=${name}`;
const fillAuditDisk = () =>
  vi.spyOn(fs, 'appendFileSync').mockImplementation(() => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
async function audited(sim) {
  const { data } = await sim.call('audit_list', {});
  return data.map(({ tool, outcome }) => `${tool} ${outcome}`).reverse();
}

afterEach(() => vi.restoreAllMocks());

it('takes the first write after a full disk has room again, and audits what happened meanwhile', () =>
  withSimulation({}, async (sim) => {
    const full = fillAuditDisk();
    await sim.call('torrent_pause', { ids: [sim.client.put({ name: 'a' })] });
    expect((await sim.call('torrent_add', { link: magnetOf('b') })).code).toBe('state_unwritable');
    full.mockRestore();
    expect((await sim.call('torrent_add', { link: magnetOf('b') })).status).toBe('done');
    expect(await audited(sim)).toEqual(['torrent_pause done', 'torrent_add refused', 'torrent_add done']);
  }));

it('writes what the audit still owes before a deploy', () =>
  withSimulation({}, async (sim) => {
    const full = fillAuditDisk();
    await sim.call('torrent_pause', { ids: [sim.client.put({ name: 'a' })] });
    full.mockRestore();
    await sim.deploy();
    expect(await audited(sim)).toEqual(['torrent_pause done']);
  }));

it("sends a feed's item again when the gate itself has refused its add", async () => {
  const site = await startFeedServer();
  site.items.a = [{ title: 'new', link: magnetOf('new') }];
  const attempts = [];
  const onStart = ({ features }) => {
    const { feeds } = features.use(feedsFeature);
    const settings = { id: 'a', name: 'a', url: site.feedUrl('a'), everyMs: 0, firstRun: 'emit', changed() {} };
    const feed = feeds.open({ ...settings, filter: compileFilter({}), emit: (_release, n) => attempts.push(n) });
    return () => feeds.close(feed);
  };
  await withSimulation({ onStart }, async (sim) => {
    const full = fillAuditDisk();
    await sim.call('rss_trigger', {});
    expect((await sim.call('torrent_add', { link: magnetOf('new') })).code).toBe('state_unwritable');
    full.mockRestore();
    await sim.call('rss_trigger', {});
    expect(attempts).toEqual([1, 2]);
  }).finally(() => site.close());
});
