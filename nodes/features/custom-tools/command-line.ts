import { Refusal } from '../../lib/fault.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Args } from './custom-tool.ts';

/** A fixed argument, or a placeholder for a caller's value. */
export type Slot = string | { key: string; fallback: unknown };

/** Besides `-x`: `+cmd` for vi, less and dig, `@file` for curl and compilers, and `/x` on Windows. */
const LIKE_AN_OPTION = process.platform === 'win32' ? /^\s*[-+@/]/ : /^\s*[-+@]/;

const placeholderFor = (key: string): string => `{${plain(key, 40)}}`;

/** Reads one argument a line. A value never shares an argument with fixed text, where it could become code. */
export function readSlots(lines: readonly string[], schema: Record<string, unknown>): Slot[] {
  const properties = recordOf(schema.properties);
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  return lines.map((line) => {
    const key = /^\{([\p{L}\p{N}_-]+)\}$/u.exec(line)?.[1];
    if (key === undefined) {
      const inside = Object.keys(properties).find((name) => line.includes(`{${name}}`));
      if (inside === undefined) return line;
      throw badSetting('arguments:', t('customTools.placeNotAlone', { place: placeholderFor(inside) }));
    }
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (!isRecord(property))
      throw badSetting('arguments:', t('customTools.placeUnknown', { place: placeholderFor(key) }));
    // Leaving a value out would hand the next argument to the option before it.
    if (!required.includes(key) && property.default === undefined)
      throw badSetting('arguments:', t('customTools.placeOptional', { place: placeholderFor(key) }));
    return { key, fallback: property.default };
  });
}

const refusal = (text: Text): Refusal => new Refusal('bad_arguments', text);

/** Each value is one argument, and so is each member of a list. Throws a refusal for one that could be an option. */
export function fillSlots(slots: readonly Slot[], args: Args): string[] {
  return slots.flatMap((slot) => {
    if (typeof slot === 'string') return slot;
    const { key, fallback } = slot;
    const values = [Object.hasOwn(args, key) ? args[key] : fallback].flat();
    if (values.length === 0) throw refusal(t('customTools.emptyList', { key }));
    return values.map((value) => {
      if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean')
        throw refusal(t('customTools.notAScalar', { key }));
      const text = String(value);
      if (LIKE_AN_OPTION.test(text)) throw refusal(t('customTools.likeAnOption', { key }));
      if (text.includes('\0')) throw refusal(t('customTools.holdsNul', { key }));
      return text;
    });
  });
}
