import type { Hub } from '../../core/hub/hub.ts';
import { toTorrent } from '../../features/torrents/view.ts';
import type { Happening } from '../../features/torrents/subscribers.ts';
import type { Message } from './define.ts';

/** What a watching node sends. */
export function messageOf(hub: Hub, { event, summary, torrents }: Happening): Message {
  return {
    topic: event,
    payload: torrents.map((seen) => toTorrent(hub.workshop, seen, true)),
    result: { status: 'done', summary: hub.wording.summarise(summary, hub.settings.language), event },
  };
}
