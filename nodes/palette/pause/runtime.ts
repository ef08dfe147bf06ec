import { torrentPause, torrentResume } from '../../features/controls/pause.ts';
import { choiceSetting } from '../../lib/settings.ts';
import { callToolOnInput, fillTorrents } from '../kit/call-tool.ts';
import { carryChosen } from '../kit/chosen-by.ts';
import { defineNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { idsOf } from '../kit/messages.ts';
import { form } from './form.ts';

export const register = defineNode(form, (running) => {
  const { hub, downloader } = useDownloader(running);
  callToolOnInput(running, hub, {
    tool:
      choiceSetting(running.config.action, 'action', ['pause', 'resume']) === 'pause' ? torrentPause : torrentResume,
    request: (msg) => ({ args: { ids: idsOf(msg.payload, downloader.name), downloader: downloader.name } }),
    fill(msg, answer) {
      const before = msg.payload;
      fillTorrents(msg, answer);
      // This node has changed the torrents' state, so a deletion further on must not check the old one.
      carryChosen(msg, before, ['state', 'stalled']);
    },
  });
});
