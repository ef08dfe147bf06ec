import { isId } from '../../connectors/downloaders/contract.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { badSetting, objectSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { callToolOnInput } from '../kit/call-tool.ts';
import { carryChosen, conditionsOf, markChosen } from '../kit/chosen-by.ts';
import type { FlowMessage, RunningNode } from '../kit/define.ts';
import { idsOf } from '../kit/messages.ts';
import { trackUnfilteredLists } from '../kit/unfiltered-lists.ts';

/** The conditions whose answer a tool changes, and which a deletion further on must therefore not check. */
const CHANGED_BY: Record<string, string[] | undefined> = {
  torrent_pause: ['state', 'stalled'],
  torrent_resume: ['state'],
};

export function setUp(running: RunningNode): void {
  const hub = running.useHub();
  const tool = textSetting(running.config.tool);
  if (tool === undefined) throw badSetting('tool', t('nodes.notChosen'));
  const own = objectSetting(running.config.args, 'args');

  /** A message can add arguments, but never replace one that the node sets. */
  const request = (msg: FlowMessage) => {
    const { schema = {}, effect, custom } = hub.catalogue.find(tool) ?? {};
    const { payload } = msg;
    // Where `ids` may be left out and then means everything, a list or a torrent in the payload is still a selection.
    const isSelection = Array.isArray(payload) || isId(payload) || isId(recordOf(payload).id);
    const takesIds =
      (Array.isArray(schema.required) && schema.required.includes('ids')) ||
      (effect !== 'read' && !custom && 'ids' in recordOf(schema.properties) && isSelection);
    const takesAny = isRecord(schema.properties) && Object.keys(schema.properties).length > 0;
    const payloadIsArgs =
      takesAny && Object.keys(own).length === 0 && isRecord(payload) && !(takesIds && 'id' in payload);
    const args = { ...objectSetting(msg.args ?? (payloadIsArgs ? payload : {}), 'msg.args'), ...own };
    if (!takesIds || 'ids' in args) return { args };
    // Torrents from one downloader's list must not select their twins in another.
    const [first] = [payload].flat() as unknown[];
    const downloader = textSetting(args.downloader) ?? (isRecord(first) ? textSetting(first.downloader) : undefined);
    // What is in the bin, and orphaned files, can be of several downloaders.
    if (!custom && !('downloader' in recordOf(schema.properties)))
      return { args: { ...args, ids: idsOf(payload, undefined) }, ...conditionsOf(msg) };
    return { args: { ...args, ids: idsOf(payload, downloader), downloader }, ...conditionsOf(msg) };
  };

  const track = trackUnfilteredLists(running);
  running.status('grey', t('nodeStatus.ready'));
  callToolOnInput(running, hub, {
    tool,
    request,
    fill(msg, answer) {
      if (!succeeded(answer.status)) return;
      const { payload } = msg;
      const { ids, where = {} }: Record<string, unknown> = tool === 'torrent_list' ? request(msg).args : {};
      if (tool === 'torrent_list' && ids === undefined) track(msg, answer, [where]);
      msg.payload = answer.data ?? answer.summary;
      if (tool === 'torrent_list' && Object.keys(recordOf(where)).length > 0) markChosen(msg, [where]);
      else if (tool !== 'torrent_list') carryChosen(msg, payload, CHANGED_BY[tool]);
    },
  });
}
