import { createHash } from 'node:crypto';
import type { Fault } from '../../lib/fault.ts';
import { Discovery } from '../home-assistant/discovery.ts';
import type { Address } from './address.ts';
import { Board } from './state-publisher.ts';
import { Broker } from './broker.ts';
import { CONTROLS } from '../../features/controls/buttons.ts';
import { Desk } from './request-handler.ts';
import { publishEvents } from './events.ts';
import { CHANNEL, senderFor, type BridgeParts } from './parts.ts';

export interface BridgeSettings {
  address: Address;
  /** For clients that are not among the people. */
  role: string;
  extraTools: string[];
  homeAssistant: { discovery: boolean; prefix: string; client: string };
}

/** Connects a hub to a broker. `onChange` hears why there is no connection, or `undefined` when there is. */
export function openBridge(
  parts: BridgeParts,
  { address, role, extraTools, homeAssistant }: BridgeSettings,
  onChange: (fault: Fault | undefined) => void,
): { close(): Promise<void> } {
  const { hub, node, topics } = parts;
  const revoke = hub.roles.grant(node, { role, extraTools, admits: ({ channel }) => channel === CHANNEL });
  // Brokers need not take more than 23 letters and digits.
  const clientId = `steward${createHash('sha256').update(`${topics.base} ${node}`).digest('hex').slice(0, 16)}`;
  const broker = new Broker({ address, clientId, statusTopic: topics.status, clock: hub.clock, report: hub.report });
  const allowed = hub.gate.tools(senderFor(parts, homeAssistant.client)).map(({ name }) => name);
  const controls = [...CONTROLS].filter(([, { tool }]) => allowed.includes(tool)).map(([name]) => name);
  const discovery = new Discovery({ ...homeAssistant, topics, controls, language: hub.roles.language });

  const desk = new Desk(parts, broker);
  const board = new Board(parts, broker, discovery);
  const endEvents = publishEvents(parts, broker);
  const endChanges = broker.changed.listen(onChange);
  return {
    async close() {
      endChanges();
      endEvents();
      board.close();
      await desk.close();
      revoke();
      await broker.close();
    },
  };
}
