import { Indexer } from '../../connectors/torznab/indexer.ts';
import { search } from '../../features/search/index.ts';
import type { Clock } from '../../lib/clock.ts';
import { durationSetting, textSetting } from '../../lib/settings.ts';
import type { NodeSettings, RunningNode } from '../kit/define.ts';

export function openIndexer({ config, credentials }: NodeSettings, defaultName: string, clock: Clock): Indexer {
  const settings = {
    name: textSetting(config.name) ?? defaultName,
    url: textSetting(config.url) ?? '',
    apiKey: credentials.apiKey,
    timeoutMs: durationSetting(config.timeout, 'timeout', { leastMs: 50 }) ?? 0,
    graceMs: durationSetting(config.grace, 'grace') ?? 0,
  };
  return new Indexer(settings, clock);
}

export function setUp(running: RunningNode): Indexer {
  const hub = running.useHub();
  const indexer = openIndexer(running, running.node.id, hub.clock);
  hub.redaction.learn(indexer.apiKey);
  running.onClose(hub.features.use(search).indexers.add(indexer));
  running.onClose(() => indexer.close());
  return indexer;
}
