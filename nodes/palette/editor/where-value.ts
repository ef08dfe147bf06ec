import { t, verbatim } from '../../locales/text.ts';
import { conditionFields, validateWhere } from './conditions.ts';
import { datalist, element, labelled, select, type Choice } from './elements.ts';
import { ticksFor } from './pickers.ts';
import { translate } from './red.ts';
import { validateWhileTyping } from './validation.ts';
import { formatValue, parseValue } from './where-rules.ts';

const suggestionListId = (key: string): string => `steward-suggestions-${key}`;

/** The list of values that the preview suggests for a condition. */
export function suggestionList([key, values]: [string, string[]]): JQuery {
  const { valueLabel } = conditionFields().get(key) ?? {};
  return datalist(suggestionListId(key), values, (value) => (valueLabel ? translate(valueLabel(value)) : ''));
}

export const flagChoices = (): Choice[] => [
  ['true', translate(t('editor.yes'))],
  ['false', translate(t('editor.no'))],
];

/** Appends the input for one condition's value, and returns the function that reads it. `saved` is absent for a new one. */
export function drawValue(row: JQuery, key: string, saved?: { value: unknown }): () => unknown {
  const { input: kind = 'json', example, choices, valueLabel = verbatim } = conditionFields().get(key) ?? {};
  const text = saved && formatValue(kind, saved.value);
  const input =
    kind === 'flag'
      ? select(flagChoices(), text ?? 'true')
      : element('input')
          .attr({
            type: 'text',
            placeholder: example ? translate(t('editing.example', { value: example })) : null,
            list: suggestionListId(key),
          })
          .val(text ?? '');
  // An input cannot hold every value, such as a line break or a null, so one that is left alone gives what was saved.
  const shown = input.val();
  const read = (): unknown => (saved && input.val() === shown ? saved.value : parseValue(kind, String(input.val())));
  row.append(
    labelled(input, t('editor.value')),
    choices
      ? ticksFor(input, Object.fromEntries(choices.map((each) => [each, valueLabel(each)])), t('editor.value'))
      : [],
    validateWhileTyping(input, () => validateWhere(Object.fromEntries([[key, read()]]))),
  );
  return read;
}
