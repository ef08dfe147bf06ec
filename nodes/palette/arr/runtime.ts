import { ArrServer } from '../../connectors/arr/server.ts';
import { arr } from '../../features/arr/index.ts';
import { choiceSetting, textSetting } from '../../lib/settings.ts';
import { defineNode, type NodeSettings } from '../kit/define.ts';
import { form } from './form.ts';

export function openServer({ config, credentials }: NodeSettings, signal?: AbortSignal): ArrServer {
  const kind = choiceSetting(config.kind, 'kind', ['sonarr', 'radarr']);
  const name = textSetting(config.name) ?? kind;
  return new ArrServer({ name, kind, url: textSetting(config.url), apiKey: credentials.apiKey }, signal);
}

export const register = defineNode(form, (running): ArrServer => {
  const hub = running.useHub();
  const server = openServer(running);
  running.onClose(() => server.close());
  hub.redaction.learn(server.apiKey);
  running.onClose(hub.features.use(arr).arrQueues.add(server));
  return server;
});
