// What features show over MQTT, and through that in Home Assistant.
import type { Cancel } from '../../lib/clock.ts';
import type { Text } from '../../locales/text.ts';
import type { Call } from '../gate/gate.ts';
import type { Outcome } from '../gate/outcome.ts';

/** Published as JSON. A number that is not known now is `null`, never the last one. */
export interface DeviceState {
  /** The codes of what is wrong. Those of a device and of its sensors are joined. */
  problems?: string[];
  [field: string]: unknown;
}

/** A kind of thing that has a retained topic, `<base>/<kind>/<name>`, and a device in Home Assistant. */
export interface Device<Parts = void> {
  kind: string;
  /** The ids of its entities do not include `kind`. */
  hasShortIds?: boolean;
  /** The device shows each event that names it, as `{ [kind]: name }`. */
  hasEvents?: boolean;
  title: (name: string) => Text;
  names: (parts: Parts) => string[];
  /** While `online` is false, its entities are unavailable. */
  read: (name: string, parts: Parts) => DeviceState & { online: boolean };
  /** It has just started, and has neither a reading nor a fault yet. */
  isStarting?: (name: string, parts: Parts) => boolean;
  /** Broadcasts after which its state is read again. It is also read after any news. */
  changes: (parts: Parts) => readonly { listen(listener: () => void): Cancel }[];
}

interface EntityBase {
  /** The kind of device, which may be another feature's. */
  device: string;
  /** Part of its unique id, and so fixed for good. */
  key: string;
  name: Text;
  /** Discovery options, in Home Assistant's own words. */
  options: Record<string, unknown>;
}

export interface Sensor<Parts = void> extends EntityBase {
  platform: 'sensor';
  /** Where its value is in the device's state. */
  field: string;
  /** A field that holds a short list, shown as the attribute `torrents`. */
  list?: string;
  /** Adds its fields to the device's state, if the device does not have them. */
  read?: (device: { name: string; online: boolean }, parts: Parts) => DeviceState;
}

/** A press sends an MQTT request with the arguments `{ [device kind]: name }`. Any MQTT client may send the same. */
export interface Button<Parts = void> extends EntityBase {
  platform: 'button';
  /** The last level of the request's topic. */
  request: string;
  /** It is shown only if Home Assistant may use this tool. */
  tool: { name: string };
  press: (call: Omit<Call, 'tool'>, parts: Parts) => Promise<Outcome>;
}

/** Shows a field of the device's state. A change calls the tool with `{ [device kind]: name, [argument]: value }`. */
export interface Setting<Parts = void> extends EntityBase {
  /** A switch sends true or false. A number sends its value with its unit, as text. */
  platform: 'switch' | 'number';
  field: string;
  /** It is shown only if Home Assistant may use this tool. */
  tool: { name: string };
  argument: string;
  read: (device: { name: string; online: boolean }, parts: Parts) => DeviceState;
  /** A broadcast after which its field is read again. */
  changes: (parts: Parts) => { listen(listener: () => void): Cancel };
  /** For one that only some devices have. */
  existsOn?: (name: string, parts: Parts) => boolean;
}

export type Entity<Parts = void> = Sensor<Parts> | Button<Parts> | Setting<Parts>;

/** Home Assistant's recorder drops attributes over 16 kB, so lists are short. */
export const MOST_LISTED = 10;

const measured = { state_class: 'measurement' };

/** Options for the usual kinds of sensor. Sizes and rates are published in bytes. */
export const SENSOR_OPTIONS = {
  count: { ...measured, icon: 'mdi:counter' },
  rate: { ...measured, device_class: 'data_rate', unit_of_measurement: 'MB/s', suggested_display_precision: 2 },
  size: { ...measured, device_class: 'data_size', unit_of_measurement: 'GB', suggested_display_precision: 1 },
  days: { ...measured, device_class: 'duration', unit_of_measurement: 'd', suggested_display_precision: 0 },
  percent: { ...measured, unit_of_measurement: '%', icon: 'mdi:gauge' },
};

export const unknownFields = (fields: readonly string[]): Record<string, null> =>
  Object.fromEntries(fields.map((field) => [field, null]));

export const bindDevice = <Parts>(device: Device<Parts>, parts: Parts): Device => ({
  ...device,
  names: () => device.names(parts),
  read: (name) => device.read(name, parts),
  isStarting: (name) => device.isStarting?.(name, parts) ?? false,
  changes: () => device.changes(parts),
});

export function bindEntity<Parts>(entity: Entity<Parts>, parts: Parts): Entity {
  if (entity.platform === 'button') return { ...entity, press: (call) => entity.press(call, parts) };
  if (entity.platform === 'sensor') return { ...entity, read: (device) => entity.read?.(device, parts) ?? {} };
  return {
    ...entity,
    read: (device) => entity.read(device, parts),
    changes: () => entity.changes(parts),
    existsOn: (name) => entity.existsOn?.(name, parts) ?? true,
  };
}
