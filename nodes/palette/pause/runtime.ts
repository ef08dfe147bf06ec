import { durationOf } from '../../features/controls/duration.ts';
import { torrentPause, torrentResume } from '../../features/controls/pause.ts';
import { choiceSetting, textSetting } from '../../lib/settings.ts';
import { callToolOnInput, fillTorrents } from '../kit/call-tool.ts';
import { carryChosen } from '../kit/chosen-by.ts';
import type { RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { idsOf } from '../kit/messages.ts';

export function setUp(running: RunningNode): void {
  const { hub, downloader } = useDownloader(running);
  const pauses = choiceSetting(running.config.action, 'action', ['pause', 'resume']) === 'pause';
  const time = pauses ? textSetting(running.config.for) : undefined;
  const settings = { downloader: downloader.name, ...(durationOf(time) !== undefined && { for: time }) };
  callToolOnInput(running, hub, {
    tool: pauses ? torrentPause : torrentResume,
    request: (msg) => ({ args: { ids: idsOf(msg.payload, downloader.name), ...settings } }),
    fill(msg, answer) {
      const before = msg.payload;
      fillTorrents(msg, answer);
      // This node has changed the torrents' state, so a deletion further on must not check the old one.
      carryChosen(msg, before, ['state', 'stalled']);
    },
  });
}
