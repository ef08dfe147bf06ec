import { isRecord, parseJson, recordOf } from '../../lib/json.ts';
import { listSetting } from '../../lib/settings.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import type { State } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import { compileWhere } from '../../features/torrents/conditions.ts';
import { markAsTyped } from './checks.ts';
import { datalist, element, labelled, select, valueOf } from './elements.ts';
import { say } from './red.ts';
import { rowList, type Widget } from './widgets.ts';

type Kind = 'text' | 'list' | 'flag' | 'number';

const CONDITIONS: Record<string, [label: Text, kind: Kind, example: string]> = {
  state: [words('state is', '状态是'), 'list', 'downloading, metadata'],
  complete: [words('finished', '已完成'), 'flag', ''],
  name: [words('name contains', '名称包含'), 'text', '1080p'],
  site: [words('site is', '站点是'), 'list', 'tracker.example'],
  label: [words('has label', '带有标签'), 'list', 'films'],
  owner: [words('added by', '添加者是'), 'list', ''],
  private: [words('private', '私有种子'), 'flag', ''],
  minRatio: [words('ratio at least', '分享率至少'), 'number', '5'],
  maxRatio: [words('ratio at most', '分享率至多'), 'number', '1'],
  minSize: [words('size at least', '大小至少'), 'text', '1 GB'],
  maxSize: [words('size at most', '大小至多'), 'text', '20 GB'],
  minAge: [words('added at least … ago', '添加至今至少'), 'text', '7d'],
  minIdle: [words('idle for at least', '无活动至少'), 'text', '7d'],
  minSeedTime: [words('seeded for at least', '做种至少'), 'text', '90d'],
};

/** What cannot be read stays text, which the check then marks. It is never dropped: that would widen the filter. */
function typed(kind: Kind, text: string): unknown {
  if (kind === 'flag') return text === 'true' ? true : text === 'false' ? false : text;
  if (kind === 'number') return text === '' || Number.isNaN(Number(text)) ? text : Number(text);
  const list = kind === 'list' ? listSetting(text) : [];
  return list.length > 1 ? list : text;
}

const offerListId = (key: string): string => `steward-offers-${key}`;

/** The list of values that the preview offers for a condition. */
export const offerList = ([key, values]: [string, string[]]): JQuery =>
  datalist(offerListId(key), values, (value) => (key === 'state' ? say(stateName(value as State)) : ''));

function drawCondition(row: JQuery, savedKey: string, savedValue: unknown): () => [string, unknown] {
  const key = select(
    Object.entries(CONDITIONS).map(([name, [label]]) => [name, say(label)]),
    savedKey,
  );
  let input = $();
  const read = (): [string, unknown] => [valueOf(key), typed(CONDITIONS[valueOf(key)]?.[1] ?? 'text', valueOf(input))];
  const drawValue = (text: string): void => {
    const [, kind, example] = CONDITIONS[valueOf(key)] ?? [];
    key.nextAll().remove();
    input =
      kind === 'flag'
        ? select(
            [
              ['true', say(words('yes', '是'))],
              ['false', say(words('no', '否'))],
            ],
            text || 'true',
          )
        : element('input')
            .attr({ type: 'text', placeholder: example ?? null, list: offerListId(valueOf(key)) })
            .val(text);
    row.append(
      labelled(input, words('Value', '值')),
      markAsTyped(input, () => compileWhere(Object.fromEntries([read()]))),
    );
  };
  row.addClass('steward-condition').append(labelled(key, words('Condition', '条件')).on('change', () => drawValue('')));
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
