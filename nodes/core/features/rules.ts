import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { Refusal } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, inEachLanguage, join, render, t, type Text } from '../../locales/text.ts';
import { badCondition, TWICE, type Condition, type Lookup, type Test, type Truth } from './condition.ts';

/** How many `anyOf` and `not` may lie inside each other. */
export const MOST_NESTED = 4;
const MOST_CONDITIONS = 200;
/** For nested values. At the top, a tool's schema has the same limits. */
const NESTED_VALUES = { most: 100, longest: 300 };

/** A `where`, or a part of one, ready to be tested. */
export interface Rule {
  test: Test;
  /** The keys of the lookups that it reads. */
  lookups: readonly string[];
  /** In words. Given a torrent that passes, it names only the branches that did. */
  describe(passed?: Parameters<Test>): Text[];
}

/** For a watcher, which has to decide at once. */
export type TorrentFilter = (torrent: Torrent, now: number) => boolean;

/** `decisive` settles the whole. Without one, any unknown makes the whole unknown. */
const combine =
  (rules: readonly Rule[], decisive: boolean): Test =>
  (torrent, now, lookedUp) => {
    let result: Truth = !decisive;
    for (const { test } of rules) {
      const truth = test(torrent, now, lookedUp);
      if (truth === decisive) return decisive;
      if (truth === null) result = null;
    }
    return result;
  };

const lookupsOf = (rules: readonly Rule[]): string[] => [...new Set(rules.flatMap(({ lookups }) => lookups))];

export const allOf = (rules: readonly Rule[]): Rule => ({
  test: combine(rules, false),
  lookups: lookupsOf(rules),
  describe: (passed) => rules.flatMap((rule) => rule.describe(passed)),
});

export const anyOf = (rules: readonly Rule[]): Rule => ({
  test: combine(rules, true),
  lookups: lookupsOf(rules),
  describe(passed) {
    const branch = passed && rules.find(({ test }) => test(...passed));
    if (branch) return branch.describe(passed);
    const branches = rules.map((rule) => commaList(rule.describe()));
    return [t('rules.inBrackets', { text: join(branches, t('rules.betweenAlternatives')) })];
  },
});

const not = (rule: Rule): Rule => ({
  test(torrent, now, lookedUp) {
    const truth = rule.test(torrent, now, lookedUp);
    return truth === null ? null : !truth;
  },
  lookups: rule.lookups,
  describe: () => [t('rules.not', { text: commaList(rule.describe()) })],
});

function describeValue({ field: { label, valueLabel } }: Condition, value: unknown): Text {
  if (typeof value === 'boolean') return value ? label : t('rules.not', { text: label });
  const values = [value].flat().map((each) => valueLabel?.(String(each)) ?? plain(String(each), 60));
  const shown = join([...values.slice(0, 5), values.length > 5 && '…'], t('rules.betweenAlternatives'));
  return inEachLanguage((language) => {
    const words = render(label, language);
    const filled = words.replace('…', () => render(shown, language));
    return words.includes('…') ? filled : render(t('rules.condition', { label, value: shown }), language);
  });
}

function checkNestedValue(value: unknown, key: string): void {
  const values: unknown[] = [value].flat();
  const { most, longest } = NESTED_VALUES;
  if (values.length > most || values.some((each) => typeof each === 'string' && each.length > longest))
    throw badCondition(key, t('rules.valueTooLarge', NESTED_VALUES));
}

/** The conditions of all features. */
export class Conditions {
  /** The JSON Schema of a `Where`. What is nested is checked when it is compiled. */
  readonly schema: Record<string, unknown>;
  /** By the key of their condition. */
  readonly lookups = new Map<string, Lookup>();
  readonly #byKey: ReadonlyMap<string, Condition>;

  constructor(declared: readonly (Readonly<Record<string, Condition>> | undefined)[]) {
    this.#byKey = new Map(declared.flatMap((each) => Object.entries(each ?? {})));
    this.schema = {
      type: 'object',
      description: 'Conditions that must all hold.',
      properties: {
        ...Object.fromEntries(Array.from(this.#byKey, ([key, { schema }]) => [key, schema])),
        anyOf: {
          type: 'array',
          items: { type: 'object' },
          description: 'Objects of conditions like this one, of which at least one must hold.',
        },
        not: { type: 'object', description: 'Conditions like these, which must be known not to hold together.' },
      },
      additionalProperties: false,
    };
  }

  /** One rule for all of the filters. Throws a refusal for an unknown key, a null or a bad value. */
  compile(...filters: readonly unknown[]): Rule {
    return allOf(filters.map((where) => this.#compile(where, 'where', 0, { conditions: 0 })));
  }

  /** Also throws for a condition that only a lookup can answer. */
  compileFilter(where: unknown): TorrentFilter {
    const { test, lookups } = this.compile(where);
    const slow = lookups.find((key) => this.#byKey.get(key)?.lookup === 'required');
    if (slow) throw badCondition(`where.${slow}`, t('rules.cannotBeWatched'));
    return (torrent, now) =>
      test(torrent, now, Object.fromEntries(lookups.map((key) => [key, Reflect.get(torrent, key) as Truth]))) === true;
  }

  #usedTwice(name: string, at: string): Refusal {
    const condition = this.#byKey.get(name)?.field.label ?? plain(name, 40);
    return new Refusal('bad_where', t('editing.usedTwice', { at, condition }));
  }

  #compile(where: unknown, at: string, depth: number, count: { conditions: number }): Rule {
    if (!isRecord(where)) throw badCondition(at, t('core.notConditions'));
    if (depth > MOST_NESTED) throw badCondition(at, t('rules.tooDeep', { most: MOST_NESTED }));
    const entries = Object.entries(where);
    // An empty group would hold for every torrent.
    if (depth > 0 && entries.length === 0) throw badCondition(at, t('rules.emptyGroup'));
    const nested = (inner: unknown, key: string): Rule => this.#compile(inner, key, depth + 1, count);
    return allOf(
      entries.map(([name, value]): Rule => {
        const key = `${at}.${plain(name, 40)}`;
        if (++count.conditions > MOST_CONDITIONS)
          throw badCondition('where', t('rules.tooMany', { most: MOST_CONDITIONS }));
        if (name === 'not') return not(nested(value, key));
        if (name === 'anyOf') {
          if (!Array.isArray(value) || value.length === 0) throw badCondition(key, t('rules.needsGroups'));
          return anyOf(Array.from(value, (branch, index) => nested(branch, `${key}.${index + 1}`)));
        }
        if (name.endsWith(TWICE)) throw this.#usedTwice(name.replaceAll(TWICE, ''), at);
        const condition = this.#byKey.get(name);
        if (!condition) throw badCondition(key, t('core.unknownCondition'));
        if (depth > 0) checkNestedValue(value, key);
        return {
          test: condition.compile(value, key),
          lookups: condition.lookup ? [name] : [],
          describe: () => [describeValue(condition, value)],
        };
      }),
    );
  }
}

/** True when valid filters leave nothing out. A minimum of zero is no condition. */
export function selectsEverything(filters: readonly unknown[]): boolean {
  return filters
    .filter(isRecord)
    .flatMap((where) => Object.entries(where))
    .every(([key, value]) =>
      key === 'anyOf' && Array.isArray(value)
        ? value.some((branch) => selectsEverything([branch]))
        : key.startsWith('min') && !/[1-9]/.test(String(value).normalize('NFKC')),
    );
}
