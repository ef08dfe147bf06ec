import { ArrServer } from '../../connectors/arr/server.ts';
import { arr } from '../../features/arr/index.ts';
import { choiceSetting, textSetting } from '../../lib/settings.ts';
import type { NodeSettings, RunningNode } from '../kit/define.ts';

export function openServer({ config, credentials }: NodeSettings, signal: AbortSignal | undefined): ArrServer {
  const kind = choiceSetting(config.kind, 'kind', ['sonarr', 'radarr']);
  const name = textSetting(config.name) ?? kind;
  return new ArrServer({ name, kind, url: textSetting(config.url), apiKey: credentials.apiKey }, signal);
}

export function setUp(running: RunningNode): ArrServer {
  const hub = running.useHub();
  const { arrQueues } = hub.features.use(arr);
  const server = openServer(running, arrQueues.closing);
  hub.redaction.learn(server.apiKey);
  running.onClose(arrQueues.add(server));
  return server;
}
