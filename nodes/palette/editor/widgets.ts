import { isBlank } from '../../lib/json.ts';
import { listSetting, rowsIn, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { defaultOf, isCredential, type Column, type FormField } from '../kit/form.ts';
import { validate, validateWhileTyping } from './validation.ts';
import { button, element, labelled, select, setValue, valueOf } from './elements.ts';
import { addToListButton, fillPick, ticksFor, type OpenForm } from './pickers.ts';
import { translate } from './red.ts';

/** Draws a value for editing, and returns the function that reads it back. */
export type Widget = (place: JQuery, saved: unknown, form: OpenForm) => () => unknown;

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
      // A row that is still being drawn has nothing to read, and its own lists may ask for this table.
      .flatMap((row) => ($(row).data('read') as (() => T) | undefined)?.() ?? []);
}

function placeholderOf(field: FormField): string | undefined {
  const ifBlank = field.ifBlank ?? textSetting(defaultOf(field));
  if (ifBlank !== undefined) return translate(t('editing.ifBlank', { value: ifBlank }));
  return field.placeholder && translate(t('editing.example', { value: field.placeholder }));
}

/** Gives an input its placeholder, its choices and its check. Returns what belongs after it, the check's sentence last. */
export function completeInput(input: JQuery, field: FormField, form: OpenForm): JQuery[] {
  if (input.is('textarea, [type=text], [type=password]')) input.attr('placeholder', placeholderOf(field) ?? null);
  if (['flag', 'config', 'choice'].includes(field.kind) || isCredential(field)) return [];
  if (field.kind === 'pick') fillPick(input, field, form);
  const test = (): void => validate(field, valueOf(input), form.settings);
  const problem = validateWhileTyping(input, test, 'from' in field ? form : undefined);
  if (field.kind !== 'picks') return [problem];
  const { from, label } = field;
  return [typeof from === 'string' ? addToListButton(input, from, form) : ticksFor(input, from, label), problem];
}

const isList = ({ kind }: Column): boolean => kind === 'list' || kind === 'picks';

function cell(column: Column, saved: unknown): JQuery {
  const text = isList(column) ? listSetting(saved).join(', ') : (textSetting(saved) ?? column.default ?? '');
  if (column.kind === 'choice')
    return select(
      Object.entries(column.choices).map(([value, label]) => [value, translate(label)]),
      text,
    );
  return setValue(column.kind === 'pick' ? element('select') : element('input').attr('type', 'text'), text);
}

export const tableWidget =
  (columns: readonly Column[]): Widget =>
  (place, saved, form) =>
    rowList<Record<string, unknown>>(place, rowsIn(saved), (row, item) => {
      const isNew = Object.keys(item).length === 0;
      const cells = columns.map((column) => ({
        column,
        input: cell(column, isNew ? column.initial : item[column.key]).attr('data-column', column.key),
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
      row.append(cells.flatMap(({ column, input }) => completeInput(input, column, form)));
      return () => ({
        ...item,
        ...Object.fromEntries(
          cells.map(({ column, input }) => [column.key, isList(column) ? listSetting(valueOf(input)) : valueOf(input)]),
        ),
      });
    });

export const jsonWidget =
  (field: FormField): Widget =>
  (place, saved, form) => {
    const text = isBlank(saved) ? '' : typeof saved === 'string' ? saved : JSON.stringify(saved, null, 2);
    const area = labelled(element('textarea', 'steward-json'), field.label).attr('rows', 5).val(text);
    place.append(
      area,
      validateWhileTyping(area, () => validate(field, valueOf(area), form.settings)),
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
