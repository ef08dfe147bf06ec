import { torrents } from '../../features/torrents/index.ts';
import { toTorrent } from '../../features/torrents/view.ts';
import type { WatchEvent } from '../../features/torrents/watch-event.ts';
import type { Hub } from '../../hub.ts';
import type { Message } from './define.ts';
import { eventMessage } from './result.ts';

/** What a watching node sends. */
export function messageOf(hub: Hub, { event, summary, torrents: seen }: WatchEvent): Message {
  const payload = seen.map((each) => toTorrent(hub.features.use(torrents), each, true));
  return eventMessage(hub, event, summary, { topic: event, payload });
}
