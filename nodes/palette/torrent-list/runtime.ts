import { listUntilFree } from '../../features/bin/until-free.ts';
import { torrentList } from '../../features/torrents/list.ts';
import { objectSetting } from '../../lib/settings.ts';
import { callToolOnInput } from '../kit/call-tool.ts';
import { markChosen } from '../kit/chosen-by.ts';
import type { FlowMessage, RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { trackUnfilteredLists } from '../kit/unfiltered-lists.ts';
import { listArguments } from './request.ts';

export function setUp(running: RunningNode): void {
  const { config } = running;
  const { hub, downloader } = useDownloader(running);
  const where = objectSetting(config.where, 'where');
  // A mistake shows at deploy, and not only at the first message.
  hub.conditions.compile(where);
  const args = listArguments(config, downloader.name);
  const { untilFree } = args;
  const filtersFor = (msg: FlowMessage): unknown[] => (msg.where === undefined ? [where] : [where, msg.where]);
  const track = trackUnfilteredLists(running);
  callToolOnInput(running, hub, {
    tool: untilFree === undefined ? torrentList : listUntilFree.name,
    oneOutput: true,
    request: (msg) => ({ args, within: filtersFor(msg) }),
    fill(msg, answer) {
      track(msg, answer, filtersFor(msg));
      msg.payload = answer.data;
      markChosen(msg, filtersFor(msg), untilFree);
    },
  });
}
