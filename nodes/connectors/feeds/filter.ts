import { isBlank } from '../../lib/json.ts';
import { formatDuration, formatSize, parseDuration, parseSize } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { Release } from '../release.ts';
import { badSetting, compilePattern, type Pattern } from './pattern.ts';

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

/** A rule drops a release, lets it pass with a remark, or has nothing to say. */
type Rule = (release: Release, nowMs: number) => Verdict | Text | undefined;

const drop = (rule: string, en: string, zh: string): Verdict => ({ take: false, rule, why: words(en, zh) });

const linkRule: Rule = ({ link }) =>
  link ? undefined : drop('link', 'It has no link to download.', '它没有可下载的链接。');

function excludeRule(pattern: Pattern): Rule {
  return ({ title }) => {
    const match = pattern(title);
    if (match === null) return undefined;
    return drop(
      'exclude',
      `The title has the excluded "${plain(match, 60)}".`,
      `标题含有要排除的“${plain(match, 60)}”。`,
    );
  };
}

function includeRule(pattern: Pattern): Rule {
  return ({ title }) => {
    const match = pattern(title);
    if (match === null)
      return drop('include', 'The title matches nothing in the include list.', '标题不符合任何包含条件。');
    return words(`The title matches "${plain(match, 60)}".`, `标题符合“${plain(match, 60)}”。`);
  };
}

/** Torznab numbers a subcategory within its parent's thousand: 5040 is also 5000. */
const withParent = (category: string): string[] =>
  /^[1-8]\d{3}$/.test(category) ? [category, `${category[0]}000`] : [category];

function categoryRule(pattern: Pattern): Rule {
  return ({ categories = [] }) => {
    if (categories.length === 0)
      return drop('category', 'The feed gives no category for it.', '订阅源没有给出它的分类。');
    if (categories.flatMap(withParent).some((category) => pattern(category) !== null)) return undefined;
    const shown = plain(categories.join(', '), 60);
    return drop('category', `Its category (${shown}) is not a wanted one.`, `它的分类（${shown}）不在所需之列。`);
  };
}

const freeleechRule: Rule = ({ freeleech }) => {
  if (freeleech === true) return undefined;
  if (freeleech === false) return drop('freeleech', 'It is not free-leech.', '它不是免费种子。');
  return drop('freeleech', 'The feed does not say whether it is free-leech.', '订阅源没有说明它是否免费。');
};

function sizeRule(minBytes: number, maxBytes: number): Rule {
  if (minBytes > maxBytes)
    throw badSetting('minSize', 'it is larger than maxSize, so nothing could pass', '大于 maxSize，任何条目都无法通过');
  return ({ sizeBytes }) => {
    if (sizeBytes === null)
      return words('Its size is unknown, so the size limits were not applied.', '它的大小未知，因此未应用大小限制。');
    const [size, min, max] = [sizeBytes, minBytes, maxBytes].map(formatSize);
    if (sizeBytes < minBytes)
      return drop('minSize', `At ${size} it is smaller than ${min}.`, `它的大小为 ${size}，小于 ${min}。`);
    if (sizeBytes > maxBytes)
      return drop('maxSize', `At ${size} it is larger than ${max}.`, `它的大小为 ${size}，大于 ${max}。`);
    return undefined;
  };
}

function ageRule(maxMs: number): Rule {
  return ({ publishedAt }, nowMs) => {
    const ageMs = nowMs - Date.parse(publishedAt ?? '');
    if (Number.isNaN(ageMs))
      return words('Its date is unknown, so the age limit was not applied.', '它的发布时间未知，因此未应用时间限制。');
    if (ageMs <= maxMs) return undefined;
    const [age, max] = [formatDuration(ageMs), formatDuration(maxMs)];
    return drop('maxAge', `It is ${age.en} old, and the limit is ${max.en}.`, `它已发布 ${age.zh}，上限为 ${max.zh}。`);
  };
}

function seedersRule(setting: unknown): Rule {
  const text =
    typeof setting === 'string' || typeof setting === 'number' ? String(setting).normalize('NFKC').trim() : '';
  if (!/^\d{1,9}$/.test(text))
    throw badSetting('minSeeders', 'it must be a whole number, zero or more', '必须是不小于零的整数');
  const min = Number(text);
  return ({ seeders }) => {
    if (seeders === null)
      return words(
        'Its seeders are unknown, so their minimum was not applied.',
        '它的做种数未知，因此未应用做种数下限。',
      );
    if (seeders >= min) return undefined;
    return drop(
      'minSeeders',
      `It has ${count(seeders, 'seeder')}, fewer than ${min}.`,
      `它的做种数为 ${seeders}，少于 ${min}。`,
    );
  };
}

function isOn(value: unknown, setting: string): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false' || isBlank(value)) return false;
  throw badSetting(setting, 'it must be true or false', '必须是 true 或 false');
}

/**
 * Rejects with a `Refusal` that names the bad setting. An unknown size, date or seeder count passes with a remark,
 * since many feeds never state them; a category or free-leech that is asked for has to be stated.
 */
export async function compileFilter(settings: FilterSettings): Promise<Filter> {
  const { minSize, maxSize, maxAge, minSeeders } = settings;
  const exclude = await compilePattern(settings.exclude, 'exclude');
  const include = await compilePattern(settings.include, 'include');
  const category = await compilePattern(settings.category, 'category');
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
    const why = sentences(words('No rule drops it.', '没有规则将它排除。'), ...remarks);
    return { take: true, rule: include ? 'include' : 'all', why };
  };
}
