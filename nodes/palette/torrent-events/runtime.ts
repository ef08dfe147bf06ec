import { choiceSetting, listSetting, objectSetting } from '../../lib/settings.ts';
import { compileWhere } from '../../features/torrents/conditions.ts';
import { EVENTS } from '../../features/torrents/known-torrents.ts';
import { defineNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { messageOf } from '../kit/happenings.ts';
import { form } from './form.ts';

export const register = defineNode(form, (running) => {
  const { config } = running;
  const chosen = listSetting(config.events).map((event) => choiceSetting(event, 'events', EVENTS));
  const match = compileWhere(objectSetting(config.where, 'where'));
  const { hub, downloader } = useDownloader(running);
  running.onClose(
    hub.torrentEvents.watch(downloader.name, {
      events: chosen.length > 0 ? chosen : EVENTS,
      match,
      hear(happening) {
        running.status(happening.event === 'errored' ? 'yellow' : 'green', happening.summary);
        running.send(
          EVENTS.findIndex((event) => event === happening.event),
          messageOf(hub, happening),
        );
      },
    }),
  );
});
