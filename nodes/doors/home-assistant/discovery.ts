import { createHash } from 'node:crypto';
import { isRecord, parseJson } from '../../lib/json.ts';
import { render, t, type Language } from '../../locales/text.ts';
import {
  deviceComponents,
  hubComponents,
  type Component,
  type ComponentParts,
  type DeviceInstance,
} from './components.ts';

export interface DiscoveryParts extends ComponentParts {
  /** When false nothing is announced, and so what was announced before is cleared. */
  discovery: boolean;
  prefix: string;
  language: Language;
}

const ORIGIN = 'Torrent Steward';

/** Letters and digits for an id. Any other name gets a hash as well, so that no two names share an id. */
function idPart(name: string): string {
  if (/^[a-z\d]+$/.test(name)) return name;
  return `${slug(name)}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

const slug = (name: string): string => (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join('_');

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
    const { discovery, features } = this.#parts;
    if (!discovery) return [];
    const instances = features.devices.flatMap((device) => device.names().map((name) => ({ device, name })));
    return [
      this.#device(undefined, hubComponents(this.#parts)),
      ...instances.map((instance) => this.#device(instance, deviceComponents(this.#parts, instance))),
    ];
  }

  #id(path: readonly string[]): string {
    return [this.#parts.topics.base, ...path].map(idPart).join('_');
  }

  /** With no instance, the hub's own device. */
  #device(instance: DeviceInstance | undefined, components: Component[]): [string, string[]] {
    const path = instance ? [instance.device.kind, instance.name] : [];
    const title = instance ? instance.device.title(instance.name) : t('homeAssistant.title');
    const { prefix, topics, language } = this.#parts;
    const id = this.#id(path);
    const stem = [topics.base, ...(instance?.device.hasShortIds ? path.slice(1) : path)]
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
