import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { Refusal } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';

/** Conditions by key, all of which must hold. */
export type Where = Record<string, unknown>;

/** A value that is unknown meets no condition. */
export type TorrentFilter = (torrent: Torrent, now: number) => boolean;

/** What conditions read. A client's entry has all of it but the owner. */
export type TorrentFacts = Omit<Torrent, 'downloader' | 'owner'> & Partial<Pick<Torrent, 'owner'>>;

type Test = (torrent: TorrentFacts, now: number) => boolean;

/** How the editor's condition builder shows a condition. */
export interface ConditionField {
  label: Text;
  input: 'text' | 'list' | 'flag' | 'number';
  example?: string;
  /** Puts the condition at the top of the list. The others follow in the order of declaration. */
  listFirst?: boolean;
  /** The label of a value that the editor's preview suggests. */
  valueLabel?: (value: string) => Text;
}

/**
 * A feature keeps its conditions in its own `conditions.ts`, as `CONDITIONS`. The build also puts that file into the
 * editor, which checks values as they are typed, so it must import nothing that needs Node.js.
 */
export interface Condition {
  field: ConditionField;
  schema: Record<string, unknown>;
  /** The condition reads a field that a client's entry lacks, such as the owner. */
  needsWholeTorrent?: boolean;
  /** Throws a refusal that names `key` if the value is bad. */
  compile(value: unknown, key: string): Test;
}

/** `problem` continues a sentence that starts with the key, and has no full stop. */
export const badCondition = (key: string, problem: Text): Refusal =>
  new Refusal('bad_where', t('core.badCondition', { key, problem }));

/** The conditions of all features. */
export class Conditions {
  /** The JSON Schema of a `Where`. */
  readonly schema: Record<string, unknown>;
  readonly #byKey: ReadonlyMap<string, Condition>;

  constructor(declared: readonly (Readonly<Record<string, Condition>> | undefined)[]) {
    this.#byKey = new Map(declared.flatMap((each) => Object.entries(each ?? {})));
    this.schema = {
      type: 'object',
      description: 'Conditions that must all hold.',
      properties: Object.fromEntries(Array.from(this.#byKey, ([key, { schema }]) => [key, schema])),
      additionalProperties: false,
    };
  }

  /** One test for all of the filters. Throws a refusal for an unknown key, a null or a bad value. */
  compile(...filters: readonly unknown[]): TorrentFilter {
    return this.#compile(filters, () => true);
  }

  /** What the filters can rule out from an entry alone, so that most of a large library need not be copied. */
  compileForEntries(...filters: readonly unknown[]): Test {
    return this.#compile(filters, ({ needsWholeTorrent }) => !needsWholeTorrent);
  }

  #compile(filters: readonly unknown[], isUsed: (condition: Condition) => boolean): Test {
    const tests = filters.flatMap((where) => {
      if (!isRecord(where)) throw badCondition('where', t('core.notConditions'));
      return Object.entries(where).flatMap(([key, value]) => {
        const condition = this.#byKey.get(key);
        if (!condition) throw badCondition(`where.${plain(key, 40)}`, t('core.unknownCondition'));
        return isUsed(condition) ? [condition.compile(value, `where.${key}`)] : [];
      });
    });
    return (torrent, now) => tests.every((test) => test(torrent, now));
  }
}

/** True when valid filters leave nothing out. A minimum of zero is no condition. */
export function selectsEverything(filters: readonly unknown[]): boolean {
  return filters
    .filter(isRecord)
    .flatMap((where) => Object.entries(where))
    .every(([key, value]) => key.startsWith('min') && !/[1-9]/.test(String(value).normalize('NFKC')));
}
