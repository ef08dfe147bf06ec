import { serveHttp } from './http.ts';
import { bencode } from './torrents.ts';

export interface TrackerReply {
  /** The `failure reason`. Without one, the announce succeeds. */
  failure?: string | undefined;
  /** `null` leaves the count out of the reply. */
  seeders?: number | null | undefined;
  /** An HTTP status other than 200, as from a broken server. */
  status?: number | undefined;
  /** It takes the request and never answers. */
  hangs?: boolean | undefined;
}

export interface Tracker {
  /** The announce link, which holds `TRACKER_PASSKEY`. */
  announce: string;
  /** Replaces the reply for a hash. A client hears it at its next announce. */
  set(id: string, reply: TrackerReply): void;
  /** How many announces for this hash have come in. */
  announces(id: string): number;
  close: () => Promise<void>;
}

export const TRACKER_PASSKEY = '7ac4e55ec2e7f00d0123456789abcdef';

/** After an instant answer, qBittorrent 5.1 sometimes shows the tracker as updating until the next announce. */
const USUAL_DELAY_MS = 300;

function hashIn(url: string): string {
  const escaped = /[?&]info_hash=([^&]*)/.exec(url)?.[1] ?? '';
  const text = escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(text, 'latin1').toString('hex');
}

/** An HTTP tracker on loopback that names no peers. `usual` is its reply for a hash that was not set. */
export async function startTracker(usual: TrackerReply = {}, delayMs = USUAL_DELAY_MS): Promise<Tracker> {
  const replies = new Map<string, TrackerReply>();
  const counts = new Map<string, number>();
  const { url, close } = await serveHttp(({ url: path = '' }, response) => {
    if (!path.includes('/announce')) return void response.writeHead(404).end();
    const id = hashIn(path);
    counts.set(id, (counts.get(id) ?? 0) + 1);
    const { failure, seeders = 1, status = 200, hangs } = replies.get(id) ?? usual;
    if (hangs) return;
    const swarm = seeders === null ? {} : { complete: seeders, incomplete: 0 };
    const body = failure ? { 'failure reason': failure } : { ...swarm, interval: 1800, 'min interval': 1, peers: '' };
    setTimeout(() => response.writeHead(status).end(status === 200 || failure ? bencode(body) : ''), delayMs).unref();
  });
  return {
    // On loopback, libtorrent takes only a path that starts with /announce.
    announce: `${url}/announce/${TRACKER_PASSKEY}`,
    set: (id, reply) => void replies.set(id, reply),
    announces: (id) => counts.get(id) ?? 0,
    close,
  };
}
