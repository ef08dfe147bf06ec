import { isBlank, isRecord, parseJson, recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { sentences, t, verbatim } from '../../locales/text.ts';
import type { FormField } from '../kit/form.ts';
import { button, element, select, type Choice } from './elements.ts';
import { argumentHint, argumentLabel, isBuiltInTool } from './lists.ts';
import type { OpenForm } from './pickers.ts';
import { translate } from './red.ts';
import {
  checkArgument,
  chosenTool,
  isWhere,
  schemaOfArgument,
  type ChosenTool,
  type Schema,
} from './tool-arguments.ts';
import { validateWhileTyping } from './validation.ts';
import { formatValue, parseValue, type InputKind } from './where-rules.ts';
import { flagChoices } from './where-value.ts';
import { whereWidget } from './where-widget.ts';
import { jsonWidget, type Widget } from './widgets.ts';

type Arguments = Record<string, unknown>;

const INPUT_KINDS = new Map<unknown, InputKind>([
  ['string', 'text'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'flag'],
]);

const inputKindOf = ({ type, items }: Schema): InputKind =>
  type === 'array' && recordOf(items).type === 'string' ? 'list' : (INPUT_KINDS.get(type) ?? 'json');

function inputFor(schema: Schema, kind: InputKind, text: string): JQuery {
  const values = Array.isArray(schema.enum) ? schema.enum.map((value) => formatValue(kind, value)) : undefined;
  const choices = kind === 'flag' ? flagChoices() : values?.map((value): Choice => [value, value]);
  if (choices) return select([['', ''], ...choices], text);
  return (text.includes('\n') ? element('textarea') : element('input').attr('type', 'text')).val(text);
}

function captionOf(tool: ChosenTool, key: string): JQuery {
  const label = isBuiltInTool(tool.name) ? argumentLabel(key) : undefined;
  return element('span', '', label ? `${translate(label)} ` : key).append(label ? element('small', '', key) : []);
}

function hintOf(tool: ChosenTool, key: string, { description }: Schema): JQuery {
  const written = textSetting(description);
  const text = written !== undefined && isBuiltInTool(tool.name) ? argumentHint(written) : written;
  const isNeeded = [tool.schema.required].flat().includes(key);
  const hint = sentences(text !== undefined && verbatim(text), isNeeded && t('editing.neededArgument'));
  return element('div', 'steward-hint', translate(hint));
}

/** Returns the function that reads the argument, which is `undefined` when it is left out. */
function drawArgument(place: JQuery, tool: ChosenTool, key: string, saved: unknown, form: OpenForm): () => unknown {
  const row = element('div', 'steward-argument').appendTo(place);
  if (isWhere(tool, key) && schemaOfArgument(tool, key)) {
    const read = whereWidget(element('div').appendTo(row.append(captionOf(tool, key))), saved, form);
    const asDrawn = JSON.stringify(read());
    return () => (JSON.stringify(read()) === asDrawn ? saved : JSON.stringify(read()) === '{}' ? undefined : read());
  }
  const schema = schemaOfArgument(tool, key) ?? {};
  const kind = inputKindOf(schema);
  const text = saved === undefined ? '' : saved === '' ? '""' : formatValue(kind, saved);
  const input = inputFor(schema, kind, text).attr('data-argument', key);
  const shown = input.val();
  const read = (): unknown => {
    // An input cannot hold every value, so one that is left alone gives what was saved.
    if (input.val() === shown) return saved;
    const value = parseValue(kind, String(input.val()));
    return value === '' ? undefined : value === '""' ? '' : kind === 'list' ? [value].flat() : value;
  };
  row.append(
    element('label').append(captionOf(tool, key), input),
    hintOf(tool, key, schema),
    validateWhileTyping(input, () => read() === undefined || checkArgument(tool, key, read())),
  );
  return read;
}

/** An input for each argument of the tool, and for each saved one that it lacks. */
function drawFields(place: JQuery, tool: ChosenTool, saved: Arguments, form: OpenForm): () => Arguments {
  const keys = [...new Set([...Object.keys(recordOf(tool.schema.properties)), ...Object.keys(saved)])];
  if (keys.length === 0) place.append(element('p', '', translate(t('editing.noArguments'))));
  const given = new Map(Object.entries(saved));
  const readers = keys.map((key) => [key, drawArgument(place, tool, key, given.get(key), form)] as const);
  return () =>
    Object.fromEntries(readers.map(([key, read]) => [key, read()]).filter(([, value]) => value !== undefined));
}

function argumentsIn(value: unknown): Arguments | undefined {
  const parsed: unknown = isBlank(value) ? {} : typeof value === 'string' ? parseJson(value) : value;
  return isRecord(parsed) ? parsed : undefined;
}

/** A form for the chosen tool's arguments, or their JSON. What is not edited is saved exactly as it was. */
export const argumentsWidget =
  (field: FormField): Widget =>
  (place, saved, form) => {
    const [body, toggle] = [element('div'), button(t('editing.editJson')).addClass('red-ui-button-small')];
    place.append(body, toggle);
    let read = (): unknown => saved;
    let [wantsJson, showsJson] = [false, false];

    const draw = (): void => {
      const [value, tool] = [read(), chosenTool(form.settings)];
      const given = argumentsIn(value);
      showsJson = wantsJson || !tool || !given;
      const readDrawn =
        tool && given && !showsJson
          ? drawFields(body.empty(), tool, given, form)
          : jsonWidget(field)(body.empty(), value, form);
      const asText = (): string => {
        const drawn = readDrawn();
        return typeof drawn === 'string' ? drawn : JSON.stringify(drawn, null, 2).replace(/^\{\}$/, '');
      };
      const asDrawn = asText();
      read = () => (asText() === asDrawn ? value : asText());
      toggle.toggle(tool !== undefined).text(translate(showsJson ? t('editing.editFields') : t('editing.editJson')));
    };

    let drawnFor: string | undefined;
    form.follow(() => {
      const tool = JSON.stringify(chosenTool(form.settings) ?? null);
      if (tool !== drawnFor) draw();
      drawnFor = tool;
      toggle.prop('disabled', argumentsIn(read()) === undefined);
    });
    toggle.on('click', () => {
      wantsJson = !showsJson;
      draw();
    });
    return () => read();
  };
