import { createHash } from 'node:crypto';
import { SENSOR_OPTIONS, type Button, type Device, type Sensor } from '../../core/features/entity.ts';
import type { Features } from '../../core/features/start.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import { APPROVAL_EVENT, type Topics } from '../mqtt/topics.ts';

export interface DiscoveryParts {
  /** When false nothing is announced, and so what was announced before is cleared. */
  discovery: boolean;
  prefix: string;
  /** The client segment that buttons send their requests under. */
  client: string;
  /** The tools that this client's role allows. */
  allowed: readonly string[];
  features: Pick<Features, 'devices' | 'entities' | 'events'>;
  topics: Topics;
  language: Language;
}

interface Component extends Record<string, unknown> {
  key: string;
  platform: string;
  name: Text;
}

const ORIGIN = 'Torrent Steward';

/** States are in bytes. Home Assistant does not scale a number for display, so we do. */
const BYTES_PER_UNIT: Record<string, number> = { 'MB/s': 1e6, GB: 1e9 };

const PENDING_APPROVALS = {
  key: 'pending_approvals',
  name: t('homeAssistant.pendingApprovals'),
  field: 'pending',
  options: { ...SENSOR_OPTIONS.count, icon: 'mdi:account-check' },
};

/** One device of a kind. */
interface Member {
  device: Device;
  name: string;
}

