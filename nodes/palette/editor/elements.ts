import type { Text } from '../../locales/text.ts';
import { translate } from './red.ts';

export type Choice = [value: string, label: string];

/** Text is only ever set as text, so that a torrent's name cannot become markup. */
export function element(tag: string, className = '', text = ''): JQuery {
  return $(document.createElement(tag)).addClass(className).text(text);
}

export const button = (label: Text): JQuery =>
  element('button', 'red-ui-button', translate(label)).attr('type', 'button');

/** Names a control that has no visible label. */
export const labelled = (control: JQuery, label: Text): JQuery => control.attr('aria-label', translate(label));

export const valueOf = (input: JQuery): string => String(input.val() ?? '').trim();

const optionFor = ([value, label]: Choice): JQuery => element('option', '', label).val(value);

/** A value that is not among the choices is kept as one, so that saving does not change it. */
export function select(choices: Choice[], value: string): JQuery {
  const all: Choice[] = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  return element('select').append(all.map(optionFor)).val(value);
}

/** Sets an input or a select. A select that lacks the value gains it. */
export function setValue(control: JQuery, value: string): JQuery {
  control.val(value);
  return control.is('select') && control.val() !== value
    ? control.append(optionFor([value, value])).val(value)
    : control;
}

/** Replaces a select's choices. The selection is kept if it is still among them. */
export function setChoices(control: JQuery, choices: Choice[]): JQuery {
  const chosen = choices.find(([value]) => value === control.val());
  control.empty().append(choices.map(optionFor));
  return chosen ? control.val(chosen[0]) : control;
}

export const datalist = (id: string, values: readonly string[], labelOf = (_value: string): string => ''): JQuery =>
  element('datalist')
    .attr('id', id)
    .append(values.map((value) => optionFor([value, labelOf(value)])));
