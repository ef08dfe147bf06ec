import { Fault } from '../../lib/fault.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting, textSetting } from '../../lib/settings.ts';
import { commaList, t } from '../../locales/text.ts';
import { validateWhere } from './conditions.ts';
import { isBuiltInTool, isVariable, toolsFor, type Settings } from './lists.ts';

// The editor's check of a tool's arguments. It covers what a form can get wrong; the gate checks the whole schema.

export type Schema = Record<string, unknown>;

export interface ChosenTool {
  name: string;
  schema: Schema;
}

const FITS = {
  string: (value: unknown) => typeof value === 'string',
  number: (value: unknown) => typeof value === 'number',
  integer: Number.isInteger,
  boolean: (value: unknown) => typeof value === 'boolean',
  array: Array.isArray,
  object: isRecord,
};

/** The tool that a node's `tool` names, if its arguments are known one by one. */
export function chosenTool(settings: Settings): ChosenTool | undefined {
  const name = textSetting(settings('tool')) ?? '';
  const schema = toolsFor(settings).get(name);
  return isRecord(schema?.properties) ? { name, schema } : undefined;
}

export function schemaOfArgument({ schema }: ChosenTool, key: string): Schema | undefined {
  const properties = recordOf(schema.properties);
  return Object.hasOwn(properties, key) ? recordOf(properties[key]) : undefined;
}

export const isWhere = ({ name }: ChosenTool, key: string): boolean => key === 'where' && isBuiltInTool(name);

function checkValue({ type, enum: choices, minimum, maximum, items }: Schema, value: unknown, key: string): void {
  const known = (Object.keys(FITS) as (keyof typeof FITS)[]).find((each) => each === type);
  if (known && !FITS[known](value)) throw badSetting(key, t(`editing.mustBe_${known}`));
  if (Array.isArray(choices) && !choices.some((each) => JSON.stringify(each) === JSON.stringify(value))) {
    const shown = plain(typeof value === 'string' ? value : JSON.stringify(value), 40);
    throw badSetting(key, t('common.notAChoice', { value: shown, choices: commaList(choices.map(String)) }));
  }
  if (typeof value === 'number' && typeof minimum === 'number' && value < minimum)
    throw badSetting(key, t('editing.tooSmall', { least: minimum }));
  if (typeof value === 'number' && typeof maximum === 'number' && value > maximum)
    throw badSetting(key, t('editing.tooLarge', { most: maximum }));
  if (Array.isArray(value)) for (const item of value) checkValue(recordOf(items), item, key);
}

/** A required argument may be left out, since a message can bring it. */
export function checkArgument(tool: ChosenTool, key: string, value: unknown): void {
  const schema = schemaOfArgument(tool, key);
  if (!schema && tool.schema.additionalProperties === false)
    throw new Fault('bad_setting', t('editing.unknownArgument', { tool: tool.name, key: plain(key, 40) }));
  if (isWhere(tool, key)) validateWhere(value);
  else if (schema && !isVariable(value)) checkValue(schema, value, key);
}
