import { succeeded } from '../../core/gate/outcome.ts';
import { torrentAdd } from '../../features/adding/add.ts';
import { flagSetting, listSetting, textSetting } from '../../lib/settings.ts';
import { callToolOnInput } from '../kit/call-tool.ts';
import type { RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { quotaOf, sourceOf } from '../kit/messages.ts';

export function setUp(running: RunningNode): void {
  const { config } = running;
  const { hub, downloader } = useDownloader(running);
  const quota = textSetting(config.quota);
  const settings = {
    downloader: downloader.name,
    folder: textSetting(config.folder),
    labels: listSetting(config.labels),
    category: textSetting(config.category),
    paused: flagSetting(config.paused, 'paused'),
  };
  callToolOnInput(running, hub, {
    tool: torrentAdd,
    request: (msg) => ({ args: { ...sourceOf(msg.payload), ...settings, quota: quota ?? quotaOf(msg) } }),
    fill(msg, { status, data }) {
      if (succeeded(status)) msg.payload = data;
      else if (data !== undefined) Object.assign(msg.result as object, data);
    },
  });
}
