import { causeOf } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import { badSetting, countSetting, durationSetting, objectSetting, sizeSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { FormField } from '../kit/form.ts';
import { validateWhere } from './conditions.ts';
import { element, valueOf } from './elements.ts';
import { translate } from './red.ts';

/** Throws what the runtime would throw for this value. */
export function validate(field: FormField, value: unknown): void {
  const label = translate(field.label);
  if (field.required && isBlank(value)) throw badSetting(label, t('editor.settingMissing'));
  if (field.kind === 'size') sizeSetting(value, label);
  else if (field.kind === 'duration') durationSetting(value, label);
  else if (field.kind === 'count') countSetting(value, label);
  else if (field.kind === 'json') objectSetting(value, label);
  else if (field.kind === 'where') validateWhere(objectSetting(value, label));
  else if (field.kind === 'table' && Array.isArray(value)) {
    for (const row of value as Record<string, unknown>[])
      for (const column of field.columns) validate(column, row[column.key]);
  }
}

/** The message of what `test` throws, in the editor's language. */
export function errorFrom(test: () => void): string | undefined {
  try {
    test();
    return undefined;
  } catch (error) {
    return translate(causeOf(error));
  }
}

/**
 * Marks an input while what is typed in it fails the test. Returns the sentence that says why, for the caller to place:
 * the mark alone is a red border, which in the dark theme every focused input has.
 */
export function validateWhileTyping(input: JQuery, test: () => void): JQuery {
  const sentence = element('div', 'steward-problem').attr('aria-live', 'polite');
  const mark = (): void => {
    const problem = errorFrom(test);
    input
      .toggleClass('input-error', problem !== undefined)
      .attr({ title: problem ?? null, 'aria-invalid': String(problem !== undefined) });
    sentence.text(valueOf(input) === '' ? '' : (problem ?? ''));
  };
  mark();
  input.on('input change', mark);
  return sentence;
}
