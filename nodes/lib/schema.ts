// Shorthands for TypeBox. A schema gives both the check of a value and its type.
import * as Type from '@sinclair/typebox';
import type { Text } from '../locales/text.ts';

/** An object that allows no other keys, as a tool's arguments are. */
export const Arguments = <Properties extends Type.TProperties>(properties: Properties) =>
  Type.Object(properties, { additionalProperties: false });

/** An argument that is one of some texts. Models read `enum` better than a union. */
export const Choice = <Value extends string>(values: readonly Value[], options: { description?: string } = {}) =>
  Type.Unsafe<Value>({ type: 'string', enum: values, ...options });

/** A stored value that is one of some texts. */
export const OneOf = <Value extends string>(...values: Value[]) =>
  Type.Unsafe<Value>(Type.Union(values.map((value) => Type.Literal(value))));

export const Nullable = <Schema extends Type.TSchema>(schema: Schema) => Type.Union([schema, Type.Null()]);

/** An object with any keys. */
export const AnyObject = Type.Record(Type.String(), Type.Unknown());

/** A text as it is stored: its translations. */
export const StoredText = Type.Unsafe<Text>(
  Type.Object({ en: Type.String() }, { additionalProperties: Type.String() }),
);
