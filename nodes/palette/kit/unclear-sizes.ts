import { isRecord, parseJson } from '../../lib/json.ts';
import { rowsIn, textSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import type { FormField } from './form.ts';

// Sizes that are read, but perhaps a thousand times or more off what was meant. Saved flows rely on how they are read,
// so the form marks them and the runtime only warns.

/** Says what is unclear about a size, if anything is. */
export function unclearSize(value: unknown, setting: string): Text | undefined {
  const text = textSetting(value)?.normalize('NFKC') ?? '';
  const [, digits = '', unit] = /^(\d+(?:[.,]\d+)?)\s*([kmgtp]i?b?|b|bytes?|字节)?$/i.exec(text) ?? [];
  if (!/[1-9]/.test(digits)) return undefined;
  if (unit === undefined) return t('editing.sizeWithoutUnit', { setting, value: digits });
  if (!/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) return undefined;
  const fraction = `${digits.endsWith('0') ? Number(digits) : `${digits}0`} ${unit}`;
  const thousands = `${digits.replace('.', '')} ${unit}`;
  return t('editing.sizeWithThreeDecimals', { setting, value: text, fraction, thousands });
}

export function unclearSizesInWhere(where: unknown, at = 'where'): Text[] {
  if (Array.isArray(where)) return where.flatMap((branch, index) => unclearSizesInWhere(branch, `${at}.${index + 1}`));
  return Object.entries(isRecord(where) ? where : {}).flatMap(([key, value]) =>
    key === 'minSize' || key === 'maxSize'
      ? (unclearSize(value, `${at}.${key}`) ?? [])
      : unclearSizesInWhere(value, `${at}.${key}`),
  );
}

/** For all of a node's saved settings. */
export function unclearSizesIn(fields: readonly FormField[], saved: Record<string, unknown>, at = ''): Text[] {
  return fields.flatMap((field) => {
    const [value, setting] = [saved[field.key], at + field.key];
    if (field.kind === 'size') return unclearSize(value, setting) ?? [];
    if (field.kind === 'where') return unclearSizesInWhere(typeof value === 'string' ? parseJson(value) : value);
    if (field.kind !== 'table') return [];
    return rowsIn(value).flatMap((row, index) => unclearSizesIn(field.columns, row, `${setting}[${index + 1}].`));
  });
}
