import type { Status } from '../../core/gate/outcome.ts';
import { readAddress } from '../../doors/mqtt/address.ts';
import { openBridge, type BridgeSettings } from '../../doors/mqtt/bridge.ts';
import type { BridgeParts, WiredFlow } from '../../doors/mqtt/parts.ts';
import { isTopicLevel, topicsUnder } from '../../doors/mqtt/topics.ts';
import { recordOf } from '../../lib/json.ts';
import {
  badSetting,
  choiceSetting,
  durationSetting,
  flagSetting,
  listSetting,
  textSetting,
} from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { doorColour } from '../kit/call-tool.ts';
import type { FlowMessage, NodeSettings, RunningNode } from '../kit/define.ts';
import { isWired } from '../kit/wires.ts';

export function topicSetting({ config }: NodeSettings, key: string): string {
  const topic = (textSetting(config[key]) ?? '').replace(/\/+$/, '');
  if (topic.split('/').every(isTopicLevel) && !topic.startsWith('$')) return topic;
  throw badSetting(key, t('mqtt.badTopic'));
}

export function settingsOf(running: NodeSettings): BridgeSettings {
  const { config, credentials } = running;
  const client = textSetting(config.homeAssistantClient);
  if (!isTopicLevel(client)) throw badSetting('homeAssistantClient', t('mqtt.badTopicLevel'));
  return {
    address: readAddress(textSetting(config.url) ?? '', {
      protocolVersion: choiceSetting(config.protocolVersion, 'protocolVersion', ['3.1.1', '5']) === '5' ? 5 : 4,
      username: credentials.username,
      password: credentials.password,
      ca: textSetting(config.ca),
    }),
    role: textSetting(config.role) ?? '',
    extraTools: listSetting(config.extraTools),
    homeAssistant: {
      discovery: flagSetting(config.discovery, 'discovery'),
      prefix: topicSetting(running, 'discoveryPrefix'),
      client,
    },
  };
}

function wiredFlowOf(running: RunningNode): WiredFlow {
  const { node, config } = running;
  return {
    answerWithinMs: durationSetting(config.answerWithin, 'answerWithin', { leastMs: 100 }) ?? 0,
    isWired: () => isWired(node),
    pass: ({ text, sender, requestId }) =>
      running.send(0, { payload: text, sender: { ...sender }, _door: node.id, _request: requestId }),
    read(msg) {
      const { _request: requestId, result } = (msg ?? {}) as FlowMessage;
      const { status, code, planId } = recordOf(result);
      return {
        requestId,
        ...(typeof status === 'string' && { status: status as Status }),
        ...(typeof code === 'string' && { code }),
        ...(typeof planId === 'string' && { planId }),
      };
    },
  };
}

export function setUp(running: RunningNode): void {
  const hub = running.useHub();
  const settings = settingsOf(running);
  if (!hub.roles.has(settings.role)) throw badSetting('role', t('mqtt.unknownRole'));

  let shown: string | undefined;
  let isDown = false;
  const parts: BridgeParts = {
    hub,
    node: running.node.id,
    topics: topicsUnder(topicSetting(running, 'base')),
    flow: wiredFlowOf(running),
    answered(identity, { status, code }) {
      const text = `${identity}: ${code ?? status}`;
      if (isDown || text === shown) return;
      shown = text;
      running.status(doorColour(status), t('nodeStatus.requestAnswered', { identity, status, code: code ?? status }));
    },
  };
  running.connectionStatus('connecting');
  const bridge = openBridge(parts, settings, (fault) => {
    if (isDown && !fault) running.node.log(running.say(t('mqtt.reconnected')));
    [isDown, shown] = [fault !== undefined, undefined];
    running.connectionStatus(fault ?? 'connected');
    if (fault) running.fail(fault);
  });
  running.onClose(() => bridge.close());
}
