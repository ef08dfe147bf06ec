import { MOST_NESTED } from '../../core/features/rules.ts';
import { isBlank, isRecord, parseJson } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';
import { WHERE } from '../kit/form.ts';
import { conditionFields, validateWhere } from './conditions.ts';
import { element, labelled, select, type Choice } from './elements.ts';
import { translate } from './red.ts';
import { errorFrom } from './validation.ts';
import { entriesOf, GROUP_KINDS, toRules, toWhere, type GroupKind, type Rule } from './where-rules.ts';
import { drawValue } from './where-value.ts';
import { jsonWidget, rowList, type Widget } from './widgets.ts';

const GROUP_LABELS = { any: t('editor.groupAny'), none: t('editor.groupNone'), all: t('editor.groupAll') };

/** A group's value in the list of choices, which it shares with the keys of conditions. */
const choiceOf = (group: GroupKind): string => `(${group})`;

/** Where a row stands. `levels` is how many more groups may be nested there. */
interface Place {
  levels: number;
  isTop: boolean;
}

interface Row {
  element: JQuery;
  read: () => Rule;
  /** The rows inside it, if it is a group. */
  rows: () => Row[];
}

function drawChoices({ levels, isTop }: Place, saved: Rule | undefined): JQuery {
  const savedGroup = saved && 'group' in saved ? saved.group : undefined;
  const groups = GROUP_KINDS.filter((group) => group === savedGroup || (group === 'all' ? !isTop : levels > 0));
  const conditions = Array.from(conditionFields(), ([key, { label }]): Choice => [key, translate(label)]);
  const chosen = !saved ? (conditions[0]?.[0] ?? '') : 'group' in saved ? choiceOf(saved.group) : saved.key;
  const choices = groups.map((group): Choice => [choiceOf(group), translate(GROUP_LABELS[group])]);
  return labelled(select([...choices, ...conditions], chosen), t('editor.condition'));
}

function drawRow(row: JQuery, place: Place, saved: Rule | undefined): Row {
  const choice = drawChoices(place, saved);
  const key = (): string => String(choice.val());
  const group = (): GroupKind | undefined => GROUP_KINDS.find((kind) => choiceOf(kind) === key());
  // It is kept aside while a condition is chosen, so that going through the choices by keyboard loses no rows.
  const inside = element('div', 'steward-group').attr('role', 'group');
  row.addClass('steward-condition').append(choice, element('div', 'steward-row-problem').attr('aria-live', 'polite'));
  let rowsInside: (() => Row[]) | undefined;
  let readValue = (): unknown => '';

  const draw = (rule?: Rule): void => {
    const kind = group();
    inside.detach();
    choice.nextAll('input, select, .steward-ticks, .steward-problem').remove();
    row.toggleClass('steward-is-group', kind !== undefined);
    if (kind) {
      choice.after(labelled(inside, GROUP_LABELS[kind]));
      const levels = place.levels - (kind === 'all' ? 0 : 1);
      rowsInside ??= drawRows(inside, { levels, isTop: false }, rule && 'group' in rule ? rule.rules : [undefined]);
    } else readValue = drawValue(row, key(), rule && 'value' in rule ? rule : undefined);
  };
  draw(saved);
  choice.on('change', () => draw());

  const rows = (): Row[] => (group() && rowsInside?.()) ?? [];
  const read = (): Rule => {
    const kind = group();
    return kind ? { group: kind, rules: rows().map((each) => each.read()) } : { key: key(), value: readValue() };
  };
  return { element: row, read, rows };
}

/** An absent rule is a new row. */
function drawRows(list: JQuery, place: Place, rules: readonly (Rule | undefined)[]): () => Row[] {
  const read = rowList<{ rule?: Rule | undefined; row?: Row }>(
    list,
    rules.map((rule) => ({ rule })),
    (row, { rule }) => {
      const drawn = { row: drawRow(row, place, rule) };
      return () => drawn;
    },
  );
  return () => read().flatMap(({ row }) => row ?? []);
}

/** Says so under each row whose key another has taken, where all must hold, and under each empty group. */
function markRows(rows: readonly Row[], mustAllHold: boolean): void {
  const taken = new Set<string>();
  for (const row of rows) {
    const rule = row.read();
    const keys = entriesOf(rule).map(([key]) => key);
    const isEmpty = 'group' in rule && rule.rules.length === 0;
    const isTwice = mustAllHold && keys.some((key) => taken.has(key));
    const problem = isEmpty ? t('editor.groupEmpty') : isTwice && t('editor.usedTwice');
    row.element.children('.steward-row-problem').text(problem ? translate(problem) : '');
    for (const key of keys) taken.add(key);
    markRows(row.rows(), 'group' in rule && rule.group === 'all');
  }
}

/** For a saved value that is no set of conditions at all. Saving must not turn it into "everything". */
const textWidget: Widget = (place, saved, form) => {
  const read = jsonWidget(WHERE)(place, saved, form);
  const shown = read();
  return () => (read() === shown ? saved : read());
};

export const whereWidget: Widget = (place, saved, form) => {
  place.addClass('steward-where');
  const where: unknown = isBlank(saved) ? {} : typeof saved === 'string' ? parseJson(saved) : saved;
  if (!isRecord(where)) return textWidget(place, saved, form);

  const [list, problem] = [element('div'), element('div', 'steward-problem').attr('aria-live', 'polite')];
  place.append(list, problem);
  const rows = drawRows(list, { levels: MOST_NESTED, isTop: true }, toRules(where, MOST_NESTED));
  const read = (): unknown => toWhere(rows().map((row) => row.read()));
  const mark = (): void => {
    markRows(rows(), true);
    // What no single row is to blame for, such as nesting that is too deep.
    const isMarked = list.find('.input-error, .steward-row-problem:not(:empty)').length > 0;
    problem.text((!isMarked && errorFrom(() => validateWhere(read()))) || '');
  };
  mark();
  list.on('input change', mark).on('click', '.red-ui-editableList-addButton', () => void list.trigger('change'));

  const asDrawn = JSON.stringify(read());
  return () => (JSON.stringify(read()) === asDrawn ? where : read());
};
