import { isBlank } from '../../lib/json.ts';
import { listSetting, rowsIn, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { Column, FormField } from '../kit/form.ts';
import { validate, validateWhileTyping } from './validation.ts';
import { button, datalist, element, labelled, select, valueOf } from './elements.ts';
import { translate } from './red.ts';

/** Draws a value for editing, and returns the function that reads it back. */
export type Widget = (place: JQuery, saved: unknown) => () => unknown;

/** Rows that can be added and removed. `draw` fills one in, and returns the function that reads it. */
export function rowList<T>(place: JQuery, saved: T[], draw: (row: JQuery, item: Partial<T>) => () => T): () => T[] {
  const list = element('ol').appendTo(place);
  list.editableList({
    removable: true,
    removeItem() {
      // The button that had the focus has gone with its row.
      if (document.activeElement === document.body) place.find('.red-ui-editableList-addButton').trigger('focus');
      place.trigger('change');
    },
    addButton: translate(t('editor.addRow')),
    addItem(row: JQuery, _index: number, { item }: { item?: T }) {
      row.data('read', draw(row, item ?? {}));
      labelled(row.siblings('.red-ui-editableList-item-remove'), t('editor.removeRow'));
      if (item === undefined) row.find('input, select').first().trigger('focus');
    },
  });
  list.editableList(
    'addItems',
    saved.map((item) => ({ item })),
  );
  return () =>
    list
      .editableList('items')
      .toArray()
      .map((row) => ($(row).data('read') as () => T)());
}

function cell(column: Column, saved: unknown): JQuery {
  const text = column.kind === 'list' ? listSetting(saved).join(', ') : (textSetting(saved) ?? column.default ?? '');
  if (column.kind === 'choice')
    return select(
      Object.entries(column.choices).map(([value, label]) => [value, translate(label)]),
      text,
    );
  return element('input')
    .attr({ type: 'text', placeholder: column.placeholder ?? null })
    .val(text);
}

export const tableWidget =
  (columns: readonly Column[]): Widget =>
  (place, saved) => {
    const suggestions = (column: Column): readonly string[] | undefined =>
      'suggestions' in column ? column.suggestions : undefined;
    const listId = (column: Column): string => `${place.attr('id')}-${column.key}`;
    place.append(columns.filter(suggestions).map((column) => datalist(listId(column), suggestions(column) ?? [])));
    return rowList<Record<string, unknown>>(place, rowsIn(saved), (row, item) => {
      const cells = columns.map((column) => ({
        column,
        input: cell(column, item[column.key]).attr({
          list: suggestions(column) ? listId(column) : null,
          'data-column': column.key,
        }),
      }));
      row
        .addClass('steward-cells')
        .append(
          cells.map(({ column, input }) =>
            element('label', column.width && `steward-${column.width}`).append(
              element('span', '', translate(column.label)),
              input,
            ),
          ),
        );
      row.append(cells.map(({ column, input }) => validateWhileTyping(input, () => validate(column, valueOf(input)))));
      return () => ({
        ...item,
        ...Object.fromEntries(
          cells.map(({ column, input }) => [
            column.key,
            column.kind === 'list' ? listSetting(valueOf(input)) : valueOf(input),
          ]),
        ),
      });
    });
  };

export const jsonWidget =
  (field: FormField): Widget =>
  (place, saved) => {
    const text = isBlank(saved) ? '' : typeof saved === 'string' ? saved : JSON.stringify(saved, null, 2);
    const area = labelled(element('textarea', 'steward-json'), field.label).attr('rows', 5).val(text);
    place.append(
      area,
      validateWhileTyping(area, () => validate(field, valueOf(area))),
    );
    return () => valueOf(area);
  };

/** Adds a button that fills the input with a new token, and shows it: once deployed, it cannot be read back. */
export function addTokenButton(input: JQuery): void {
  const generate = (): void => {
    const token = Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) =>
      byte.toString(16).padStart(2, '0'),
    ).join('');
    input.attr('type', 'text').val(token).trigger('change').trigger('select');
  };
  input.after(element('p', 'steward-token').append(button(t('editor.generateToken')).on('click', generate)));
}
