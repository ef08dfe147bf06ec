import { foldForSearch } from '../../../lib/fold.ts';
import { formatSize } from '../../../lib/units.ts';
import { sentences, t, type Text } from '../../../locales/text.ts';
import type { ShownPlan } from '../review-api.ts';
import { make } from './dom.ts';
import { rowFor, type Row, type Say } from './item-row.ts';

export interface ListOptions {
  say: Say;
  mayAnswer: boolean;
  /** Resolves with whether the item is now protected. */
  keep: ((position: number) => Promise<boolean>) | undefined;
  onChange(): void;
}

/** With fewer, all are seen at once. */
const FEWEST_TO_SEARCH = 6;

const ORDERS: [label: Text, compare: (a: Row, b: Row) => number][] = [
  [t('review.byNumber'), () => 0],
  [t('review.byName'), (a, b) => a.item.name.localeCompare(b.item.name, undefined, { numeric: true })],
  [t('review.byLargest'), (a, b) => (b.item.sizeBytes ?? -1) - (a.item.sizeBytes ?? -1)],
  [t('review.byLowestRatio'), (a, b) => (a.item.ratio ?? -1) - (b.item.ratio ?? -1)],
  [t('review.byLeastDone'), (a, b) => (a.item.progress ?? -1) - (b.item.progress ?? -1)],
];

/** A plan's items, with their ticks, search and order. A hidden item keeps its tick. */
export class ItemList {
  readonly element: HTMLElement;
  readonly #rows: Row[];
  readonly #options: ListOptions;
  readonly #all: HTMLInputElement;
  readonly #list = make('ol');
  readonly #noMatch: HTMLElement;
  readonly #kept = new Set<Row>();
  #isLocked = false;

  constructor({ items, canLeaveOut }: ShownPlan, options: ListOptions) {
    const { say, mayAnswer, keep } = options;
    const offers = { tick: canLeaveOut && mayAnswer, keep: keep !== undefined };
    this.#options = options;
    this.#rows = items.map((item, position) => rowFor(item, position, say, offers));
    this.#list.append(...this.#rows.map(({ element }) => element));
    this.#list.addEventListener('change', () => this.#changed());
    for (const row of this.#rows) row.keep?.addEventListener('click', () => void this.#keep(row));
    this.#all = make('input', {
      type: 'checkbox',
      checked: true,
      hidden: !offers.tick,
      ariaLabel: say(t('review.tickShown')),
    });
    this.#all.title = say(t('review.tickShown'));
    this.#all.addEventListener('change', () => {
      for (const { tick } of this.#changeable()) tick.checked = this.#all.checked;
      this.#changed();
    });
    this.#noMatch = make('p', { className: 'steward-aside', hidden: true }, say(t('review.noMatch')));
    const tools = items.length >= FEWEST_TO_SEARCH && this.#tools();
    this.element = make('div', { className: 'steward-items' }, tools, this.#list, this.#noMatch);
  }

  /** The positions that are not ticked. */
  leftOut(): number[] {
    return this.#rows.filter(({ tick }) => !tick.checked).map(({ position }) => position);
  }

  totals(): Text {
    const ticked = this.#rows.filter(({ tick }) => tick.checked);
    const total = (key: 'sizeBytes' | 'freedBytes'): number =>
      ticked.reduce((sum, { item }) => sum + (item[key] ?? 0), 0);
    const hidden = ticked.filter(({ element }) => element.hidden).length;
    const erases = this.#rows.some(({ item }) => item.files === 'erase' || item.files === 'bin');
    return sentences(
      t('review.ticked', { n: ticked.length, total: this.#rows.length, size: formatSize(total('sizeBytes')) }),
      erases &&
        total('freedBytes') !== total('sizeBytes') &&
        t('review.freesUpTo', { size: formatSize(total('freedBytes')) }),
      hidden > 0 && t('review.tickedButHidden', { n: hidden }),
    );
  }

  setLocked(isLocked: boolean): void {
    if (isLocked === this.#isLocked) return;
    this.#isLocked = this.#all.disabled = isLocked;
    for (const row of this.#rows) this.#enable(row);
  }

  #enable(row: Row): void {
    row.tick.disabled = this.#isLocked || this.#kept.has(row);
    if (row.keep) row.keep.disabled = row.tick.disabled;
  }

  #changeable(): Row[] {
    return this.#rows.filter((row) => !row.element.hidden && !this.#kept.has(row));
  }

  #changed(): void {
    const rows = this.#changeable();
    const ticked = rows.filter(({ tick }) => tick.checked).length;
    this.#all.checked = ticked > 0 && ticked === rows.length;
    this.#all.indeterminate = ticked > 0 && ticked < rows.length;
    this.#options.onChange();
  }

  /** It is unticked first, so that it is spared now even if the label cannot be set. */
  async #keep(row: Row): Promise<void> {
    row.tick.checked = false;
    this.#changed();
    if (!(await this.#options.keep?.(row.position)) || !row.keep) return;
    this.#kept.add(row);
    row.tick.checked = false;
    row.keep.textContent = this.#options.say(t('review.kept'));
    row.keep.ariaLabel = null;
    this.#enable(row);
    this.#changed();
  }

  #tools(): HTMLElement {
    const { say } = this.#options;
    const search = make('input', {
      type: 'search',
      placeholder: say(t('review.search')),
      ariaLabel: say(t('review.search')),
    });
    const texts = this.#rows.map(({ item: { name, reason } }) => foldForSearch(`${name} ${reason ? say(reason) : ''}`));
    search.addEventListener('input', () => {
      const words = foldForSearch(search.value).split(' ');
      for (const { element, position } of this.#rows)
        element.hidden = !words.every((word) => texts[position]?.includes(word));
      this.#noMatch.hidden = this.#rows.some(({ element }) => !element.hidden);
      this.#changed();
    });
    const order = make(
      'select',
      { ariaLabel: say(t('review.order')) },
      ...ORDERS.map(([label]) => make('option', {}, say(label))),
    );
    order.addEventListener('change', () =>
      this.#list.append(...this.#rows.toSorted(ORDERS[order.selectedIndex]?.[1]).map(({ element }) => element)),
    );
    return make('div', { className: 'steward-tools' }, this.#all, search, order);
  }
}
