import { torrents } from '../../features/torrents/index.ts';
import { TORRENT_EVENTS } from '../../features/torrents/known-torrents.ts';
import { choiceSetting, flagSetting, listSetting, objectSetting } from '../../lib/settings.ts';
import type { RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { watchMessage } from '../kit/watch-message.ts';

export function setUp(running: RunningNode): void {
  const { config } = running;
  const chosen = listSetting(config.events).map((event) => choiceSetting(event, 'events', TORRENT_EVENTS));
  const { hub, downloader } = useDownloader(running);
  const match = hub.conditions.compileFilter(objectSetting(config.where, 'where'));
  running.onClose(
    hub.features.use(torrents).torrentEvents.watch(downloader.name, {
      events: chosen.length > 0 ? chosen : TORRENT_EVENTS,
      match,
      perTorrent: flagSetting(config.perTorrent, 'perTorrent'),
      onEvent(watchEvent) {
        running.status(watchEvent.event === 'errored' ? 'yellow' : 'green', watchEvent.summary);
        running.send(
          TORRENT_EVENTS.findIndex((event) => event === watchEvent.event),
          watchMessage(hub, watchEvent),
        );
      },
    }),
  );
}
