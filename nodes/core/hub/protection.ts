import { durationSetting, listSetting } from '../../lib/settings.ts';
import { DAY } from '../../lib/units.ts';
import { readSeedRules, sitesOfSeedRules, type SeedRule } from './seed-rules.ts';

/** The settings by which a hub keeps torrents from being deleted. */
export interface Protection {
  /** In lower case. */
  protectLabels: string[];
  privateSeedMs: number;
  seedRules: SeedRule[];
}

const readLabels = (saved: Record<string, unknown>): string[] =>
  listSetting(saved.protectLabels).map((label) => label.toLowerCase());

export const readProtection = (saved: Record<string, unknown>): Protection => ({
  protectLabels: readLabels(saved),
  privateSeedMs: durationSetting(saved.privateSeedTime, 'privateSeedTime') ?? 3 * DAY,
  seedRules: readSeedRules(saved.seedRules),
});

/** For a hub that may not have started. A seed time that cannot be read is never paid. */
export function readProtectionOrStrictest(saved: Record<string, unknown>): Protection {
  try {
    return readProtection(saved);
  } catch {
    return {
      protectLabels: readLabels(saved),
      privateSeedMs: Infinity,
      seedRules: sitesOfSeedRules(saved.seedRules).map((site) => ({ site, seedMs: Infinity, ratio: Infinity })),
    };
  }
}
