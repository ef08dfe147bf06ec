import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { Refusal } from '../../lib/fault.ts';
import { t, type Text } from '../../locales/text.ts';

/** Conditions by key, all of which must hold. */
export type Where = Record<string, unknown>;

/** The editor adds this to a key that is used again, so that the `where` is refused and neither condition is lost. */
export const TWICE = ' (twice)';

/** `null` is unknown, which never selects a torrent. */
export type Truth = boolean | null;

/** What conditions read. A client's entry has all of it but the owner. */
export type TorrentFacts = Omit<Torrent, 'downloader' | 'owner'> & Partial<Pick<Torrent, 'owner'>>;

/** What lookups have found out about one torrent, by the condition's key. */
export type LookedUp = Readonly<Record<string, Truth | undefined>>;

export type Test = (torrent: TorrentFacts, now: number, lookedUp: LookedUp) => Truth;

/** Finds out, for many torrents at once and in their order, what no list shows freshly. */
export type Lookup<Parts = void> = (torrents: readonly ListedTorrent[], parts: Parts) => Promise<Truth[]>;

/** How the editor's condition builder shows a condition. */
export interface ConditionField {
  label: Text;
  input: 'text' | 'list' | 'flag' | 'number';
  example?: string;
  /** The only values that a list may hold. They are shown as tick boxes. */
  choices?: readonly string[];
  /** Puts the condition at the top of the list. The others follow in the order of declaration. */
  listFirst?: boolean;
  /** The label of one of `choices`, or of a value that the editor's preview suggests. */
  valueLabel?: (value: string) => Text;
}

/**
 * A feature keeps its conditions in its own `conditions.ts`, as `CONDITIONS`. The build also puts that file into the
 * editor, which checks values as they are typed, so it must import nothing that needs Node.js.
 */
export interface Condition {
  field: ConditionField;
  schema: Record<string, unknown>;
  /** Its feature declares a lookup under the same key. With `optional`, a watcher goes by the list alone. */
  lookup?: 'required' | 'optional';
  /** Throws a refusal that names `key` if the value is bad. */
  compile(value: unknown, key: string): Test;
}

/** `problem` continues a sentence that starts with the key, and has no full stop. */
export const badCondition = (key: string, problem: Text): Refusal =>
  new Refusal('bad_where', t('core.badCondition', { key, problem }));

/** A condition that is true or false, and compares its value with what `read` gives. */
export function flagCondition(labels: Omit<ConditionField, 'input'>, description: string, read: Test): Condition {
  return {
    field: { ...labels, input: 'flag' },
    schema: { type: 'boolean', description },
    compile(value, key) {
      if (typeof value !== 'boolean') throw badCondition(key, t('common.notAFlag'));
      return (torrent, now, lookedUp) => {
        const found = read(torrent, now, lookedUp);
        return found === null ? null : found === value;
      };
    },
  };
}

/** A flag that the lookup of the same key answers. */
export const lookedUpFlag = (key: string, labels: Omit<ConditionField, 'input'>, description: string): Condition => ({
  ...flagCondition(labels, description, (_torrent, _now, lookedUp) => lookedUp[key] ?? null),
  lookup: 'required',
});
