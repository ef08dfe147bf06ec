import { systemClock } from '../../nodes/lib/clock.ts';
import { openAdapter } from '../../nodes/connectors/downloaders/kinds.ts';
import { PROGRAMS, type Daemon, type Kind } from '../rig/daemon.ts';
import { serveHttp } from '../rig/http.ts';
import { ensureProgram, findProgram } from '../rig/programs.ts';
import { makeTorrent, orderFor } from '../rig/torrents.ts';
import type { Pace, WebSeed } from '../rig/web-seed.ts';

const MB = 1e6;

/** One that is on PATH, or else one that can be installed. */
export function chooseDaemon(wanted: string | undefined): Kind | undefined {
  const kinds = (Object.keys(PROGRAMS) as Kind[]).filter((kind) => (wanted ?? kind) === kind);
  const installable = process.platform === 'darwin' ? kinds.at(-1) : kinds[0];
  return (
    kinds.find((kind) => findProgram(PROGRAMS[kind])) ??
    (installable && ensureProgram(PROGRAMS[installable]) ? installable : undefined)
  );
}

const DOWNLOADS: [name: string, size: number, pace?: Pace][] = [
  ['Finished.Documentary.2021.mkv', 3 * MB],
  ['Finished.Concert.2019.flac', 2 * MB],
  ['Downloading.Lecture.2024.mp4', 30 * MB, { bytesPerSecond: 20_000 }],
  ['Stuck.Old.Western.1962.avi', 8 * MB, { stopAfter: MB }],
];

/** Gives the daemon generated torrents that it really downloads: two that finish, a slow one and one that sticks. */
export async function fillDaemon(daemon: Daemon, webSeed: WebSeed): Promise<void> {
  const adapter = openAdapter(daemon.kind, { ...daemon, timeoutMs: 20_000, clock: systemClock });
  try {
    for (const [name, size, pace] of DOWNLOADS) {
      const torrent = makeTorrent({ name, size, webSeed: webSeed.url });
      webSeed.serve(torrent, pace);
      await adapter.add(orderFor(torrent));
    }
  } finally {
    adapter.close();
  }
}

const RELEASES: [name: string, size: number, pace?: Pace][] = [
  ['Feed.Nature.S01E01.1080p.mkv', 2 * MB],
  ['Feed.Nature.S01E02.1080p.mkv', 4 * MB, { stopAfter: MB }],
  ['Feed.Nature.S01.Remux.1080p.mkv', 12 * MB],
];

/** A feed of three releases: one finishes, one stalls, and one is too big for a quota of 10 MB an item. */
export async function startFeed(webSeed: WebSeed): Promise<{ url: string; stop: () => Promise<void> }> {
  const torrents = RELEASES.map(([name, size, pace]) => {
    const torrent = makeTorrent({ name, size, webSeed: webSeed.url });
    webSeed.serve(torrent, pace);
    return torrent;
  });
  const items = torrents.map(
    ({ name, id }) =>
      `<item><title>${name}</title><guid>${id}</guid><enclosure url="/${id}.torrent" type="application/x-bittorrent"/></item>`,
  );
  const feed = `<?xml version="1.0"?><rss version="2.0"><channel><title>Demo</title>${items.join('')}</channel></rss>`;
  const server = await serveHttp(({ url }, response) =>
    response.end(torrents.find(({ id }) => url === `/${id}.torrent`)?.file ?? feed),
  );
  return { url: `${server.url}/rss`, stop: server.close };
}
