import { t, type Text } from '../../locales/text.ts';
import { button, element } from './elements.ts';
import { translate } from './red.ts';

export interface Pager {
  content: JQuery;
  /** A tool's arguments for the present page. They ask for one item more, which shows whether another page follows. */
  args(): { limit: number; offset: number };
  /** Takes what the tool gave, and returns what is on the page. `total` is left out where it is not known. */
  show<T>(items: T[], total: number | undefined): T[];
  reset(): void;
}

function placeText(range: { from: number; to: number }, isLast: boolean, total: number | undefined): Text {
  if (isLast) return range.from === 1 ? t('household.onlyPage', { n: range.to }) : t('household.lastPage', range);
  return total === undefined ? t('household.pageOfMore', range) : t('household.pageOf', { ...range, total });
}

/** Previous and Next, with the place in the list. It is hidden while the list is empty. */
export function pager(size: number, onTurn: () => void): Pager {
  let offset = 0;
  const place = element('small').attr('role', 'status');
  const turn = (by: number): void => {
    offset = Math.max(0, offset + by);
    onTurn();
  };
  const previous = button(t('household.previous')).on('click', () => turn(-size));
  const next = button(t('household.next')).on('click', () => turn(size));
  const buttons = element('div', 'steward-buttons').append(previous, next);
  const content = element('div', 'steward-pager').append(place, buttons).hide();
  return {
    content,
    args: () => ({ limit: size + 1, offset }),
    reset: () => void (offset = 0),
    show(items, total) {
      const page = items.slice(0, size);
      const isLast = items.length <= size;
      const text = placeText({ from: offset + 1, to: offset + page.length }, isLast, total);
      // A screen reader reads a status out at each write.
      if (place.text() !== translate(text)) place.text(translate(text));
      previous.prop('disabled', offset === 0);
      next.prop('disabled', isLast);
      buttons.toggle(offset > 0 || !isLast);
      content.toggle(page.length > 0);
      // The list has shrunk to before this page.
      if (page.length === 0 && offset > 0) turn(-size);
      return page;
    },
  };
}
