import { expect, it, onTestFinished } from 'vitest';
import { closing } from '../../support/closing.js';
import { startFeedServer } from '../../support/feed-server.js';
import { idFor } from '../../support/fake-client.js';
import { startNodeRed, until } from '../../support/node-red.js';

it('the nodes that outlive a deploy go on working when it fails on a missing node type', async () => {
  const [red, site] = await Promise.all([startNodeRed(), closing(startFeedServer())]);
  onTestFinished(() => red.stop());
  site.items.rss = [];
  const credentials = { url: site.feedUrl('rss') };
  const flow = [
    { id: 'hub', type: 'steward-hub', name: 'home' },
    { id: 'feed', type: 'steward-rss-trigger', hub: 'hub', every: '200ms', credentials, wires: [['found']] },
  ];
  await red.deploy(flow);
  await until(() => red.status('feed')?.fill === 'green');

  const { json: deployed } = await red.request('flows');
  const missing = { id: 'missing', type: 'not-installed', z: 'tab', x: 0, y: 0, wires: [] };
  await red.request('flows', { body: [...deployed, missing], headers: { 'node-red-deployment-type': 'nodes' } });
  await until(() => red.log.some((line) => line.includes('not-installed')));
  site.items.rss.push({ title: 'Later', link: `magnet:?xt=urn:btih:${idFor('Later')}` });
  expect((await red.next('found', undefined, 15_000)).payload.title).toBe('Later');
});
