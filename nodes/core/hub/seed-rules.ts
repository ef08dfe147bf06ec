import { isBlank, parseJson, recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting, durationSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { decimal } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';

/** What a tracker asks before a torrent may go. Either amount is enough, and one that is left out never is. */
export interface SeedRule {
  /** A host or a domain, in lower case. */
  site: string;
  seedMs: number;
  ratio: number;
}

/** The host of a name, or of a pasted address. `www.` is the site's front page, and its tracker is beside it. */
function findSite(value: unknown): { site: string | undefined; text: string } {
  const text = (textSetting(value) ?? '').normalize('NFKC').replace(/^([a-z]+:\/\/)?(\*?\.|www\.)?/i, '');
  const address = `http://${text}`;
  const host = URL.canParse(address) ? new URL(address).hostname.replace(/\.$/, '') : '';
  // A bare word, or two sites in one row, would match nothing and so protect nothing.
  return { site: /^[\w-]+(\.[\w-]+)+$|^localhost$|^\[.+\]$/.test(host) ? host : undefined, text };
}

function readSite(value: unknown): string {
  const { site, text } = findSite(value);
  if (site !== undefined) return site;
  throw badSetting('seedRules', t('rules.badSeedRuleSite', { site: plain(text.split(/[/?]/)[0] ?? '', 40) }));
}

function readRatio(value: unknown): number {
  const ratio = isBlank(value) ? Infinity : decimal((textSetting(value) ?? '').normalize('NFKC'));
  if (Number.isNaN(ratio)) throw badSetting('seedRules.ratio', t('core.conditionNeedsNumber'));
  return ratio;
}

export function readSeedRules(saved: unknown): SeedRule[] {
  const rules = rowsSetting(saved, 'seedRules').map(({ site, seedTime, ratio }) => ({
    site: readSite(site),
    seedMs: durationSetting(seedTime, 'seedRules.seedTime') ?? Infinity,
    ratio: readRatio(ratio),
  }));
  for (const rule of rules) {
    const { site, seedMs, ratio } = rule;
    if (Math.min(seedMs, ratio) === Infinity) throw badSetting('seedRules', t('rules.emptySeedRule', { site }));
    if (rules.find((other) => other.site === site) !== rule)
      throw badSetting('seedRules', t('rules.seedRuleTwice', { site }));
  }
  return rules;
}

/** The sites that can be made out in rules with a mistake. */
export function sitesOfSeedRules(saved: unknown): string[] {
  const rows = typeof saved === 'string' ? parseJson(saved) : saved;
  return Array.isArray(rows) ? rows.flatMap((row) => findSite(recordOf(row).site).site ?? []) : [];
}

/** The rule that names a tracker's host most closely. */
export const seedRuleFor = (rules: readonly SeedRule[], host: string | null): SeedRule | undefined =>
  rules
    .filter(({ site }) => host === site || host?.endsWith(`.${site}`))
    .sort((a, b) => b.site.length - a.site.length)[0];
