import { commaList, t, type Text } from '../locales/text.ts';
import { Fault } from './fault.ts';
import { isBlank, isRecord, parseJson } from './json.ts';
import { parseDuration, parseSize } from './units.ts';
import { plain } from './plain.ts';

// Readers for saved node properties. Forms save text and hand-written flows hold real values, so both are taken.
// Blank is unset. Anything else that cannot be read throws, naming the setting.

/** `problem` continues a sentence that starts with the setting's name, and has no full stop. */
export const badSetting = (setting: string, problem: Text): Fault =>
  new Fault('bad_setting', t('common.badSetting', { setting, problem }));

export function textSetting(value: unknown): string | undefined {
  return (typeof value === 'string' || typeof value === 'number') && !isBlank(value) ? String(value).trim() : undefined;
}

/** An array, JSON of one, or text separated by commas or lines. */
export function listSetting(value: unknown): string[] {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  const items: unknown[] = Array.isArray(parsed) ? parsed : (textSetting(value)?.split(/[,，、\n]/) ?? []);
  return items.flatMap((item) => textSetting(item) ?? []);
}

export function flagSetting(value: unknown, setting: string): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false' || isBlank(value)) return false;
  throw badSetting(setting, t('common.notAFlag'));
}

export function countSetting(value: unknown, setting: string, least = 0): number | undefined {
  if (isBlank(value)) return undefined;
  const number = Number(textSetting(value));
  if (Number.isSafeInteger(number) && number >= least) return number;
  throw badSetting(setting, t('common.notACount', { least }));
}

export function choiceSetting<T extends string>(value: unknown, setting: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === textSetting(value)?.toLowerCase());
  if (choice !== undefined) return choice;
  const shown = plain(textSetting(value) ?? '', 40);
  throw badSetting(setting, t('common.notAChoice', { value: shown, choices: commaList(choices) }));
}

/** An object, or JSON of one. */
export function objectSetting(value: unknown, setting: string): Record<string, unknown> {
  const object: unknown = isBlank(value) ? {} : typeof value === 'string' ? parseJson(value) : value;
  if (isRecord(object)) return object;
  throw badSetting(setting, t('common.notAnObject'));
}

/** A table's rows, or JSON of them. */
export function rowsSetting(value: unknown, setting: string): Record<string, unknown>[] {
  const rows: unknown = isBlank(value) ? [] : typeof value === 'string' ? parseJson(value) : value;
  if (Array.isArray(rows) && rows.every(isRecord)) return rows;
  throw badSetting(setting, t('common.notAList'));
}

/** A table's saved rows. For showing them: what is not a row is left out, and nothing is thrown. */
export function rowsIn(saved: unknown): Record<string, unknown>[] {
  const rows: unknown = typeof saved === 'string' ? parseJson(saved) : saved;
  return Array.isArray(rows) ? rows.filter(isRecord) : [];
}

export const sizeSetting = (value: unknown, setting: string): number | undefined =>
  isBlank(value) ? undefined : parseSize(value, setting);

export function durationSetting(value: unknown, setting: string, { leastMs = 0 } = {}): number | undefined {
  const ms = isBlank(value) ? undefined : parseDuration(value, setting);
  if (ms === undefined || ms >= leastMs) return ms;
  throw badSetting(setting, t('common.tooShort', { leastMs }));
}
