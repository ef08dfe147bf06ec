import { Refusal } from '../../lib/fault.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { badSetting } from '../../lib/settings.ts';
import { plain } from '../../lib/plain.ts';
import type { Args } from './custom-tool.ts';

/** A fixed argument, or the place of a caller's value. */
export type Slot = string | { key: string; fallback: unknown };

/** Besides `-x`: `+cmd` for vi, less and dig, `@file` for curl and compilers, and `/x` on Windows. */
const LIKE_AN_OPTION = process.platform === 'win32' ? /^\s*[-+@/]/ : /^\s*[-+@]/;

/** Reads one argument a line. A value never shares an argument with fixed text, where it could become code. */
export function readSlots(lines: readonly string[], schema: Record<string, unknown>): Slot[] {
  const properties = recordOf(schema.properties);
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  return lines.map((line) => {
    const key = /^\{([\p{L}\p{N}_-]+)\}$/u.exec(line)?.[1];
    const mistake = (name: string, en: string, zh: string): Error =>
      badSetting('arguments:', `{${plain(name, 40)}} ${en}`, `{${plain(name, 40)}} ${zh}`);
    if (key === undefined) {
      const inside = Object.keys(properties).find((name) => line.includes(`{${name}}`));
      if (inside === undefined) return line;
      throw mistake(inside, 'must be on a line of its own', '必须单独占一行');
    }
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (!isRecord(property)) throw mistake(key, 'is not a property of the schema', '不是 schema 中的属性');
    // Leaving a value out would hand the next argument to the option before it.
    if (!required.includes(key) && property.default === undefined)
      throw mistake(key, 'must be required, or have a default', '必须是必填项，或带有默认值');
    return { key, fallback: property.default };
  });
}

/** Each value is one argument, and so is each member of a list. Throws a refusal for one that could be an option. */
export function fillSlots(slots: readonly Slot[], args: Args): string[] {
  return slots.flatMap((slot) => {
    if (typeof slot === 'string') return slot;
    const refusal = (en: string, zh: string): Refusal =>
      new Refusal('bad_arguments', `${slot.key} ${en}.`, `${slot.key} ${zh}。`);
    const values = [Object.hasOwn(args, slot.key) ? args[slot.key] : slot.fallback].flat();
    if (values.length === 0) throw refusal('cannot be an empty list', '不能是空列表');
    return values.map((value) => {
      if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean')
        throw refusal('must be text, a number or a flag', '必须是文本、数字或布尔值');
      const text = String(value);
      if (LIKE_AN_OPTION.test(text))
        throw refusal('cannot start like an option, with -, + or @', '不能像命令行选项那样以 -、+ 或 @ 开头');
      if (text.includes('\0')) throw refusal('cannot hold a NUL character', '不能包含 NUL 字符');
      return text;
    });
  });
}
