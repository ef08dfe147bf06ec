import * as Type from '@sinclair/typebox';
import { isRecord } from '../lib/json.ts';
import { OneOf } from '../lib/schema.ts';
import type { Language } from '../locales/text.ts';

/** Who a message came from, as the door that it came in by saw it. */
export const Sender = Type.Object({
  channel: Type.String(),
  id: Type.String(),
  kind: OneOf('person', 'device', 'agent'),
  /** The door whose grant applies to a device or an agent. */
  via: Type.Optional(Type.String()),
});
export type Sender = Type.Static<typeof Sender>;

export interface Person {
  name: string;
  role: string;
  /** Each is `channel:id`. */
  identities: string[];
  email: string | undefined;
  language: Language;
  quota: string | undefined;
}

export const identityOf = (sender: Pick<Sender, 'channel' | 'id'>): string => `${sender.channel}:${sender.id}`;

export function splitIdentity(identity: string): { channel: string; id: string } {
  const colon = identity.indexOf(':');
  return { channel: identity.slice(0, colon), id: identity.slice(colon + 1) };
}

/** A platform's sender id as text. A number that has lost digits is nobody's id. */
export function platformId(value: unknown): string | undefined {
  if (Number.isSafeInteger(value)) return String(value);
  return typeof value === 'string' && value !== '' && value.length <= 200 ? value : undefined;
}

/** A copy of a well-formed `msg.sender`, or `undefined`. */
export function readSender(value: unknown): Sender | undefined {
  if (!isRecord(value)) return undefined;
  const { channel, kind, via } = value;
  const id = platformId(value.id);
  if (typeof channel !== 'string' || !/^[^:]{1,100}$/.test(channel) || id === undefined) return undefined;
  if (kind !== 'person' && kind !== 'device' && kind !== 'agent') return undefined;
  return { channel, id, kind, ...(typeof via === 'string' && { via }) };
}

export const isOwner = (person: Person | undefined): boolean => person?.role === 'owner';
