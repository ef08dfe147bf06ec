import { compilePattern } from '../../connectors/feeds/pattern.ts';
import { isBlank } from '../../lib/json.ts';
import { badSetting, choiceSetting, durationSetting, flagSetting, listSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { readResolution } from '../../media/release/resolution.ts';
import type { Once } from './series/part.ts';

/** How a feed follows series or films. */
export interface Following {
  once: Once;
  /** A release's place in `prefer`: 0 for the best, and `worstRank` for one that it does not name. */
  rankOf(title: string, resolution: string | null): number;
  worstRank: number;
  waitMs: number;
  propers: boolean;
}

/** The settings that apply after the filters. */
export interface FeedRules {
  following?: Following | undefined;
  minFreeMs?: number | undefined;
}

type RuleSettings = Partial<Record<'once' | 'prefer' | 'waitFor' | 'propers' | 'minFreeTime', unknown>>;

/** Commas separate the entries, except within a regular expression. */
const ENTRY = /\s*\/(?:\\.|[^\\/\n])+\/[a-z]*(?=\s*(?:[,，、\n]|$))|[^,，、\n]+/g;

function readPreferences(prefer: unknown): ((title: string, resolution: string | null) => boolean)[] {
  const isText = typeof prefer === 'string' && !/^\s*\[\s*"/.test(prefer);
  return listSetting(isText ? (prefer.match(ENTRY) ?? []) : prefer).map((entry) => {
    const asResolution = /^\w+$/.test(entry) && readResolution(/^\d+$/.test(entry) ? `${entry}p` : entry);
    const pattern = compilePattern(entry, 'prefer');
    return (title, resolution) =>
      asResolution ? resolution === asResolution : Boolean(pattern?.(`${title} ${resolution ?? ''}`));
  });
}

/** Throws for a setting that is wrong, or that would have no effect. */
export function readRules(settings: RuleSettings): FeedRules {
  const once = choiceSetting(isBlank(settings.once) ? 'item' : settings.once, 'once', ['item', 'episode', 'film']);
  const preferences = readPreferences(settings.prefer);
  const waitMs = durationSetting(settings.waitFor, 'waitFor') ?? 0;
  const propers = flagSetting(settings.propers, 'propers');
  const minFreeMs = durationSetting(settings.minFreeTime, 'minFreeTime');
  if (once === 'item') {
    const idle = preferences.length > 0 ? 'prefer' : waitMs > 0 ? 'waitFor' : propers && 'propers';
    if (idle) throw badSetting(idle, t('feedItems.needsOnce'));
    return { minFreeMs };
  }
  if (waitMs > 0 && preferences.length === 0) throw badSetting('waitFor', t('feedItems.needsPrefer'));
  const worstRank = preferences.length;
  const rankOf: Following['rankOf'] = (title, resolution) => {
    const rank = preferences.findIndex((matches) => matches(title, resolution));
    return rank < 0 ? worstRank : rank;
  };
  return { following: { once, rankOf, worstRank, waitMs, propers }, minFreeMs };
}
