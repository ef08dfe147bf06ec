import { torrentDelete } from '../../features/cleanup/delete.ts';
import { Refusal } from '../../lib/fault.ts';
import { countSetting, flagSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { callToolOnInput, fillTorrents } from '../kit/call-tool.ts';
import { conditionsOf } from '../kit/chosen-by.ts';
import type { RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { idsOf } from '../kit/messages.ts';
import { splitShare } from '../kit/unfiltered-lists.ts';

const noConditions = (): Refusal => new Refusal('no_conditions', t('nodes.splitFromEverything'));

export function setUp(running: RunningNode): void {
  const { hub, downloader } = useDownloader(running);
  const deleteFiles = flagSetting(running.config.deleteFiles, 'deleteFiles');
  const dailyCap = countSetting(running.config.dailyCap, 'dailyCap');
  callToolOnInput(running, hub, {
    tool: torrentDelete,
    pendingOutput: 2,
    async request(msg) {
      const args = { ids: idsOf(msg.payload, downloader.name), deleteFiles, downloader: downloader.name };
      const conditions = conditionsOf(msg);
      if (!dailyCap) return { args, ...conditions };
      // Under Node-RED's `runtimeSyncDelivery`, the first piece of a list arrives before the second is sent.
      await Promise.resolve();
      const share = splitShare(running, msg);
      if (share === 'all') throw noConditions();
      return { args, ...conditions, dailyCap: share === 'most' ? undefined : dailyCap };
    },
    fill: fillTorrents,
  });
}
