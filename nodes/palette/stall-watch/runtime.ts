import { stalls as stallsFeature } from '../../features/stalls/index.ts';
import { durationSetting, flagSetting, objectSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { RunningNode } from '../kit/define.ts';
import { useDownloader } from '../kit/downloader.ts';
import { watchMessage } from '../kit/watch-message.ts';

export function setUp(running: RunningNode): void {
  const { config, node } = running;
  const afterMs = durationSetting(config.after, 'after', { leastMs: 1 }) ?? 0;
  const reannounce = flagSetting(config.reannounce, 'reannounce');
  const { hub, downloader } = useDownloader(running);
  const match = hub.conditions.compileFilter(objectSetting(config.where, 'where'));
  const { stalls } = hub.features.use(stallsFeature);
  running.onClose(
    stalls.watch(downloader.name, {
      id: node.id,
      afterMs,
      match,
      perTorrent: flagSetting(config.perTorrent, 'perTorrent'),
      reannounce,
      onEvent: (watchEvent) => running.send(watchEvent.event === 'recovered' ? 1 : 0, watchMessage(hub, watchEvent)),
    }),
  );

  let shown: number | 'outage' | undefined;
  running.onClose(
    downloader.polled.listen(({ fault }) => {
      const before = shown;
      if (fault) return void (shown = undefined);
      shown = stalls.inOutage(downloader.name, node.id) ? 'outage' : stalls.stalled(downloader.name, node.id).length;
      if (shown === before) return;
      if (shown === 'outage') running.status('red', t('nodeStatus.outage'));
      else if (shown > 0) running.status('yellow', t('nodeStatus.stalled', { n: shown }));
      else running.status('green', t('nodeStatus.noneStalled'));
    }),
  );
}
