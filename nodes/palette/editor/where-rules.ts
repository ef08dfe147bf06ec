import { TWICE, type ConditionField, type Where } from '../../core/features/condition.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { listSetting } from '../../lib/settings.ts';

// Between a saved `where` and the rows of the condition builder. Nothing is ever dropped, since that would widen the
// filter: what is no group stays one row with its value, and a value that cannot be read stays text for validation to mark.

export const GROUP_KINDS = ['any', 'none', 'all'] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

export type Rule = { key: string; value: unknown } | { group: GroupKind; rules: Rule[] };

/** A `where` without a condition holds for every torrent. As a group it would look like one that is not filled in yet. */
const hasConditions = (value: unknown): value is Where => isRecord(value) && Object.keys(value).length > 0;

function branchOf(where: Where, levels: number): Rule {
  const rules = toRules(where, levels);
  return rules.length === 1 && rules[0] ? rules[0] : { group: 'all', rules };
}

function ruleOf(key: string, value: unknown, levels: number): Rule {
  if (levels > 0 && key === 'anyOf' && Array.isArray(value) && value.every(hasConditions)) {
    return { group: 'any', rules: value.map((where) => branchOf(where, levels - 1)) };
  }
  if (levels > 0 && key === 'not' && hasConditions(value)) {
    const rule = branchOf(value, levels - 1);
    return { group: 'none', rules: 'group' in rule && rule.group === 'any' ? rule.rules : [rule] };
  }
  return { key, value };
}

/** Groups that lie more than `levels` deep stay values. */
export const toRules = (where: Where, levels: number): Rule[] =>
  Object.entries(where).map(([key, value]) => ruleOf(key.replace(/( \(twice\))+$/, ''), value, levels));

/** What a rule adds to the `where` around it. An empty group gives an empty `anyOf`, which validation refuses. */
export function entriesOf(rule: Rule): [string, unknown][] {
  if (!('group' in rule)) return [[rule.key, rule.value]];
  const { group, rules } = rule;
  if (group === 'all' && rules.length > 0) return rules.flatMap(entriesOf);
  const branches = rules.map((each) => toWhere([each]));
  if (group !== 'none') return [['anyOf', branches]];
  return [['not', branches.length === 1 ? branches[0] : { anyOf: branches }]];
}

export function toWhere(rules: readonly Rule[]): Where {
  const entries = new Map<string, unknown>();
  for (const [key, value] of rules.flatMap(entriesOf)) {
    let free = key;
    while (entries.has(free)) free += TWICE;
    entries.set(free, value);
  }
  return Object.fromEntries(entries);
}

/** `json` is for a key that no feature declares. */
export type InputKind = ConditionField['input'] | 'json';

export function parseValue(kind: InputKind, typed: string): unknown {
  const text = typed.trim();
  if (text === '') return '';
  switch (kind) {
    case 'text':
      return text;
    case 'flag':
      return text === 'true' ? true : text === 'false' ? false : text;
    case 'number': {
      const number = Number(text.normalize('NFKC'));
      return Number.isFinite(number) ? number : text;
    }
    case 'json':
      return parseJson(text) ?? text;
    case 'list': {
      const json = parseJson(text);
      if (Array.isArray(json)) return json;
      const list = listSetting(text);
      return list.length > 1 ? list : (list[0] ?? text);
    }
  }
}

/** A list is written with commas, or as JSON where that would not give the same items back. */
export function formatValue(kind: InputKind, value: unknown): string {
  if (value === '') return '';
  if (kind === 'list') {
    const items: unknown[] = [value].flat();
    const [text, json] = [items.join(', '), JSON.stringify(items)];
    return JSON.stringify([parseValue(kind, text)].flat()) === json ? text : json;
  }
  return typeof value === 'string' && kind !== 'json' ? value : (JSON.stringify(value) ?? '');
}
