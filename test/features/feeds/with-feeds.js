import fs from 'node:fs';
import path from 'node:path';
import { compileFilter } from '../../../nodes/connectors/feeds/filter.ts';
import { feeds as feedsFeature } from '../../../nodes/features/feeds/index.ts';
import { readRules } from '../../../nodes/features/feeds/rules.ts';
import { torrents } from '../../../nodes/features/torrents/index.ts';
import { DAY } from '../../../nodes/lib/units.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { idFor } from '../../support/fake-client.js';
import { startFeedServer } from '../../support/feed-server.js';
import { until } from '../../support/node-red.js';
import { withSimulation } from '../../support/simulation.js';

export const OWNER = { channel: 'chat', id: '1', kind: 'person' };
export const withQuota = (maxItem, maxTotal) => ({
  people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }],
  quotas: [{ name: 'small', maxItem, maxTotal }],
});
export const item = (title, size = 1000) => ({ title, torrent: makeTorrent({ name: title, size }) });
export const magnet = (title, of = title) => ({ title, link: `magnet:?xt=urn:btih:${idFor(of)}&dn=${title}` });
export const onDisk = ({ folder }) =>
  fs
    .readdirSync(folder)
    .map((file) => fs.readFileSync(path.join(folder, file), 'utf8'))
    .join();

/**
 * Feeds on a real HTTP server and a simulated hub. `filters` are a node's properties. `poll` asks for a poll and gives
 * the titles sent, after `then` has run for each; `tick` does the same for the first feed's next scheduled poll.
 */
export async function withFeeds(feeds, test, settings = withQuota(3000, 4000)) {
  const site = await startFeedServer();
  const sent = [];
  let polls = 0;
  const onStart = (hub) => {
    const open = Object.entries(feeds).map(([id, { filters = {}, route = id, passkey, ...more }]) => {
      site.items[id] ??= [];
      const url = site.feedUrl(route).replace(/(?<==).*/, (usual) => passkey ?? usual);
      const usual = { id, name: id, url, everyMs: 0, firstRun: 'emit', changed: () => (polls += 1) };
      const judged = { filter: compileFilter(filters), rules: readRules(filters) };
      return hub.features
        .use(feedsFeature)
        .feeds.open({ ...usual, ...judged, emit: (release) => sent.push(release), ...more });
    });
    return () => open.forEach((feed) => hub.features.use(feedsFeature).feeds.close(feed));
  };
  try {
    await withSimulation({ settings, downloaders: { nas: { pollEveryMs: 30 * DAY } }, onStart }, (sim) => {
      const handOver = async (then) => {
        const releases = sent.splice(0);
        for (const release of releases) await then?.(release);
        return releases.map(({ title }) => title);
      };
      const poll = async (then) => {
        await sim.call('rss_trigger', {});
        return handOver(then);
      };
      const tick = async (then) => {
        const [feed] = sim.use(feedsFeature).feeds.all();
        if (feed.polledAt === undefined)
          await until(() => feed.polledAt !== undefined && feed.nextPollAt > feed.polledAt);
        else {
          const before = polls;
          await sim.clock.advance(feed.nextPollAt - sim.clock.now());
          await until(() => polls > before);
        }
        return handOver(then);
      };
      const add = ({ link }) => sim.call('torrent_add', { link, quota: 'small' });
      const names = () => [...sim.client.torrents.values()].map(({ name }) => name);
      const torrent = (name) => [...sim.client.torrents.values()].find((each) => each.name === name);
      /** Lets the hub see the client as it now is. */
      const look = async (forMs = 3000) => {
        sim.use(torrents).downloaders.all()[0].pollWithin(0);
        await sim.clock.advance(forMs);
      };
      const told = () => sim.said.splice(0).map(({ text }) => text);
      return test({ sim, site, poll, tick, handOver, add, names, torrent, look, told });
    });
  } finally {
    await site.close();
  }
}
