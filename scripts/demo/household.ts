import path from 'node:path';
import { startDaemon, type Kind } from '../rig/daemon.ts';
import type { FlowNode } from '../rig/examples.ts';
import { startWebSeed } from '../rig/web-seed.ts';
import { fillDaemon, startFeed } from './downloads.ts';
import { startFamilyDemo } from './family.ts';
import { carefulTabs, DOWNLOADER, HUB, localTabs } from './flows.ts';
import { kindAt, type Options } from './options.ts';
import { startMailCatcher } from './services.ts';

/** What Node-RED is started with. */
export interface Household {
  nodes: FlowNode[];
  /** By node id. */
  credentials: Record<string, Record<string, string | undefined>>;
  /** In English, and with `{kind}` for the kind of downloader. */
  toTry: string[];
}

/** Registers what has to be stopped, as soon as it has started. */
export type OnStop = (stop: () => unknown) => void;

const OWNER = { name: 'Owner', role: 'owner', identities: ['chat:1'] };
const hubNode = (more: object): FlowNode => ({
  id: HUB,
  type: 'steward-hub',
  name: 'demo',
  people: [OWNER],
  keepDeleted: '7d',
  ...more,
});
const downloaderNode = (more: object): FlowNode => ({
  id: DOWNLOADER,
  type: 'steward-downloader',
  hub: HUB,
  name: 'nas',
  ...more,
});

export async function ownHousehold({
  url = '',
  kind,
  username,
  password,
  'api-key': apiKey,
}: Options): Promise<Household> {
  // A login in the URL belongs with the credentials, not in the flow file.
  const [, before = '', user, pass = '', after] = /^(\w+:\/\/)?([^/:@]+):?([^/]*)@(.*)$/.exec(url) ?? [];
  const bare = after === undefined ? url : before + after;
  const login = user === undefined ? {} : { username: decodeURIComponent(user), password: decodeURIComponent(pass) };
  return {
    nodes: [...carefulTabs(), hubNode({}), downloaderNode({ kind: kind ?? (await kindAt(bare)), url: bare })],
    credentials: {
      [DOWNLOADER]: { username: username ?? login.username, password: password ?? login.password, apiKey },
    },
    toTry: [
      'Nothing changes on your downloader until you click.',
      'Commands and tools: click "/torrents" to list what it has.',
      'Clean up with approval: click "Clean up" to see what has a ratio of 5 and 90 days of seeding. Approving pauses those, and erases them with their files if this still runs in 7 days. "Undo all" brings them back.',
    ],
  };
}

export async function localHousehold(
  kind: Kind,
  folder: string,
  showMail: (text: string) => void,
  onStop: OnStop,
): Promise<Household> {
  const webSeed = await startWebSeed();
  onStop(() => webSeed.close());
  const daemon = await startDaemon({ kind, dir: path.join(folder, kind) });
  onStop(() => daemon.stop());
  await fillDaemon(daemon, webSeed);
  const feed = await startFeed(webSeed);
  onStop(feed.stop);
  const catcher = await startMailCatcher(showMail);
  onStop(catcher.stop);
  const family = await startFamilyDemo(webSeed, daemon.dataDir);
  onStop(family.stop);

  const feeds = { name: 'feeds', folder: path.join(daemon.dataDir, 'feeds'), maxItem: '10 MB', maxTotal: '20 MB' };
  const people = [{ ...OWNER, email: 'owner@home.example' }, ...family.people];
  return {
    nodes: [
      ...localTabs(),
      ...family.nodes,
      hubNode({ people, quotas: [feeds, ...family.quotas], mail: 'demo-mail' }),
      downloaderNode({ kind, url: daemon.url, pollEvery: '2s' }),
      { id: 'demo-mail', type: 'steward-mail', host: '127.0.0.1', port: catcher.port, from: 'steward@home.example' },
    ],
    credentials: {
      [DOWNLOADER]: { username: daemon.username, password: daemon.password },
      'feed-rss': { url: feed.url },
    },
    toTry: [
      'A real {kind} has generated torrents: two finished, one downloading and one stuck.',
      'Clean up with approval: click the button left of "Clean up", then Approve in the sidebar. "Undo all" brings them back.',
      'Pause what is stuck: click "Pause now".',
      'Feed to download within a quota: click "Poll now". One release is too big, and one stalls: its mail shows here.',
      'Family assistant: click "Mum says", then "Mum says yes".',
    ],
  };
}
