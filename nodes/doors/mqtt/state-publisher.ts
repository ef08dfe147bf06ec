import type { Device, DeviceState, Entity } from '../../core/features/entity.ts';
import { publicJson } from '../../core/redaction/for-topics.ts';
import { Broadcast } from '../../lib/broadcast.ts';
import type { Cancel } from '../../lib/clock.ts';
import { SECOND } from '../../lib/units.ts';
import type { Discovery } from '../home-assistant/discovery.ts';
import type { Broker } from './broker.ts';
import type { BridgeParts } from './parts.ts';

/** Every read causes a poll, so changes are gathered for this long before they are sent. */
const DEBOUNCE_MS = 200;
/** The longest wait for the devices' first readings. Sending before them would show a working one as offline. */
const LONGEST_START_MS = SECOND;
/** A deploy takes a downloader away for a moment, and that must not remove its entities. */
const CLEAR_AFTER_MS = 5 * SECOND;

function stateOf(device: Device, name: string, entities: readonly Entity[]): DeviceState {
  const own = device.read(name);
  const more = entities.flatMap<DeviceState>((entity) =>
    entity.platform !== 'button' && entity.device === device.kind
      ? (entity.read?.({ name, online: own.online }) ?? [])
      : [],
  );
  return Object.assign({}, own, ...more, {
    problems: [own, ...more].flatMap(({ problems = [] }) => problems),
  }) as DeviceState;
}

/** Keeps the retained topics up to date: each device's state, discovery and the status. Each is sent when it changes. */
export class StatePublisher {
  /** The status `online` has been published. */
  readonly wentOnline: Broadcast;
  readonly #parts: BridgeParts;
  readonly #broker: Broker;
  readonly #discovery: Discovery;
  /** What the broker holds, as far as we know. */
  readonly #sent = new Map<string, string>();
  /** Retained topics whose device is gone, with the timer that clears each. */
  readonly #staleTopics = new Map<string, Cancel>();
  readonly #cancels: Cancel[];
  #cancelRefresh: Cancel | undefined;
  #firstConnectedAt: number | undefined;
  #subscribed = false;
  #closed = false;

  constructor(parts: BridgeParts, broker: Broker, discovery: Discovery) {
    const { hub, topics } = (this.#parts = parts);
    this.wentOnline = new Broadcast(hub.report);
    this.#broker = broker;
    this.#discovery = discovery;
    const soon = (): void => this.#refreshSoon();
    const { devices, entities } = hub.features;
    const sources = [
      hub.plans.changed,
      hub.news,
      ...devices.flatMap((device) => device.changes()),
      ...entities.flatMap((entity) => ('changes' in entity ? entity.changes() : [])),
    ];
    this.#cancels = sources.map((source) => source.listen(soon));
    broker.changed.listen((fault) => {
      this.#sent.clear();
      this.#subscribed = !fault;
      if (!fault) this.#firstConnectedAt ??= hub.clock.steady();
      this.#refresh();
    });
    broker.listen(discovery.birthTopic, { replays: false }, ({ payload }) => {
      if (payload.toString() !== 'online') return;
      this.#sent.clear();
      soon();
    });
    // The will of an earlier connection can arrive after this one has said `online`.
    broker.listen(topics.status, { replays: false }, ({ payload }) => {
      if (payload.toString() === 'offline' && this.#sent.delete(topics.status)) soon();
    });
    for (const filter of [...devices.map(({ kind }) => topics.allDevices(kind)), discovery.filter]) {
      broker.listen(filter, { replays: true }, ({ topic, payload, retained }) => {
        if (retained && (filter !== discovery.filter || discovery.isOurs(payload))) this.#clearLater(topic);
      });
    }
  }

  close(): void {
    this.#closed = true;
    for (const cancel of [...this.#cancels, ...this.#staleTopics.values(), this.#cancelRefresh]) cancel?.();
  }

  #refreshSoon(): void {
    if (this.#closed) return;
    this.#cancelRefresh ??= this.#parts.hub.clock.after(DEBOUNCE_MS, () => {
      this.#cancelRefresh = undefined;
      try {
        this.#refresh();
      } catch (error) {
        this.#parts.hub.report(error);
      }
    });
  }

  /** In the order of sending. The status comes last, so that no old number is ever shown as available. */
  #expected(): Map<string, string[]> {
    const { hub, topics } = this.#parts;
    const json = (value: object): string[] => [publicJson(value, hub.redaction)];
    const expected = new Map([[topics.approvals, json({ pending: hub.plans.pending().length })]]);
    for (const device of hub.features.devices)
      for (const name of device.names())
        expected.set(topics.device(device.kind, name), json(stateOf(device, name, hub.features.entities)));
    for (const [topic, payloads] of this.#discovery.messages()) expected.set(topic, payloads);
    return expected.set(topics.status, ['online']);
  }

  #awaitsFirstReading(): boolean {
    const { clock, features } = this.#parts.hub;
    if (clock.steady() - (this.#firstConnectedAt ?? -Infinity) >= LONGEST_START_MS) return false;
    return features.devices.some((device) => device.names().some((name) => device.isStarting?.(name)));
  }

  #refresh(): void {
    if (this.#closed || !this.#subscribed) return;
    if (this.#awaitsFirstReading()) return this.#refreshSoon();
    const expected = this.#expected();
    for (const topic of this.#sent.keys()) {
      if (!expected.has(topic)) this.#clearLater(topic);
    }
    for (const [topic, payloads] of expected) {
      this.#staleTopics.get(topic)?.();
      this.#staleTopics.delete(topic);
      const last = payloads.at(-1) ?? '';
      if (this.#sent.get(topic) === last) continue;
      if (!payloads.every((payload) => this.#broker.publish(topic, payload, { retain: true }))) continue;
      this.#sent.set(topic, last);
      if (topic === this.#parts.topics.status) this.wentOnline.send();
    }
  }

  #clearLater(topic: string): void {
    if (this.#closed || this.#staleTopics.has(topic)) return;
    const clear = (): void => {
      this.#staleTopics.delete(topic);
      if (this.#expected().has(topic)) return;
      this.#sent.delete(topic);
      this.#broker.publish(topic, '', { retain: true });
    };
    this.#staleTopics.set(topic, this.#parts.hub.clock.after(CLEAR_AFTER_MS, clear));
  }
}
