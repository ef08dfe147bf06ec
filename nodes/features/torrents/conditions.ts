import { STATES, type State } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import { checkPattern } from '../../connectors/feeds/pattern-syntax.ts';
import {
  badCondition,
  flagCondition,
  lookedUpFlag,
  type Condition,
  type ConditionField,
  type Test,
  type TorrentFacts,
  type Truth,
} from '../../core/features/condition.ts';
import { foldForSearch } from '../../lib/fold.ts';
import { memoize } from '../../lib/recent.ts';
import { parseDuration, parseSize, SECOND } from '../../lib/units.ts';
import { commaList, t } from '../../locales/text.ts';

/** The kind of input follows from the kind of condition. */
type Labels = Omit<ConditionField, 'input'>;

/** Every list by name folds the whole library's names, which takes many times longer than searching them. */
const foldedName = memoize(60_000, foldForSearch);

function oneOf(
  labels: Labels,
  description: string,
  matches: (torrent: TorrentFacts, text: string) => Truth,
  choices?: readonly string[],
): Condition {
  const text = { type: 'string', ...(choices ? { enum: choices } : { minLength: 1, maxLength: 300 }) };
  return {
    field: { ...labels, input: 'list', ...(choices && { choices }) },
    schema: { description, anyOf: [text, { type: 'array', items: text, minItems: 1, maxItems: 100 }] },
    compile(value, key) {
      const wanted: unknown[] = Array.isArray(value) ? value : [value];
      const texts = wanted.filter((each): each is string => typeof each === 'string' && each.trim() !== '');
      if (texts.length === 0 || texts.length < wanted.length) throw badCondition(key, t('core.conditionNeedsText'));
      if (choices && !texts.every((each) => choices.includes(each))) {
        throw badCondition(key, t('core.conditionNeedsChoice', { choices: commaList(choices) }));
      }
      const lower = texts.map((each) => each.trim().toLowerCase());
      return (torrent) => {
        for (const each of lower) {
          const truth = matches(torrent, each);
          if (truth !== false) return truth;
        }
        return false;
      };
    },
  };
}

function parseNumber(value: unknown, key: string): number {
  if (typeof value === 'number' && value >= 0 && Number.isFinite(value)) return value;
  throw badCondition(key, t('core.conditionNeedsNumber'));
}

const AMOUNTS = {
  number: { type: 'number', parse: parseNumber },
  size: { type: ['string', 'number'], parse: parseSize },
  duration: { type: 'string', parse: parseDuration },
};

function bound(
  labels: Labels,
  description: string,
  side: 'min' | 'max',
  amount: keyof typeof AMOUNTS,
  measure: (torrent: TorrentFacts, now: number) => number | null,
): Condition {
  return {
    field: { ...labels, input: amount === 'number' ? 'number' : 'text' },
    schema: { type: AMOUNTS[amount].type, description },
    compile(value, key) {
      const limit = AMOUNTS[amount].parse(value, key);
      return (torrent, now) => {
        const measured = measure(torrent, now);
        return measured === null ? null : side === 'min' ? measured >= limit : measured <= limit;
      };
    },
  };
}

/** Brackets are not among these, since names are full of them. */
const ONLY_IN_EXPRESSIONS = /[$*+?\\^|]/;

/** An expression may also come without its slashes. */
const withSlashes = (text: string): string =>
  !/(^|[,，、\n])\s*\//.test(text) && ONLY_IN_EXPRESSIONS.test(text) ? `/${text}/` : text;

export const namePatternCondition = (compile: (pattern: string, key: string) => Test): Condition => ({
  field: { label: t('rules.namePattern'), example: '/S\\d+E\\d+/', input: 'text' },
  schema: {
    type: 'string',
    minLength: 1,
    maxLength: 300,
    description: 'A /regular expression/ that the name matches, in any letter case.',
  },
  compile(value, key) {
    if (typeof value !== 'string' || value.trim() === '') throw badCondition(key, t('core.conditionNeedsText'));
    return compile(withSlashes(value.trim()), key);
  },
});

const since = (time: string | null, now: number): number | null =>
  time === null ? null : Math.max(0, now - Date.parse(time));

