import { withRowIds } from '../../lib/row-ids.ts';
import { rowsIn } from '../../lib/settings.ts';
import { setValue, valueOf } from './elements.ts';
import type { Widget } from './widgets.ts';

const newRowId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** A table whose rows are saved with ids, by which the hub tells a renamed row from a new one. */
export const tableWithRowIds =
  (table: Widget): Widget =>
  (place, saved, form) => {
    const before = withRowIds(rowsIn(saved));
    const read = table(place, before, form);
    return () => {
      const rows = rowsIn(read()).map((row): Record<string, unknown> => ({ ...row, rowId: row.rowId ?? newRowId() }));
      const isSame = ({ rowId, name }: Record<string, unknown>, index: number): boolean =>
        rowId === before[index]?.rowId && name === before[index]?.name;
      if (rows.length !== before.length || !rows.every(isSame)) return rows;
      // Keeps the saved ids, even if absent: opening and closing a form must not change the flow.
      return rows.map((row, index) => ({ ...row, rowId: rowsIn(saved)[index]?.rowId }));
    };
  };

/** While a quota's name is edited, updates the Quota cell of each person who has that quota. */
export function followQuotaNames(people: JQuery, quotas: JQuery): void {
  const [NAME_CELL, QUOTA_CELL] = ['[data-column=name]', '[data-column=quota]'];
  const nameCellOf = new Map<HTMLElement, HTMLElement | undefined>();
  const link = (cell: HTMLElement): void => {
    const name = valueOf($(cell));
    const isNamed = (each: HTMLElement): boolean => name !== '' && valueOf($(each)) === name;
    nameCellOf.set(cell, quotas.find(NAME_CELL).toArray().find(isNamed));
  };
  people.find(QUOTA_CELL).toArray().forEach(link);
  people.on('input', QUOTA_CELL, ({ target }) => link(target as HTMLElement));
  quotas.on('input', NAME_CELL, ({ target }) => {
    for (const [cell, nameCell] of nameCellOf) if (nameCell === target) setValue($(cell), valueOf($(target)));
  });
}
