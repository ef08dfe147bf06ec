import { torrentPause, torrentResume } from '../../features/controls/pause.ts';
import { isRecord } from '../../lib/json.ts';
import { choiceSetting } from '../../lib/settings.ts';
import { callToolOnInput, fillTorrents } from '../kit/call-tool.ts';
import { defineNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { chosenBy, idsOf } from '../kit/messages.ts';
import { form } from './form.ts';

export const register = defineNode(form, (running) => {
  const { hub, downloader } = useDownloader(running);
  callToolOnInput(running, hub, {
    tool:
      choiceSetting(running.config.action, 'action', ['pause', 'resume']) === 'pause' ? torrentPause : torrentResume,
    request: (msg) => ({ args: { ids: idsOf(msg.payload, downloader.name), downloader: downloader.name } }),
    fill(msg, answer) {
      fillTorrents(msg, answer);
      // This node has changed the torrents' state, so a deletion further on must not check the old `state` condition.
      const filters = chosenBy(msg).filter(isRecord);
      if (filters.some((where) => 'state' in where)) {
        const rest = filters
          .map(({ state: _state, ...where }) => where)
          .filter((where) => Object.keys(where).length > 0);
        msg.chosenBy = rest;
      }
    },
  });
});
