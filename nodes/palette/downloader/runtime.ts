import { Downloader } from '../../connectors/downloaders/downloader.ts';
import { orphans } from '../../features/orphans/index.ts';
import { torrents } from '../../features/torrents/index.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { durationSetting, sizeSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from '../kit/define.ts';
import type { ProvidedDownloader } from '../kit/downloader.ts';
import { connect, kindOf } from './connection.ts';
import { neighboursOf, orphanSettingsOf } from './orphan-settings.ts';
import { watchOtherHubs } from './other-hubs.ts';
import { pathsSetting } from './paths.ts';

export function setUp(running: RunningNode): ProvidedDownloader {
  const { config } = running;
  const hub = running.useHub();
  const { clock, report } = hub;
  const name = textSetting(config.name) ?? kindOf(running);
  const { downloaders } = hub.features.use(torrents);
  if (downloaders.find(name)) throw new Fault('bad_setting', t('setup.downloaderNameTaken', { name: plain(name, 60) }));
  const pollEveryMs = durationSetting(config.pollEvery, 'pollEvery', { leastMs: 50 }) ?? 0;
  const minFreeBytes = sizeSetting(config.minFree, 'minFree');
  const paths = pathsSetting(config.paths);
  const orphanSettings = { ...orphanSettingsOf(config), ...neighboursOf(running, hub, name) };
  const { adapter, recordState } = connect(running, clock);
  const downloader = new Downloader({ name, adapter, pollEveryMs, minFreeBytes, paths, clock, report });

  let unregister: (() => void) | undefined;
  running.onClose(async () => {
    await downloader.close();
    unregister?.();
  });
  unregister = downloaders.add(downloader);
  running.onClose(hub.features.use(orphans).orphanFolders.add(downloader, orphanSettings));
  watchOtherHubs(running, { hub, downloader });

  let lastCause: string | undefined;
  downloader.polled.listen(({ fault }) => {
    if (fault?.code === lastCause) return;
    lastCause = fault?.code;
    recordState(lastCause);
    if (fault) running.fail(fault);
    else running.node.log(running.say(t('nodes.downloaderBack', { name })));
  });
  return { hub, downloader };
}
