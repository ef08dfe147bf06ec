import { createHash } from 'node:crypto';
import type { Fault } from '../../lib/fault.ts';
import { Discovery } from '../home-assistant/discovery.ts';
import type { BrokerAddress } from './address.ts';
import { Broker } from './broker.ts';
import { publishEvents } from './events.ts';
import { CHANNEL, senderFor, type BridgeParts } from './parts.ts';
import { RequestHandler } from './request-handler.ts';
import { StatePublisher } from './state-publisher.ts';

export interface BridgeSettings {
  address: BrokerAddress;
  /** For clients that are not among the people. */
  role: string;
  extraTools: string[];
  homeAssistant: { discovery: boolean; prefix: string; client: string };
}

/** Connects a hub to a broker. `onChange` gets the reason why there is no connection, or `undefined` when there is. */
export function openBridge(
  parts: BridgeParts,
  { address, role, extraTools, homeAssistant }: BridgeSettings,
  onChange: (fault: Fault | undefined) => void,
): { close(): Promise<void> } {
  const { hub, node, topics } = parts;
  const revoke = hub.roles.grant(node, { role, extraTools, admits: ({ channel }) => channel === CHANNEL });
  // Brokers need not take more than 23 letters and digits.
  const clientId = `steward${createHash('sha256').update(`${topics.base} ${node}`).digest('hex').slice(0, 16)}`;
  const broker = new Broker({
    address,
    clientId,
    statusTopic: topics.status,
    flows: hub.flows,
    clock: hub.clock,
    report: hub.report,
  });
  const allowed = hub.gate.tools(senderFor(parts, homeAssistant.client)).map(({ name }) => name);
  const discovery = new Discovery({
    ...homeAssistant,
    topics,
    allowed,
    features: hub.features,
    language: hub.roles.language,
  });
  const requests = new RequestHandler(parts, broker);
  const states = new StatePublisher(parts, broker, discovery);
  const endEvents = publishEvents(parts, broker, states.wentOnline);
  const endChanges = broker.changed.listen(onChange);
  return {
    async close() {
      endChanges();
      endEvents();
      states.close();
      await requests.close();
      revoke();
      await broker.close();
    },
  };
}
