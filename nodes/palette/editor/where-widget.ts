import { isRecord, parseJson, recordOf } from '../../lib/json.ts';
import { listSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { ConditionField } from '../../core/features/condition.ts';
import { conditionFields, validateWhere } from './conditions.ts';
import { validateWhileTyping } from './validation.ts';
import { datalist, element, labelled, select, valueOf, type Choice } from './elements.ts';
import { translate } from './red.ts';
import { rowList, type Widget } from './widgets.ts';

/** A value that cannot be parsed stays text, which validation then marks. It is never dropped: that would widen the filter. */
function parseValue(kind: ConditionField['input'], text: string): unknown {
  if (kind === 'flag') return text === 'true' ? true : text === 'false' ? false : text;
  if (kind === 'number') return text === '' || Number.isNaN(Number(text)) ? text : Number(text);
  const list = kind === 'list' ? listSetting(text) : [];
  return list.length > 1 ? list : text;
}

const suggestionListId = (key: string): string => `steward-suggestions-${key}`;

/** The list of values that the preview suggests for a condition. */
export function suggestionList([key, values]: [string, string[]]): JQuery {
  const { valueLabel } = conditionFields().get(key) ?? {};
  return datalist(suggestionListId(key), values, (value) => (valueLabel ? translate(valueLabel(value)) : ''));
}

function drawCondition(row: JQuery, savedKey: string | undefined, savedValue: unknown): () => [string, unknown] {
  const fields = conditionFields();
  const choices = Array.from(fields, ([name, { label }]): Choice => [name, translate(label)]);
  const key = select(choices, savedKey ?? choices[0]?.[0] ?? '');
  let input = $();
  const read = (): [string, unknown] => [
    valueOf(key),
    parseValue(fields.get(valueOf(key))?.input ?? 'text', valueOf(input)),
  ];
  const drawValue = (text: string): void => {
    const { input: kind, example = '' } = fields.get(valueOf(key)) ?? {};
    key.nextAll().remove();
    input =
      kind === 'flag'
        ? select(
            [
              ['true', translate(t('editor.yes'))],
              ['false', translate(t('editor.no'))],
            ],
            text || 'true',
          )
        : element('input')
            .attr({ type: 'text', placeholder: example, list: suggestionListId(valueOf(key)) })
            .val(text);
    row.append(
      labelled(input, t('editor.value')),
      validateWhileTyping(input, () => validateWhere(Object.fromEntries([read()]))),
    );
  };
  row.addClass('steward-condition').append(labelled(key, t('editor.condition')).on('change', () => drawValue('')));
  drawValue(
    Array.isArray(savedValue)
      ? savedValue.join(', ')
      : typeof savedValue === 'string'
        ? savedValue
        : (JSON.stringify(savedValue) ?? ''),
  );
  return read;
}

/** Saved in place of a key that is used twice, so that the node is marked and neither condition is quietly lost. */
const TWICE = ' (twice)';

export const whereWidget: Widget = (place, saved) => {
  const where: unknown = typeof saved === 'string' ? parseJson(saved) : saved;
  const rows = Object.entries(recordOf(where)).map(([key, value]) => ({ key, value }));
  const readRows = rowList(place.addClass('steward-where'), rows, (row, { key, value }) => {
    const read = drawCondition(row, key, value);
    return () => ({ key: read()[0], value: read()[1] });
  });
  return () => {
    const edited: Record<string, unknown> = {};
    for (const { key, value } of readRows()) edited[key in edited ? key + TWICE : key] = value;
    // Saved text that is no JSON shows no rows. Saving must not turn it into "everything".
    return Object.keys(edited).length === 0 && typeof saved === 'string' && saved.trim() !== '' && !isRecord(where)
      ? saved
      : edited;
  };
};
