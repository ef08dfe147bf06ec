import path from 'node:path';
import { readExample, type FlowNode } from '../rig/examples.ts';
import { makeTorrent } from '../rig/torrents.ts';
import { startTorznab } from '../rig/torznab.ts';
import type { WebSeed } from '../rig/web-seed.ts';

const MB = 1e6;

/** Only the names are of real works. The content is random bytes. */
const RELEASES: [title: string, size: number][] = [
  ['流浪地球.The.Wandering.Earth.2019.HDCAM.x264', MB],
  ['流浪地球.The.Wandering.Earth.2019.1080p.BluRay.x264', 3 * MB],
  ['流浪地球2.The.Wandering.Earth.II.2023.1080p.WEB-DL', 3 * MB],
  ['沙丘.Dune.1984.720p.BluRay', 2 * MB],
  ['沙丘.Dune.2021.1080p.BluRay', 3 * MB],
  ['大雄兔.Big.Buck.Bunny.2008.1080p', 2 * MB],
  ['星际穿越.Interstellar.2014.2160p.Remux', 12 * MB],
];

export interface FamilyDemo {
  /** The example's tab and indexer. They use the example hub and downloader, which the caller provides. */
  nodes: FlowNode[];
  /** To add to the hub's settings. */
  people: object[];
  quotas: object[];
  stop: () => Promise<void>;
}

/** Starts an indexer of generated films, for the example "Family assistant". `dataDir` is the daemon's. */
export async function startFamilyDemo(webSeed: WebSeed, dataDir: string): Promise<FamilyDemo> {
  const listings = RELEASES.map(([title, size]) => {
    const torrent = makeTorrent({ name: `${title}.mkv`, size, webSeed: webSeed.url });
    webSeed.serve(torrent);
    return { title, torrent };
  });
  const indexer = await startTorznab({ listings });
  const example = readExample('Family assistant', {
    // Credentials in a flow file are not read at start-up, and this key guards nothing.
    'steward-indexer': { name: 'demo', url: `${indexer.url}?apikey=${indexer.apiKey}` },
    'family-ask': { filmLibrary: path.join(dataDir, 'library'), musicLibrary: '' },
    'family-about': {
      info: 'Click "Mum says" and then "Mum says yes", and watch the debug sidebar. Or type under Rehearsal: "get dune", "download inter stellar".\n\n先点“Mum says”，再点“Mum says yes”，然后看调试侧边栏。也可以在侧边栏的“演练”里输入“下载沙丘”或“我想看星际穿越”。',
    },
  });
  const asking = example.filter(({ id }) => id === 'family-say');
  const agreeing = asking.map((node) => ({ ...node, id: 'family-yes', name: 'Mum says yes', payload: '是', y: 200 }));
  const shared = ['steward-hub', 'steward-downloader', 'steward-mqtt-bridge'];
  return {
    nodes: [...example.filter(({ type }) => !shared.includes(type)), ...agreeing],
    people: [{ name: 'Mum', role: 'family', identities: ['chat:2'], language: 'zh', quota: 'mum' }],
    quotas: [{ name: 'mum', folder: path.join(dataDir, 'mum'), maxItem: '10 MB', maxTotal: '30 MB' }],
    stop: () => indexer.close(),
  };
}
