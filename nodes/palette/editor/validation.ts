import { checkPattern } from '../../connectors/feeds/pattern-syntax.ts';
import { causeOf, Fault } from '../../lib/fault.ts';
import { isBlank } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import {
  badSetting,
  countSetting,
  durationSetting,
  listSetting,
  objectSetting,
  rowsIn,
  sizeSetting,
  textSetting,
} from '../../lib/settings.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { UNCHOSEN, type FormField, type ListSource } from '../kit/form.ts';
import { unclearSize } from '../kit/unclear-sizes.ts';
import { validateWhere } from './conditions.ts';
import { element, valueOf } from './elements.ts';
import { isVariable, listOf, nearestTo, type Settings } from './lists.ts';
import type { OpenForm } from './pickers.ts';
import { translate } from './red.ts';
import { checkArgument, chosenTool } from './tool-arguments.ts';

function refuse(problem: Text | undefined): void {
  if (problem) throw new Fault('bad_setting', problem);
}

function checkListed(values: string[], source: ListSource, setting: string, settings: Settings): void {
  if (values.length === 0) return;
  if (values.includes(UNCHOSEN)) refuse(t('editing.notChosen', { setting }));
  const { choices, isWhole } = listOf(source, settings);
  const unknown = values.find((value) => !choices.has(value) && !isVariable(value));
  if (unknown === undefined || !isWhole) return;
  const named = { setting, value: plain(unknown, 40) };
  if (typeof source !== 'string') return refuse(t('editing.notInList', named));
  const nearest = nearestTo(unknown, choices.keys());
  const hint = nearest !== undefined && t('editing.didYouMean', { value: nearest });
  refuse(sentences(t(`editing.unknown_${source}`, named), hint));
}

/** Throws for a value that the runtime would refuse, ignore or perhaps misread. */
export function validate(field: FormField, value: unknown, settings: Settings): void {
  const label = translate(field.label);
  if (field.required && isBlank(value)) throw badSetting(label, t('editor.settingMissing'));
  if (isVariable(value)) return;
  switch (field.kind) {
    case 'size':
      sizeSetting(value, label);
      return refuse(unclearSize(value, label));
    case 'duration':
      return void durationSetting(value, label);
    case 'count':
      return void countSetting(value, label);
    case 'pattern':
      return checkPattern(value, label);
    case 'pick':
      return checkListed([textSetting(value) ?? []].flat(), field.from, label, settings);
    case 'picks':
      return checkListed(listSetting(value), field.from, label, settings);
    case 'json':
      return void objectSetting(value, label);
    case 'arguments': {
      const given = Object.entries(objectSetting(value, label));
      const tool = chosenTool(settings);
      if (tool) for (const [key, each] of given) checkArgument(tool, key, each);
      return;
    }
    case 'where':
      return validateWhere(objectSetting(value, label));
    case 'table':
      for (const row of rowsIn(value)) for (const column of field.columns) validate(column, row[column.key], settings);
      return;
    default:
  }
}

/** The message of what `test` throws, in the editor's language. */
export function errorFrom(test: () => void): string | undefined {
  try {
    test();
    return undefined;
  } catch (error) {
    return translate(causeOf(error));
  }
}

/**
 * Marks an input while what is typed in it fails the test. Returns the sentence that says why, for the caller to place:
 * the mark alone is a red border, which in the dark theme every focused input has. With `form`, the test depends on
 * other settings too.
 */
export function validateWhileTyping(input: JQuery, test: () => void, form?: OpenForm): JQuery {
  const sentence = element('div', 'steward-problem').attr('aria-live', 'polite');
  const mark = (): void => {
    const problem = errorFrom(test);
    input
      .toggleClass('input-error', problem !== undefined)
      .attr({ title: problem ?? null, 'aria-invalid': String(problem !== undefined) });
    const text = valueOf(input) === '' ? '' : (problem ?? '');
    // A screen reader would say it again.
    if (sentence.text() !== text) sentence.text(text);
  };
  input.on('input change', mark);
  if (form) form.follow(mark);
  else mark();
  return sentence;
}
