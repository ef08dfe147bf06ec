import { expect, it } from 'vitest';
import { rss, serve } from '../../connectors/fixtures.js';
import { action, node } from '../flows/flow-nodes.js';
import { loadHome } from './home.js';

const item = (n) =>
  `<title>Film ${n}</title><guid>${String(n).repeat(40)}</guid><link>https://pt.example/dl/${n}.torrent</link>`;

it('sends no item again, from any feed, once its guid is read as its infohash', async () => {
  // Without the generator it is stored as release 0.1.0 stored every NexusPHP item: by its link.
  let body = rss(item(1));
  const { url } = await serve((_, response) => response.end(body));
  const feed = (id) => node(id, 'rss-trigger', ['release'], { every: '0', firstRun: 'emit', credentials: { url } });
  const flow = await loadHome([feed('a'), feed('b'), action('poll', 'rss_trigger')]);
  const sentBy = async (id) =>
    (await flow.through('poll', { args: { feed: id } }, 'done')).payload.map(({ title, infohash }) => [
      title,
      infohash,
    ]);
  expect([await sentBy('a'), await sentBy('b')]).toEqual([[['Film 1', null]], []]);
  body = rss(item(2), item(1)).replace('<title>', '<generator>NexusPHP RSS Generator</generator><title>');
  expect([await sentBy('b'), await sentBy('a'), await sentBy('b')]).toEqual([[['Film 2', '2'.repeat(40)]], [], []]);
});