/** Letters and digits for an id. Any other name gets a hash as well, so that no two names share an id. */
function idPart(name: string): string {
  if (/^[a-z\d]+$/.test(name)) return name;
  return `${slug(name)}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

const slug = (name: string): string => (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join('_');

/** A string that reads the same as JSON and as Jinja, and that cannot open a template's tag. */
const literal = (text: string): string => JSON.stringify(text).replaceAll('{', '\\u007b');

/** Home Assistant's device discovery: one device for the hub, and those that features declare. */
export class Discovery {
  readonly birthTopic: string;
  /** Every device's topic, whoever announced it. */
  readonly filter: string;
  readonly #parts: DiscoveryParts;

  constructor(parts: DiscoveryParts) {
    this.#parts = parts;
    this.birthTopic = `${parts.prefix}/status`;
    this.filter = `${parts.prefix}/device/+/config`;
  }

  /** Whether this bridge, in this run or an earlier one, announced a device. */
  isOurs(payload: Buffer): boolean {
    const config = parseJson(payload.toString());
    if (!isRecord(config) || !isRecord(config.origin) || !isRecord(config.device)) return false;
    return (
      config.origin.name === ORIGIN && (config.device.via_device ?? String(config.device.identifiers)) === this.#id([])
    );
  }

  /** Each topic, with the payloads to send there in turn. */
  messages(): [string, string[]][] {
    const { discovery, topics, features } = this.#parts;
    if (!discovery) return [];
    const members = features.devices.flatMap((device) => device.names().map((name) => ({ device, name })));
    return [
      this.#device(undefined, [this.#sensor(PENDING_APPROVALS, topics.approvals), this.#event()]),
      ...members.map((member) => this.#device(member, this.#componentsOf(member))),
    ];
  }

  #button({ key, name, options, request, tool }: Button, member: Member): Component {
    const { topics, client, allowed } = this.#parts;
    return {
      key,
      name,
      ...options,
      platform: 'button',
      withdrawn: !allowed.includes(tool.name),
      command_topic: topics.request(client, request),
      command_template: `{"id": "press-{{ utcnow().timestamp() }}", "args": {"${member.device.kind}": ${literal(member.name)} } }`,
    };
  }

  #componentsOf(member: Member): Component[] {
    const { topics, features } = this.#parts;
    const { kind, hasEvents } = member.device;
    const topic = topics.device(kind, member.name);
    const problem = {
      key: 'problem',
      platform: 'binary_sensor',
      name: t('homeAssistant.problem'),
      device_class: 'problem',
      state_topic: topic,
      value_template: "{{ 'ON' if value_json is defined and value_json.problems else 'OFF' }}",
      json_attributes_topic: topic,
      json_attributes_template: attributes("'problems': value_json.problems, 'reason': value_json.get('reason')"),
    };
    const declared = features.entities
      .filter(({ device }) => device === kind)
      .map((entity) => (entity.platform === 'sensor' ? this.#sensor(entity, topic) : this.#button(entity, member)))
      .map((component) => ({ ...component, ...this.#whileOnline(topic) }));
    return [...declared, problem, ...(hasEvents ? [this.#event(member)] : [])];
  }

  #sensor({ key, name, field, options, list }: Omit<Sensor, 'platform' | 'device'>, topic: string): Component {
    const [value, divisor] = [`value_json.${field}`, BYTES_PER_UNIT[String(options.unit_of_measurement)]];
    return {
      key,
      name,
      platform: 'sensor',
      state_topic: topic,
      value_template: `{{ ${value}${divisor ? ` / ${divisor}` : ''} if value_json is defined and ${value} is number else None }}`,
      ...options,
      ...(list && {
        json_attributes_topic: topic,
        json_attributes_template: attributes(`'torrents': value_json.${list}`),
      }),
    };
  }

  /** An empty rendering is dropped, which is how a device's entity passes over the others' events. */
  #event(member?: Member): Component {
    const concerns = member ? `value_json.${member.device.kind} == ${literal(member.name)}` : 'true';
    return {
      key: 'event',
      platform: 'event',
      name: t('homeAssistant.event'),
      event_types: [...this.#parts.features.events, ...(member ? [] : [APPROVAL_EVENT])],
      state_topic: this.#parts.topics.event('+'),
      value_template: `{{ dict(value_json, event_type=value_json.event) | to_json if ${concerns} else '' }}`,
    };
  }

  #whileOnline(topic: string): object {
    const online = {
      topic,
      value_template: "{{ 'online' if value_json is defined and value_json.online else 'offline' }}",
    };
    return { availability: [{ topic: this.#parts.topics.status }, online], availability_mode: 'all' };
  }

  #id(path: readonly string[]): string {
    return [this.#parts.topics.base, ...path].map(idPart).join('_');
  }

  /** With no member, the hub's own device. */
  #device(member: Member | undefined, components: Component[]): [string, string[]] {
    const path = member ? [member.device.kind, member.name] : [];
    const title = member ? member.device.title(member.name) : t('homeAssistant.title');
    const { prefix, topics, language } = this.#parts;
    const id = this.#id(path);
    const stem = [topics.base, ...(member?.device.hasShortIds ? path.slice(1) : path)]
      .map((part) => slug(part) || slug(idPart(part)))
      .join('_');
    const entries = components.map(({ key, name, withdrawn, ...options }) => {
      const whole = {
        availability: [{ topic: topics.status }],
        ...options,
        name: render(name, language),
        unique_id: `${id}_${key}`,
        default_entity_id: `${options.platform}.${stem}_${key}`,
      };
      return { key, withdrawn, config: withdrawn ? { platform: options.platform } : whole };
    });
    const device = {
      identifiers: [id],
      name: render(title, language),
      manufacturer: ORIGIN,
      model: path[0] ?? 'hub',
      ...(path.length > 0 && { via_device: this.#id([]) }),
    };
    const payload = (some: typeof entries): string =>
      JSON.stringify({
        device,
        origin: { name: ORIGIN },
        components: Object.fromEntries(some.map(({ key, config }) => [key, config])),
      });
    // A component is removed by sending it with only its platform, and then leaving it out.
    const payloads = new Set([payload(entries), payload(entries.filter(({ withdrawn }) => !withdrawn))]);
    return [`${prefix}/device/${id}/config`, [...payloads]];
  }
}

/** A cleared topic has no JSON. */
const attributes = (pairs: string): string => `{{ ({${pairs}} if value_json is defined else {}) | to_json }}`;
