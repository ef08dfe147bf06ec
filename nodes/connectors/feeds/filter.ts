import { isBlank } from '../../lib/json.ts';
import { formatDuration, formatSize, parseDuration, parseSize } from '../../lib/units.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import type { Release } from '../release.ts';
import { compilePattern, type Pattern } from './pattern.ts';
import { badFilter } from './pattern-syntax.ts';

/** The node's properties as the editor saved them. Blank is unset, and zero is a value. */
export type FilterSettings = Partial<
  Record<'include' | 'exclude' | 'minSize' | 'maxSize' | 'maxAge' | 'minSeeders' | 'category' | 'freeleech', unknown>
>;

export interface Verdict {
  take: boolean;
  /** The setting that dropped it, or `link`. For one that is taken, `include` if that is set, and else `all`. */
  rule: string;
  why: Text;
}

export type Filter = (release: Release, nowMs: number) => Verdict;

/** A rule drops a release, lets it pass with a remark, or lets it pass without one. */
type Rule = (release: Release, nowMs: number) => Verdict | Text | undefined;

const drop = (rule: string, why: Text): Verdict => ({ take: false, rule, why });

const linkRule: Rule = ({ link }) => (link ? undefined : drop('link', t('feedReading.noLink')));

function excludeRule(pattern: Pattern): Rule {
  return ({ title }) => {
    const match = pattern(title);
    if (match === null) return undefined;
    return drop('exclude', t('feedReading.excluded', { match: plain(match, 60) }));
  };
}

function includeRule(pattern: Pattern): Rule {
  return ({ title }) => {
    const match = pattern(title);
    if (match === null) return drop('include', t('feedReading.notIncluded'));
    return t('feedReading.included', { match: plain(match, 60) });
  };
}

/** Torznab numbers a subcategory within its parent's thousand: 5040 is also 5000. */
const withParent = (category: string): string[] =>
  /^[1-8]\d{3}$/.test(category) ? [category, `${category[0]}000`] : [category];

function categoryRule(pattern: Pattern): Rule {
  return ({ categories = [] }) => {
    if (categories.length === 0) return drop('category', t('feedReading.noCategory'));
    if (categories.flatMap(withParent).some((category) => pattern(category) !== null)) return undefined;
    const shown = plain(categories.join(', '), 60);
    return drop('category', t('feedReading.unwantedCategory', { category: shown }));
  };
}

const freeleechRule: Rule = ({ freeleech }) => {
  if (freeleech === true) return undefined;
  if (freeleech === false) return drop('freeleech', t('feedReading.notFreeleech'));
  return drop('freeleech', t('feedReading.freeleechUnknown'));
};

function sizeRule(minBytes: number, maxBytes: number): Rule {
  if (minBytes > maxBytes) throw badFilter('minSize', t('feedReading.minAboveMax'));
  return ({ sizeBytes }) => {
    if (sizeBytes === null) return t('feedReading.sizeUnknown');
    const size = formatSize(sizeBytes);
    if (sizeBytes < minBytes) return drop('minSize', t('feedReading.tooSmall', { size, min: formatSize(minBytes) }));
    if (sizeBytes > maxBytes) return drop('maxSize', t('feedReading.tooBig', { size, max: formatSize(maxBytes) }));
    return undefined;
  };
}

function ageRule(maxMs: number): Rule {
  return ({ publishedAt }, nowMs) => {
    const ageMs = nowMs - Date.parse(publishedAt ?? '');
    if (Number.isNaN(ageMs)) return t('feedReading.dateUnknown');
    if (ageMs <= maxMs) return undefined;
    const [age, max] = [formatDuration(ageMs), formatDuration(maxMs)];
    return drop('maxAge', t('feedReading.tooOld', { age, max }));
  };
}

function seedersRule(setting: unknown): Rule {
  const text =
    typeof setting === 'string' || typeof setting === 'number' ? String(setting).normalize('NFKC').trim() : '';
  if (!/^\d{1,9}$/.test(text)) throw badFilter('minSeeders', t('feedReading.mustBeWholeNumber'));
  const min = Number(text);
  return ({ seeders }) => {
    if (seeders === null) return t('feedReading.seedersUnknown');
    if (seeders >= min) return undefined;
    return drop('minSeeders', t('feedReading.tooFewSeeders', { seeders, min }));
  };
}

function isOn(value: unknown, setting: string): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false' || isBlank(value)) return false;
  throw badFilter(setting, t('feedReading.mustBeBoolean'));
}

/**
 * Rejects with a `Refusal` that names the bad setting. An unknown size, date or seeder count passes with a remark,
 * since many feeds never state them; a category or free-leech that is asked for has to be stated.
 */
export async function compileFilter(settings: FilterSettings): Promise<Filter> {
  const { minSize, maxSize, maxAge, minSeeders } = settings;
  const exclude = compilePattern(settings.exclude, 'exclude');
  const include = compilePattern(settings.include, 'include');
  const category = compilePattern(settings.category, 'category');
  const minBytes = isBlank(minSize) ? null : parseSize(minSize, 'minSize');
  const maxBytes = isBlank(maxSize) ? null : parseSize(maxSize, 'maxSize');
  const rules = [
    linkRule,
    exclude && excludeRule(exclude),
    include && includeRule(include),
    category && categoryRule(category),
    isOn(settings.freeleech, 'freeleech') ? freeleechRule : null,
    (minBytes ?? maxBytes) === null ? null : sizeRule(minBytes ?? 0, maxBytes ?? Infinity),
    isBlank(maxAge) ? null : ageRule(parseDuration(maxAge, 'maxAge')),
    isBlank(minSeeders) ? null : seedersRule(minSeeders),
  ].filter((rule) => rule !== null);

  return (release, nowMs) => {
    const remarks: Text[] = [];
    for (const rule of rules) {
      const finding = rule(release, nowMs);
      if (finding && 'take' in finding) return finding;
      if (finding) remarks.push(finding);
    }
    const why = sentences(t('feedReading.taken'), ...remarks);
    return { take: true, rule: include ? 'include' : 'all', why };
  };
}
