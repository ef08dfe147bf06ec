import { torrentList } from '../../features/torrents/list.ts';
import { countSetting, objectSetting, textSetting } from '../../lib/settings.ts';
import { actOnInput } from '../kit/acting.ts';
import { defineNode, type Message } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { followWholeLists } from '../kit/whole-lists.ts';
import { form } from './form.ts';

export const register = defineNode(form, (running) => {
  const { config } = running;
  const { hub, downloader } = useDownloader(running);
  const where = objectSetting(config.where, 'where');
  // A mistake shows at deploy, and not only at the first message.
  hub.conditions.compile(where);
  const args = {
    downloader: downloader.name,
    sortBy: textSetting(config.sortBy),
    limit: countSetting(config.limit, 'limit', 1),
  };
  const filtersFor = (msg: Message): unknown[] => (msg.where === undefined ? [where] : [where, msg.where]);
  const follow = followWholeLists(running);
  actOnInput(running, hub, {
    tool: torrentList,
    oneOutput: true,
    request: (msg) => ({ args, within: filtersFor(msg) }),
    fill(msg, answer) {
      follow(msg, answer, filtersFor(msg));
      msg.payload = answer.data;
      msg.chosenBy = structuredClone(filtersFor(msg));
    },
  });
});
