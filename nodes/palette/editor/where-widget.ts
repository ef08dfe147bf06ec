import { isRecord, parseJson, recordOf } from '../../lib/json.ts';
import { listSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import type { State } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import { Conditions } from '../../core/features/condition.ts';
import { TORRENT_CONDITIONS } from '../../features/torrents/conditions.ts';
import { validateWhileTyping } from './validation.ts';
import { datalist, element, labelled, select, valueOf } from './elements.ts';
import { translate } from './red.ts';
import { rowList, type Widget } from './widgets.ts';

type Kind = 'text' | 'list' | 'flag' | 'number';

const CONDITIONS: Record<string, [label: Text, kind: Kind, example: string]> = {
  state: [t('editor.whereState'), 'list', 'downloading, metadata'],
  complete: [t('editor.whereComplete'), 'flag', ''],
  name: [t('editor.whereName'), 'text', '1080p'],
  site: [t('editor.whereSite'), 'list', 'tracker.example'],
  label: [t('editor.whereLabel'), 'list', 'films'],
  owner: [t('editor.whereOwner'), 'list', ''],
  private: [t('editor.wherePrivate'), 'flag', ''],
  minRatio: [t('editor.whereMinRatio'), 'number', '5'],
  maxRatio: [t('editor.whereMaxRatio'), 'number', '1'],
  minSize: [t('editor.whereMinSize'), 'text', '1 GB'],
  maxSize: [t('editor.whereMaxSize'), 'text', '20 GB'],
  minAge: [t('editor.whereMinAge'), 'text', '7d'],
  minIdle: [t('editor.whereMinIdle'), 'text', '7d'],
  minSeedTime: [t('editor.whereMinSeedTime'), 'text', '90d'],
};

/** A value that cannot be parsed stays text, which validation then marks. It is never dropped: that would widen the filter. */
function parseValue(kind: Kind, text: string): unknown {
  if (kind === 'flag') return text === 'true' ? true : text === 'false' ? false : text;
  if (kind === 'number') return text === '' || Number.isNaN(Number(text)) ? text : Number(text);
  const list = kind === 'list' ? listSetting(text) : [];
  return list.length > 1 ? list : text;
}

const suggestionListId = (key: string): string => `steward-suggestions-${key}`;

/** The list of values that the preview suggests for a condition. */
export const suggestionList = ([key, values]: [string, string[]]): JQuery =>
  datalist(suggestionListId(key), values, (value) => (key === 'state' ? translate(stateName(value as State)) : ''));

function drawCondition(row: JQuery, savedKey: string, savedValue: unknown): () => [string, unknown] {
  const key = select(
    Object.entries(CONDITIONS).map(([name, [label]]) => [name, translate(label)]),
    savedKey,
  );
  let input = $();
  const read = (): [string, unknown] => [
    valueOf(key),
    parseValue(CONDITIONS[valueOf(key)]?.[1] ?? 'text', valueOf(input)),
  ];
  const drawValue = (text: string): void => {
    const [, kind, example] = CONDITIONS[valueOf(key)] ?? [];
    key.nextAll().remove();
    input =
      kind === 'flag'
        ? select(
            [
              ['true', translate(t('editor.yes'))],
              ['false', translate(t('editor.no'))],
            ],
            text || 'true',
          )
        : element('input')
            .attr({ type: 'text', placeholder: example ?? null, list: suggestionListId(valueOf(key)) })
            .val(text);
    row.append(
      labelled(input, t('editor.value')),
      validateWhileTyping(input, () => new Conditions([TORRENT_CONDITIONS]).compile(Object.fromEntries([read()]))),
    );
  };
  row.addClass('steward-condition').append(labelled(key, t('editor.condition')).on('change', () => drawValue('')));
  drawValue(
    Array.isArray(savedValue)
      ? savedValue.join(', ')
      : typeof savedValue === 'string'
        ? savedValue
        : (JSON.stringify(savedValue) ?? ''),
  );
  return read;
}

/** Saved in place of a key that is used twice, so that the node is marked and neither condition is quietly lost. */
const TWICE = ' (twice)';

export const whereWidget: Widget = (place, saved) => {
  const where: unknown = typeof saved === 'string' ? parseJson(saved) : saved;
  const rows = Object.entries(recordOf(where)).map(([key, value]) => ({ key, value }));
  const readRows = rowList(place.addClass('steward-where'), rows, (row, { key = 'state', value }) => {
    const read = drawCondition(row, key, value);
    return () => ({ key: read()[0], value: read()[1] });
  });
  return () => {
    const edited: Record<string, unknown> = {};
    for (const { key, value } of readRows()) edited[key in edited ? key + TWICE : key] = value;
    // Saved text that is no JSON shows no rows. Saving must not turn it into "everything".
    return Object.keys(edited).length === 0 && typeof saved === 'string' && saved.trim() !== '' && !isRecord(where)
      ? saved
      : edited;
  };
};
