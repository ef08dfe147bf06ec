// A large feed, from the request to the last release.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { createRequire } from 'node:module';
import type { Duplex } from 'node:stream';
import { fetchFeed } from '../../nodes/connectors/feeds/fetch.ts';
import { inTurns, megabytes, ms, timed, times, type Figure } from './figures.ts';
import { nameOf } from './library.ts';
import { HUB, node, startRed, type Red } from './red.ts';
import { serve } from './serve.ts';

const FeedParser = createRequire(import.meta.url)('feedparser') as new () => Duplex;

const ITEMS = 5000;
const TURNS = { warmUp: 2, rounds: 7 };

function itemOf(feed: string, n: number): string {
  const hash = createHash('sha1').update(`${feed}/${n}`).digest('hex');
  const size = 1e9 + n * 1000;
  const link = `https://tracker.example/download.php?id=${n}&amp;hash=${hash}`;
  const attributes = Object.entries({ seeders: n % 50, peers: n % 70, infohash: hash, downloadvolumefactor: n % 2 });
  return `<item>
<title>${nameOf(n)}</title>
<guid isPermaLink="false">${hash}</guid>
<link>https://tracker.example/details.php?id=${n}</link>
<pubDate>${new Date(1.7e12 + n * 60_000).toUTCString()}</pubDate>
<category>TV/HD</category>
<description><![CDATA[<p>A generated item, number ${n}, with <b>some markup</b> and a line of text about it.</p>]]></description>
<enclosure url="${link}" length="${size}" type="application/x-bittorrent"/>
${attributes.map(([name, value]) => `<torznab:attr name="${name}" value="${value}"/>`).join('\n')}
</item>`;
}

export const feedOf = (name: string, length = ITEMS): Buffer =>
  Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:torznab="http://torznab.com/schemas/2015/feed"><channel><title>${name}</title>
${Array.from({ length }, (_, n) => itemOf(name, n)).join('\n')}
</channel></rss>`);

async function readWithPeer(url: string): Promise<void> {
  const [reply] = (await once(http.get(url), 'response')) as [http.IncomingMessage];
  let items = 0;
  await once(
    reply.pipe(new FeedParser()).on('data', () => (items += 1)),
    'end',
  );
  if (items !== ITEMS) throw new Error(`The peer found ${items} items.`);
}

export async function feed(against?: string): Promise<Figure[]> {
  // Each round has a feed and a node of its own, since an item is only sent once.
  const names = Array.from({ length: TURNS.warmUp + TURNS.rounds }, (_, n) => `feed-${n}`);
  const bodies = new Map(names.map((name) => [`/${name}`, feedOf(name)]));
  const base = await serve((route) => bodies.get(route) ?? '');
  const url = `${base}/feed-0`;
  const settings = { hub: 'hub', every: '0', firstRun: 'emit' };
  const nodes = [
    HUB,
    ...names.map((name) => node(name, 'rss-trigger', { ...settings, credentials: { url: `${base}/${name}` } })),
  ];
  const red = await startRed(nodes);
  const other = against === undefined ? undefined : await startRed(nodes, { pack: against });
  const pollsOf =
    (each: Red | undefined, unpolled = [...names]) =>
    async () =>
      (await each?.ask('time', { to: unpolled.splice(0, 1), replies: ITEMS }))?.ms ?? NaN;
  const { flow, theirs, reader, peer } = await inTurns(TURNS, {
    flow: pollsOf(red),
    theirs: pollsOf(other),
    reader: () =>
      timed(async () => {
        const reply = await fetchFeed({ url, source: 'feed', now: Date.now() });
        if (reply.unchanged || reply.items.length !== ITEMS) throw new Error('The reader missed some items.');
      }),
    peer: () => timed(() => readWithPeer(url)),
  });
  await Promise.all([red.stop(), other?.stop()]);
  const besidePeer = (own: number) => ({
    measured: `${ms(own)} against the peer's ${ms(peer)}: ${times(peer / own)} as fast`,
    met: peer / own >= 3,
  });
  return [
    {
      what: `Feed of ${ITEMS} items (${megabytes(bodies.get('/feed-0')?.length ?? 0)}), to releases`,
      ...besidePeer(reader),
    },
    { what: 'The same through Node-RED, each recorded on disk and sent as a message', ...besidePeer(flow) },
    ...(other ? [{ what: 'The same with the other checkout', measured: besidePeer(theirs).measured }] : []),
  ];
}
