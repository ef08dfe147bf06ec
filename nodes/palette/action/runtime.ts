import { succeeded } from '../../core/gate/outcome.ts';
import { isRecord } from '../../lib/json.ts';
import { badSetting, objectSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { callToolOnInput } from '../kit/call-tool.ts';
import { defineNode, type FlowMessage } from '../kit/define.ts';
import { chosenBy, idsOf } from '../kit/messages.ts';
import { trackUnfilteredLists } from '../kit/unfiltered-lists.ts';
import { form } from './form.ts';

export const register = defineNode(form, (running) => {
  const hub = running.useHub();
  const tool = textSetting(running.config.tool);
  if (tool === undefined) throw badSetting('tool', t('nodes.notChosen'));
  const own = objectSetting(running.config.args, 'args');

  /** A message can add arguments, but never replace one that the node sets. */
  const request = (msg: FlowMessage) => {
    const schema = hub.catalogue.find(tool)?.schema ?? {};
    const takesIds = Array.isArray(schema.required) && schema.required.includes('ids');
    const takesAny = isRecord(schema.properties) && Object.keys(schema.properties).length > 0;
    const { payload } = msg;
    const payloadIsArgs =
      takesAny && Object.keys(own).length === 0 && isRecord(payload) && !(takesIds && 'id' in payload);
    const args = { ...objectSetting(msg.args ?? (payloadIsArgs ? payload : {}), 'msg.args'), ...own };
    if (!takesIds || 'ids' in args) return { args };
    // Torrents from one downloader's list must not select their twins in another.
    const [first] = [payload].flat() as unknown[];
    const downloader = textSetting(args.downloader) ?? (isRecord(first) ? textSetting(first.downloader) : undefined);
    return { args: { ...args, ids: idsOf(payload, downloader), downloader }, within: chosenBy(msg) };
  };

  const track = trackUnfilteredLists(running);
  running.status('grey', t('nodeStatus.ready'));
  callToolOnInput(running, hub, {
    tool,
    request,
    fill(msg, answer) {
      if (!succeeded(answer.status)) return;
      if (tool === 'torrent_list') {
        const { ids, where }: Record<string, unknown> = request(msg).args;
        if (ids === undefined) track(msg, answer, [where]);
      }
      msg.payload = answer.data ?? answer.summary;
    },
  });
});
