import { createHash } from 'node:crypto';
import { isRecord, parseJson } from '../../lib/json.ts';
import { verbatim, type Language, type Text } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { EVENTS, type Topics } from '../mqtt/topics.ts';
import {
  BUTTONS,
  BYTES_PER_UNIT,
  DOWNLOADER_SENSORS,
  PENDING_APPROVALS,
  QUOTA_SENSORS,
  type Sensor,
} from './entities.ts';

export interface DiscoveryParts {
  /** When false nothing is announced, and so what was announced before is cleared. */
  discovery: boolean;
  prefix: string;
  /** The client segment that buttons send their requests under. */
  client: string;
  /** The controls that this client's role allows. */
  controls: readonly string[];
  topics: Topics;
  language: Language;
}

interface Component extends Record<string, unknown> {
  key: string;
  platform: string;
  name: Text;
}

type Named = { name: string };

const ORIGIN = 'Torrent Steward';

/** Letters and digits for an id. Any other name gets a hash as well, so that no two names share an id. */
function idPart(name: string): string {
  if (/^[a-z\d]+$/.test(name)) return name;
  return `${slug(name)}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

const slug = (name: string): string => (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join('_');

/** A string that reads the same as JSON and as Jinja, and that cannot open a template's tag. */
const literal = (text: string): string => JSON.stringify(text).replaceAll('{', '\\u007b');

/** Home Assistant's device discovery: one device for the hub, one for each downloader and one for each quota. */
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
  messages(downloaders: readonly Named[], quotas: readonly Named[]): [string, string[]][] {
    if (!this.#parts.discovery) return [];
    const { approvals } = this.#parts.topics;
    const hub = [this.#sensor(PENDING_APPROVALS, approvals), this.#event()];
    return [
      this.#device([], words(ORIGIN, '种子管家'), hub),
      ...downloaders.map(({ name }) => this.#downloader(name)),
      ...quotas.map(({ name }) =>
        this.#device(
          ['quota', name],
          words(`Quota ${name}`, `配额 ${name}`),
          this.#totals('quota', name, QUOTA_SENSORS),
        ),
      ),
    ];
  }

  #downloader(name: string): [string, string[]] {
    const { topics, client, controls } = this.#parts;
    const buttons = BUTTONS.map(({ control, ...button }) => ({
      ...button,
      platform: 'button',
      withdrawn: !controls.includes(control),
      command_topic: topics.request(client, control),
      command_template: `{"id": "press-{{ utcnow().timestamp() }}", "args": {"downloader": ${literal(name)} } }`,
      ...this.#whileOnline(topics.totals('downloader', name)),
    }));
    const components = [...this.#totals('downloader', name, DOWNLOADER_SENSORS), this.#event(name), ...buttons];
    return this.#device(['downloader', name], verbatim(name), components);
  }

  #totals(kind: 'downloader' | 'quota', name: string, sensors: readonly Sensor[]): Component[] {
    const topic = this.#parts.topics.totals(kind, name);
    const problem = {
      key: 'problem',
      platform: 'binary_sensor',
      name: words('Problem', '问题'),
      device_class: 'problem',
      state_topic: topic,
      value_template: "{{ 'ON' if value_json is defined and value_json.problems else 'OFF' }}",
      json_attributes_topic: topic,
      json_attributes_template: attributes("'problems': value_json.problems, 'reason': value_json.get('reason')"),
    };
    return [...sensors.map((sensor) => ({ ...this.#sensor(sensor, topic), ...this.#whileOnline(topic) })), problem];
  }

  #sensor({ key, name, field, options, list }: Sensor, topic: string): Component {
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

  /** An empty rendering is dropped, which is how a downloader's entity passes over the others' events. */
  #event(downloader?: string): Component {
    const concerns = downloader === undefined ? 'true' : `value_json.downloader == ${literal(downloader)}`;
    return {
      key: 'event',
      platform: 'event',
      name: words('Event', '事件'),
      event_types: EVENTS.filter((event) => downloader === undefined || event !== 'approval'),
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

  #device(path: [] | [kind: string, name: string], title: Text, components: Component[]): [string, string[]] {
    const { prefix, topics, language } = this.#parts;
    const id = this.#id(path);
    const stem = [topics.base, ...(path[0] === 'downloader' ? path.slice(1) : path)]
      .map((part) => slug(part) || slug(idPart(part)))
      .join('_');
    const entries = components.map(({ key, name, withdrawn, ...options }) => {
      const whole = {
        availability: [{ topic: topics.status }],
        ...options,
        name: name[language],
        unique_id: `${id}_${key}`,
        default_entity_id: `${options.platform}.${stem}_${key}`,
      };
      return { key, withdrawn, config: withdrawn ? { platform: options.platform } : whole };
    });
    const device = {
      identifiers: [id],
      name: title[language],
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
