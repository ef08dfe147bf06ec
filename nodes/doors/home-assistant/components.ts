// The entities of a device, as components of its discovery message.
import {
  SENSOR_OPTIONS,
  type Button,
  type Device,
  type Entity,
  type Sensor,
  type Setting,
} from '../../core/features/entity.ts';
import type { Features } from '../../core/features/start.ts';
import { t, type Text } from '../../locales/text.ts';
import { APPROVAL_EVENT, type Topics } from '../mqtt/topics.ts';

export interface ComponentParts {
  /** The `<client>` level of the topics that buttons, switches and numbers send their requests to. */
  client: string;
  /** The tools that this client's role allows. */
  allowed: readonly string[];
  features: Pick<Features, 'devices' | 'entities' | 'events'>;
  topics: Topics;
}

export interface Component extends Record<string, unknown> {
  key: string;
  platform: string;
  name: Text;
}

/** One device of a kind. */
export interface DeviceInstance {
  device: Device;
  name: string;
}

/** States are in bytes. Home Assistant does not scale a number for display, so we do. */
const BYTES_PER_UNIT: Record<string, number> = { 'MB/s': 1e6, GB: 1e9 };

const PENDING_APPROVALS = {
  key: 'pending_approvals',
  name: t('homeAssistant.pendingApprovals'),
  field: 'pending',
  options: { ...SENSOR_OPTIONS.count, icon: 'mdi:account-check' },
};

/** A string that reads the same as JSON and as Jinja, and that cannot open a template's tag. */
const literal = (text: string): string => JSON.stringify(text).replaceAll('{', '\\u007b');

/** A cleared topic has no JSON. */
const attributes = (pairs: string): string => `{{ ({${pairs}} if value_json is defined else {}) | to_json }}`;

/** A request for a device. Each gets an id of its own, since a repeated id would not run again. */
const commandTemplate = (idStart: string, { device, name }: DeviceInstance, moreArgs = ''): string =>
  `{"id": "${idStart}-{{ utcnow().timestamp() }}", "args": {"${device.kind}": ${literal(name)}${moreArgs} } }`;

export const hubComponents = (parts: ComponentParts): Component[] => [
  sensor(PENDING_APPROVALS, parts.topics.approvals),
  event(parts),
];

function button(
  { topics, client, allowed }: ComponentParts,
  { key, name, options, request, tool }: Button,
  instance: DeviceInstance,
): Component {
  return {
    key,
    name,
    ...options,
    platform: 'button',
    withdrawn: !allowed.includes(tool.name),
    command_topic: topics.request(client, request),
    command_template: commandTemplate('press', instance),
  };
}

function setting({ topics, client, allowed }: ComponentParts, entity: Setting, instance: DeviceInstance): Component {
  const { key, name, options, platform, tool, argument } = entity;
  const [state, unit] = [`value_json.${entity.field}`, String(options.unit_of_measurement)];
  const [shown, isKnown, sent] =
    platform === 'switch'
      ? [`('ON' if ${state} else 'OFF')`, `${state} is boolean`, "{{ 'true' if value == 'ON' else 'false' }}"]
      : [`(${state} / ${BYTES_PER_UNIT[unit] ?? 1}) | round(3)`, `${state} is number`, `"{{ value }} ${unit}"`];
  return {
    key,
    name,
    ...options,
    platform,
    withdrawn: !allowed.includes(tool.name) || entity.existsOn?.(instance.name) === false,
    state_topic: topics.device(instance.device.kind, instance.name),
    value_template: `{{ ${shown} if value_json is defined and ${isKnown} else None }}`,
    command_topic: topics.request(client, tool.name),
    command_template: commandTemplate(key, instance, `, "${argument}": ${sent}`),
  };
}

function componentOf(parts: ComponentParts, entity: Entity, instance: DeviceInstance): Component {
  if (entity.platform === 'sensor') return sensor(entity, parts.topics.device(instance.device.kind, instance.name));
  return entity.platform === 'button' ? button(parts, entity, instance) : setting(parts, entity, instance);
}

export function deviceComponents(parts: ComponentParts, instance: DeviceInstance): Component[] {
  const { topics, features } = parts;
  const { kind, hasEvents } = instance.device;
  const topic = topics.device(kind, instance.name);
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
    .map((entity) => componentOf(parts, entity, instance))
    .map((component) => ({ ...component, ...whileOnline(topics, topic) }));
  return [...declared, problem, ...(hasEvents ? [event(parts, instance)] : [])];
}

function sensor({ key, name, field, options, list }: Omit<Sensor, 'platform' | 'device'>, topic: string): Component {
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

/** Home Assistant drops an empty rendering, so a device's entity renders nothing for the events of other devices. */
function event(parts: ComponentParts, instance?: DeviceInstance): Component {
  const concerns = instance ? `value_json.${instance.device.kind} == ${literal(instance.name)}` : 'true';
  return {
    key: 'event',
    platform: 'event',
    name: t('homeAssistant.event'),
    event_types: [...parts.features.events, ...(instance ? [] : [APPROVAL_EVENT])],
    state_topic: parts.topics.event('+'),
    value_template: `{{ dict(value_json, event_type=value_json.event) | to_json if ${concerns} else '' }}`,
  };
}

function whileOnline(topics: Topics, topic: string): object {
  const online = {
    topic,
    value_template: "{{ 'online' if value_json is defined and value_json.online else 'offline' }}",
  };
  return { availability: [{ topic: topics.status }, online], availability_mode: 'all' };
}
