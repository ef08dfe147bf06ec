import { torrents } from '../../features/torrents/index.ts';
import { toTorrent } from '../../features/torrents/view.ts';
import type { WatchEvent } from '../../features/torrents/watch-event.ts';
import type { Hub } from '../../hub.ts';
import type { FlowMessage } from './define.ts';
import { eventMessage } from './result.ts';

/** The message that torrent-events and stall-watch send for an event. */
export function watchMessage(hub: Hub, { event, summary, torrents: seen }: WatchEvent): FlowMessage {
  const payload = seen.map((each) => toTorrent(hub.features.use(torrents), each, true));
  return eventMessage(hub, event, summary, { topic: event, payload });
}
