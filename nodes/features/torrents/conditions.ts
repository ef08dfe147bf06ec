import { Refusal } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { parseDuration, parseSize, SECOND } from '../../lib/units.ts';
import { plain } from '../../lib/plain.ts';
import { STATES, type Entry, type Torrent } from '../../connectors/downloaders/contract.ts';

/** A value that is unknown meets no condition. */
export type Match = (torrent: Torrent, now: number) => boolean;

/** What conditions read. A client's entry has all of it but the owner. */
type Facts = Omit<Torrent, 'downloader' | 'owner'> & Partial<Pick<Torrent, 'owner'>>;
type Test = (torrent: Facts, now: number) => boolean;

interface Condition {
  schema: Record<string, unknown>;
  compile(value: unknown, key: string): Test;
}

/** Letter case, character width and the separators of release names make no difference. */
export const foldName = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._]+/g, ' ');

/** Whether a name, once folded, holds this folded text. Most names are ASCII, and can be searched as they are. */
function searchFor(part: string): (name: string) => boolean {
  const pattern = new RegExp(part.replace(/[\\^$*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '[ ._]+'), 'i');
  return (name) => (/^[ -~]*$/.test(name) ? pattern.test(name) : foldName(name).includes(part));
}

function invalid(key: string, en: string, zh: string): Refusal {
  return new Refusal('bad_where', `${key} ${en}.`, `${key} ${zh}。`);
}

function anyOf(
  description: string,
  matches: (torrent: Facts, text: string) => boolean,
  choices?: readonly string[],
): Condition {
  const text = { type: 'string', ...(choices ? { enum: choices } : { minLength: 1, maxLength: 300 }) };
  return {
    schema: { description, anyOf: [text, { type: 'array', items: text, minItems: 1, maxItems: 100 }] },
    compile(value, key) {
      const wanted: unknown[] = Array.isArray(value) ? value : [value];
      const texts = wanted.filter((each): each is string => typeof each === 'string' && each.trim() !== '');
      if (texts.length === 0 || texts.length < wanted.length)
        throw invalid(key, 'must be text, and not empty', '必须是非空文本');
      if (choices && !texts.every((each) => choices.includes(each))) {
        throw invalid(key, `must be one of ${choices.join(', ')}`, `必须是 ${choices.join('、')} 之一`);
      }
      const lower = texts.map((each) => each.trim().toLowerCase());
      return (torrent) => lower.some((each) => matches(torrent, each));
    },
  };
}

function flag(description: string, field: 'complete' | 'private'): Condition {
  return {
    schema: { type: 'boolean', description },
    compile(value, key) {
      if (typeof value !== 'boolean') throw invalid(key, 'must be true or false', '必须是 true 或 false');
      return (torrent) => torrent[field] === value;
    },
  };
}

function parseRatio(value: unknown, key: string): number {
  if (typeof value === 'number' && value >= 0 && Number.isFinite(value)) return value;
  throw invalid(key, 'must be a number, zero or more', '必须是不小于 0 的数字');
}

const AMOUNTS = {
  ratio: { type: 'number', parse: parseRatio },
  size: { type: ['string', 'number'], parse: parseSize },
  duration: { type: 'string', parse: parseDuration },
};

function bound(
  description: string,
  side: 'min' | 'max',
  amount: keyof typeof AMOUNTS,
  measure: (torrent: Facts, now: number) => number | null,
): Condition {
  return {
    schema: { type: AMOUNTS[amount].type, description },
    compile(value, key) {
      const limit = AMOUNTS[amount].parse(value, key);
      return (torrent, now) => {
        const measured = measure(torrent, now);
        return measured !== null && (side === 'min' ? measured >= limit : measured <= limit);
      };
    },
  };
}

const since = (time: string | null, now: number): number | null =>
  time === null ? null : Math.max(0, now - Date.parse(time));

const CONDITIONS: Record<string, Condition> = {
  state: anyOf('One state, or a list of them.', (torrent, state) => torrent.state === state, STATES),
  name: {
    schema: { type: 'string', minLength: 1, maxLength: 300, description: 'Text that the name contains.' },
    compile(value, key) {
      const part = typeof value === 'string' ? foldName(value).trim() : '';
      if (part === '') throw invalid(key, 'must be text, and not empty', '必须是非空文本');
      const contains = searchFor(part);
      return (torrent) => contains(torrent.name);
    },
  },
  site: anyOf(
    "The tracker's host or its domain.",
    ({ site }, host) => site === host || (site?.endsWith(`.${host}`) ?? false),
  ),
  label: anyOf('A label, tag or category.', (torrent, label) =>
    torrent.labels.some((each) => each.toLowerCase() === label),
  ),
  owner: anyOf('The person who added it.', (torrent, owner) => torrent.owner?.toLowerCase() === owner),
  complete: flag('Whether it has finished downloading.', 'complete'),
  private: flag('Whether it is from a private tracker.', 'private'),
  minRatio: bound('Ratio of at least this.', 'min', 'ratio', (torrent) => torrent.ratio),
  maxRatio: bound('Ratio of at most this.', 'max', 'ratio', (torrent) => torrent.ratio),
  minSize: bound('At least this big, like "20 GB".', 'min', 'size', (torrent) => torrent.sizeBytes),
  maxSize: bound('At most this big, like "20 GB".', 'max', 'size', (torrent) => torrent.sizeBytes),
  minAge: bound('Added at least this long ago, like "7d".', 'min', 'duration', (torrent, now) =>
    since(torrent.addedAt, now),
  ),
  minIdle: bound('No traffic for at least this long, like "7d".', 'min', 'duration', (torrent, now) =>
    since(torrent.lastActiveAt ?? torrent.addedAt, now),
  ),
  minSeedTime: bound('Seeded for at least this long, like "90d".', 'min', 'duration', ({ seededSeconds }) =>
    seededSeconds === null ? null : seededSeconds * SECOND,
  ),
};

export const WHERE_SCHEMA = {
  type: 'object',
  description: 'Conditions that must all hold.',
  properties: Object.fromEntries(Object.entries(CONDITIONS).map(([key, { schema }]) => [key, schema])),
  additionalProperties: false,
};

function compileAll(filters: readonly unknown[]): Test {
  const matches = filters.flatMap((where) => {
    if (!isRecord(where)) throw invalid('where', 'must be an object of conditions', '必须是由条件组成的对象');
    return Object.entries(where).map(([key, value]) => {
      const condition = Object.hasOwn(CONDITIONS, key) ? CONDITIONS[key] : undefined;
      if (!condition) throw invalid(`where.${plain(key, 40)}`, 'is not a known condition', '不是已知的条件');
      return condition.compile(value, `where.${key}`);
    });
  });
  return (torrent, now) => matches.every((match) => match(torrent, now));
}

/** One test for all of the filters. Throws a refusal for an unknown key, a null or a bad value. */
export const compileWhere = (...filters: readonly unknown[]): Match => compileAll(filters);

/** What valid filters can rule out from an entry alone, so that most of a large library need not be copied. */
export const compileSieve = (...filters: readonly unknown[]): ((entry: Entry, now: number) => boolean) =>
  compileAll(filters.filter(isRecord).map(({ owner: _owner, ...where }) => where));

/** True when valid filters leave nothing out. A minimum of zero is no condition. */
export function selectsEverything(filters: readonly unknown[]): boolean {
  return filters
    .filter(isRecord)
    .flatMap((where) => Object.entries(where))
    .every(([key, value]) => key.startsWith('min') && !/[1-9]/.test(String(value).normalize('NFKC')));
}