export const CONDITIONS: Record<string, Condition> = {
  state: oneOf(
    {
      label: t('editor.whereState'),
      listFirst: true,
      valueLabel: (state) => stateName(state as State),
    },
    'One state, or a list of them.',
    (torrent, state) => torrent.state === state,
    STATES,
  ),
  name: {
    field: { label: t('editor.whereName'), example: '1080p', input: 'text' },
    schema: { type: 'string', minLength: 1, maxLength: 300, description: 'Text that the name contains.' },
    compile(value, key) {
      const part = typeof value === 'string' ? foldForSearch(value).trim() : '';
      if (part === '') throw badCondition(key, t('core.conditionNeedsText'));
      return (torrent) => foldedName(torrent.name).includes(part);
    },
  },
  // The editor only checks how it is written. `name-pattern.ts` does the matching.
  namePattern: namePatternCondition((pattern, key) => {
    checkPattern(pattern, key);
    return () => null;
  }),
  site: oneOf(
    { label: t('editor.whereSite'), example: 'tracker.example' },
    "The tracker's host or its domain.",
    ({ site }, host) => site === host || (site?.endsWith(`.${host}`) ?? false),
  ),
  label: oneOf({ label: t('editor.whereLabel'), example: 'films' }, 'A label, tag or category.', (torrent, label) =>
    torrent.labels.some((each) => each.toLowerCase() === label),
  ),
  category: oneOf(
    { label: t('rules.category'), example: 'radarr' },
    'A category, with its subcategories.',
    ({ category }, wanted) => category !== null && `${category.toLowerCase()}/`.startsWith(`${wanted}/`),
  ),
  owner: oneOf({ label: t('editor.whereOwner') }, 'The person who added it.', ({ owner }, wanted) =>
    owner === undefined ? null : owner?.toLowerCase() === wanted,
  ),
  complete: flagCondition(
    { label: t('editor.whereComplete'), listFirst: true },
    'Whether it has finished downloading.',
    (torrent) => torrent.complete,
  ),
  private: flagCondition(
    { label: t('editor.wherePrivate') },
    'Whether it is from a private tracker.',
    (torrent) => torrent.private,
  ),
  unregistered: {
    ...lookedUpFlag(
      'unregistered',
      { label: t('rules.unregistered') },
      'Whether its trackers say that they do not know it.',
    ),
    lookup: 'optional',
  },
  minRatio: bound(
    { label: t('editor.whereMinRatio'), example: '5' },
    'Ratio of at least this.',
    'min',
    'number',
    (torrent) => torrent.ratio,
  ),
  maxRatio: bound(
    { label: t('editor.whereMaxRatio'), example: '1' },
    'Ratio of at most this.',
    'max',
    'number',
    (torrent) => torrent.ratio,
  ),
  minSize: bound(
    { label: t('editor.whereMinSize'), example: '1 GB' },
    'At least this big, like "20 GB".',
    'min',
    'size',
    (torrent) => torrent.sizeBytes,
  ),
  maxSize: bound(
    { label: t('editor.whereMaxSize'), example: '20 GB' },
    'At most this big, like "20 GB".',
    'max',
    'size',
    (torrent) => torrent.sizeBytes,
  ),
  minAge: bound(
    { label: t('editor.whereMinAge'), example: '7d' },
    'Added at least this long ago, like "7d".',
    'min',
    'duration',
    (torrent, now) => since(torrent.addedAt, now),
  ),
  maxAge: bound(
    { label: t('rules.maxAge'), example: '30d' },
    'Added at most this long ago, like "30d".',
    'max',
    'duration',
    (torrent, now) => since(torrent.addedAt, now),
  ),
  finishedWithin: bound(
    { label: t('rules.finishedWithin'), example: '7d' },
    'Finished at most this long ago, like "7d".',
    'max',
    'duration',
    (torrent, now) => since(torrent.completedAt, now),
  ),
  minIdle: bound(
    { label: t('editor.whereMinIdle'), example: '7d' },
    'No traffic for at least this long, like "7d".',
    'min',
    'duration',
    (torrent, now) => since(torrent.lastActiveAt ?? torrent.addedAt, now),
  ),
  minSeedTime: bound(
    { label: t('editor.whereMinSeedTime'), example: '90d' },
    'Seeded for at least this long, like "90d".',
    'min',
    'duration',
    ({ seededSeconds }) => (seededSeconds === null ? null : seededSeconds * SECOND),
  ),
  minSeeders: bound(
    { label: t('rules.minSeeders'), example: '5' },
    'Trackers report at least this many seeders.',
    'min',
    'number',
    (torrent) => torrent.seeders,
  ),
  maxSeeders: bound(
    { label: t('rules.maxSeeders'), example: '2' },
    'Trackers report at most this many seeders.',
    'max',
    'number',
    (torrent) => torrent.seeders,
  ),
};
