import type { Socket } from 'node:net';
import type { MqttClient } from 'mqtt';
import type { Flows } from '../../core/hub/flows.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { InFlight, type Cancel, type Clock } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { connectionFault, type BrokerAddress } from './address.ts';
import { match } from './topics.ts';

export interface BrokerParts {
  address: BrokerAddress;
  /** The same at every start, so that the will of a dead connection goes out before the new one begins. */
  clientId: string;
  /** Gets `offline` when the connection ends, however it ends. */
  statusTopic: string;
  flows: Flows;
  clock: Clock;
  report: Report;
}

export interface BrokerMessage {
  topic: string;
  /** What stood at each `+` of the filter. */
  levels: string[];
  payload: Buffer;
  /** Replayed from the broker's store or, on MQTT 5, just published with the retain flag. */
  retained: boolean;
}

interface SubscriptionOptions {
  /** Retained messages from before the subscription are delivered too. */
  replays: boolean;
  /** If the broker refuses this subscription, the connection is of no use. */
  required?: boolean;
}

const KEEPALIVE_SECONDS = 30;
const LONGEST_PAUSE_MS = 15 * SECOND;
const CLOSE_TIMEOUT_MS = 2 * SECOND;
const MOST_UNSENT_BYTES = 32e6;

/** One connection to a broker, which reconnects until it is closed. Its session is clean: nothing old is delivered. */
export class Broker {
  /** `undefined` once it is connected and subscribed, or why it is not. A cause that repeats is sent once. */
  readonly changed: Broadcast<Fault | undefined>;
  readonly #parts: BrokerParts;
  readonly #listeners: (SubscriptionOptions & { filter: string; onMessage: (message: BrokerMessage) => void })[] = [];
  #client: MqttClient | undefined;
  #cancelAttempt: Cancel;
  #failures = 0;
  #lastCause: string | undefined;
  #closed = false;

  constructor(parts: BrokerParts) {
    this.#parts = parts;
    this.changed = new Broadcast(parts.report);
    // Until then the hub may lack devices, whose topics would be cleared as stale.
    this.#cancelAttempt = parts.flows.whenStarted(() => this.#attempt());
  }

  get #connected(): boolean {
    return !this.#closed && this.#client?.connected === true;
  }

  /** Call before the connection is made. */
  listen(filter: string, options: SubscriptionOptions, onMessage: (message: BrokerMessage) => void): void {
    this.#listeners.push({ ...options, filter, onMessage });
  }

  /** Ends a subscription until the next connection. */
  unsubscribe(filter: string): void {
    if (this.#connected) this.#client?.unsubscribe(filter, () => {});
  }

  /** Nothing is queued: without a connection that keeps up, this sends nothing and returns false. */
  publish(
    topic: string,
    payload: string,
    { retain = false, qos = 0 }: { retain?: boolean; qos?: 0 | 1 } = {},
  ): boolean {
    if (!this.#connected || !this.#client || this.#client.stream.writableLength > MOST_UNSENT_BYTES) return false;
    this.#client.publish(topic, payload, { retain, qos }, () => {});
    return true;
  }

  async close(): Promise<void> {
    const client = this.#client;
    const sentOffline = this.publish(this.#parts.statusTopic, 'offline', { retain: true });
    this.#closed = true;
    this.#cancelAttempt();
    if (client && sentOffline) {
      const ending = new InFlight();
      void ending.track(client.endAsync());
      await ending.drain(this.#parts.clock, CLOSE_TIMEOUT_MS);
    }
    client?.end(true).stream.destroy();
  }

  #attempt(): void {
    this.#connect().catch((error: unknown) => this.#lost(error));
  }

  async #connect(): Promise<void> {
    const { default: mqtt } = await import('mqtt');
    if (this.#closed) return;
    const { address, clientId, statusTopic } = this.#parts;
    const client = mqtt.connect({
      ...address,
      clientId,
      keepalive: KEEPALIVE_SECONDS,
      connectTimeout: 15 * SECOND,
      reconnectPeriod: 0,
      queueQoSZero: false,
      will: { topic: statusTopic, payload: Buffer.from('offline'), retain: true, qos: 1 },
    });
    this.#client = client;
    // Otherwise a reply can wait 40 ms for the acknowledgement of the packet before it.
    (client.stream as Socket).setNoDelay(true);
    let cause: unknown;
    const drop = (error: unknown): void => {
      cause ??= error;
      client.stream.destroy();
    };
    client.on('error', drop);
    client.once('close', () => {
      client.end(true);
      this.#lost(cause);
    });
    client.once('connect', () => void this.#subscribe(client).catch(drop));
    client.on('message', (topic, payload, { retain }) => this.#deliver(topic, payload, retain));
  }

  async #subscribe(client: MqttClient): Promise<void> {
    const isFive = this.#parts.address.protocolVersion === 5;
    const subscriptions = this.#listeners.map(({ filter, replays, required }) =>
      client.subscribeAsync(filter, { qos: 0, ...(isFive && !replays && { rap: true, rh: 2 }) }).catch(() => {
        if (!required || !client.connected) return;
        throw new Fault('not_subscribed', t('mqtt.notSubscribed', { filter }));
      }),
    );
    await Promise.all(subscriptions);
    if (this.#closed || !client.connected) return;
    this.#failures = 0;
    this.#lastCause = undefined;
    this.changed.send(undefined);
  }

  #deliver(topic: string, payload: Buffer, retained: boolean): void {
    for (const { filter, replays, onMessage } of this.#closed ? [] : this.#listeners) {
      const levels = match(filter, topic);
      // On MQTT 5 the broker holds replays back by itself.
      if (!levels || (retained && !replays && this.#parts.address.protocolVersion !== 5)) continue;
      try {
        onMessage({ topic, levels, payload, retained });
      } catch (error) {
        this.#parts.report(error);
      }
    }
  }

  #lost(error: unknown): void {
    if (this.#closed) return;
    const pauseMs = backOffMs(this.#failures++, { firstMs: 500, mostMs: LONGEST_PAUSE_MS });
    this.#cancelAttempt = this.#parts.clock.after(pauseMs, () => this.#attempt());
    const fault = connectionFault(error, this.#parts.address);
    if (fault.code === this.#lastCause) return;
    this.#lastCause = fault.code;
    this.changed.send(fault);
  }
}
