import { listSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import { UNCHOSEN, type Column, type ListSource } from '../kit/form.ts';
import { element, labelled, setChoices, valueOf, type Choice } from './elements.ts';
import { isVariable, listOf, type List, type Settings } from './lists.ts';
import { translate } from './red.ts';

/** A form while it is open. */
export interface OpenForm {
  settings: Settings;
  /** Calls the listener now, and whenever a setting may have changed. */
  follow: (listener: () => void) => void;
}

const choicesOf = ({ choices }: List): Choice[] => Array.from(choices, ([value, label]) => [value, translate(label)]);

function unlistedLabel(value: string, { isWhole }: List): string {
  if (value === UNCHOSEN) return translate(t('editing.choose'));
  return isWhole && !isVariable(value) ? `⚠ ${value}` : value;
}

/** Redraws a select only when its choices have changed, since that would close it under the pointer. */
function updateChoices(control: JQuery, choices: Choice[]): void {
  const shown = control.children().toArray();
  const drawn = shown.map((option) => [$(option).val(), option.textContent]);
  if (JSON.stringify(drawn) !== JSON.stringify(choices)) setChoices(control, choices);
}

/** Keeps a select's choices up to date. A value that is not among them stays, so that saving does not change it. */
export function fillPick(control: JQuery, field: Column & { kind: 'pick' }, form: OpenForm): void {
  form.follow(() => {
    const [list, value] = [listOf(field.from, form.settings), valueOf(control)];
    const blank: Choice[] = field.default === undefined ? [['', '']] : [];
    const unlisted: Choice[] = value === '' || list.choices.has(value) ? [] : [[value, unlistedLabel(value, list)]];
    updateChoices(control, [...blank, ...unlisted, ...choicesOf(list)]);
  });
}

/** A select that adds its choice to an input's list. */
export function addToListButton(input: JQuery, source: ListSource, form: OpenForm): JQuery {
  const control = labelled(element('select', 'steward-add-to-list'), t('editing.addToList'));
  form.follow(() =>
    updateChoices(control, [['', translate(t('editing.addToList'))], ...choicesOf(listOf(source, form.settings))]),
  );
  return control.on('change', () => {
    input.val([...new Set([...listSetting(valueOf(input)), ...listSetting(valueOf(control))])].join(', '));
    control.val('');
    input.trigger('change');
  });
}

/** Tick boxes that stand in for an input's list. The input is hidden, and still holds the value. */
export function ticksFor(input: JQuery, choices: Record<string, Text>, label: Text): JQuery {
  const list: List = { choices: new Map(Object.entries(choices)), isWhole: true };
  const saved = listSetting(valueOf(input.hide()));
  const unlisted = [...new Set(saved)].filter((value) => !list.choices.has(value));
  const all = [...choicesOf(list), ...unlisted.map((value): Choice => [value, unlistedLabel(value, list)])];
  const group = labelled(element('div', 'steward-ticks').attr('role', 'group'), label);
  for (const [value, text] of all) {
    const box = element('input').attr('type', 'checkbox').val(value).prop('checked', saved.includes(value));
    group.append(element('label').append(box, element('span', '', text)));
  }
  return group.on('change', () => {
    const ticked = group.find(':checked').toArray();
    input.val(ticked.map((box) => valueOf($(box))).join(', ')).trigger('change');
  });
}
