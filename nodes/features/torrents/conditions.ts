import { STATES } from '../../connectors/downloaders/contract.ts';
import { badCondition, type Condition, type TorrentFacts } from '../../core/features/condition.ts';
import { parseDuration, parseSize, SECOND } from '../../lib/units.ts';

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

function anyOf(
  description: string,
  matches: (torrent: TorrentFacts, text: string) => boolean,
  choices?: readonly string[],
): Condition {
  const text = { type: 'string', ...(choices ? { enum: choices } : { minLength: 1, maxLength: 300 }) };
  return {
    schema: { description, anyOf: [text, { type: 'array', items: text, minItems: 1, maxItems: 100 }] },
    compile(value, key) {
      const wanted: unknown[] = Array.isArray(value) ? value : [value];
      const texts = wanted.filter((each): each is string => typeof each === 'string' && each.trim() !== '');
      if (texts.length === 0 || texts.length < wanted.length)
        throw badCondition(key, 'must be text, and not empty', '必须是非空文本');
      if (choices && !texts.every((each) => choices.includes(each))) {
        throw badCondition(key, `must be one of ${choices.join(', ')}`, `必须是 ${choices.join('、')} 之一`);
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
      if (typeof value !== 'boolean') throw badCondition(key, 'must be true or false', '必须是 true 或 false');
      return (torrent) => torrent[field] === value;
    },
  };
}

function parseRatio(value: unknown, key: string): number {
  if (typeof value === 'number' && value >= 0 && Number.isFinite(value)) return value;
  throw badCondition(key, 'must be a number, zero or more', '必须是不小于 0 的数字');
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
  measure: (torrent: TorrentFacts, now: number) => number | null,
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

export const TORRENT_CONDITIONS: Record<string, Condition> = {
  state: anyOf('One state, or a list of them.', (torrent, state) => torrent.state === state, STATES),
  name: {
    schema: { type: 'string', minLength: 1, maxLength: 300, description: 'Text that the name contains.' },
    compile(value, key) {
      const part = typeof value === 'string' ? foldName(value).trim() : '';
      if (part === '') throw badCondition(key, 'must be text, and not empty', '必须是非空文本');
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
  owner: {
    ...anyOf('The person who added it.', (torrent, owner) => torrent.owner?.toLowerCase() === owner),
    needsWholeTorrent: true,
  },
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
