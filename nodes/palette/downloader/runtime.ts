import { Downloader } from '../../connectors/downloaders/downloader.ts';
import { torrents } from '../../features/torrents/index.ts';
import { durationSetting, sizeSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { defineNode } from '../kit/define.ts';
import type { Connected } from '../kit/downloader.ts';
import { connect, kindOf } from './connection.ts';
import { form } from './form.ts';
import { pathsSetting } from './paths.ts';

export const register = defineNode(form, (running): Connected => {
  const { config } = running;
  const hub = running.useHub();
  const { clock, report } = hub;
  const name = textSetting(config.name) ?? kindOf(running);
  const pollEveryMs = durationSetting(config.pollEvery, 'pollEvery', { leastMs: 50 }) ?? 0;
  const minFreeBytes = sizeSetting(config.minFree, 'minFree');
  const paths = pathsSetting(config.paths);
  const { adapter, heard } = connect(running, clock);
  const downloader = new Downloader({ name, adapter, pollEveryMs, minFreeBytes, paths, clock, report });

  let leave: (() => void) | undefined;
  running.onClose(async () => {
    await downloader.close();
    leave?.();
  });
  leave = hub.features.use(torrents).downloaders.add(downloader);

  let lastCause: string | undefined;
  downloader.polled.listen(({ fault }) => {
    if (fault?.code === lastCause) return;
    lastCause = fault?.code;
    heard(lastCause);
    if (fault) running.fail(fault);
    else running.node.log(running.say(t('nodes.downloaderBack', { name })));
  });
  return { hub, downloader };
});
