import type { Entry } from '../../../connectors/downloaders/contract.ts';
import { seedRuleFor } from '../../../core/hub/seed-rules.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Guard } from './guard.ts';

const neverFinished = ({ complete, progress, seededSeconds, completedAt }: Entry): boolean =>
  !complete && progress < 1 && !seededSeconds && completedAt === null;

/**
 * Goes by time seeded, not time since adding. A torrent that is not known to be public counts as private, and so does
 * any whose tracker has a seeding rule.
 */
export const seedTimeOwed: Guard = {
  reason: 'owes_seed_time',
  async check({ holdings, settings, clock }, torrent, context) {
    const { downloader, entry } = torrent;
    if (entry.unregistered) return 'allow';
    const holding = holdings.holdingOf(downloader.name, entry);
    const rule = seedRuleFor(settings.seedRules, entry.site);
    const seededMs = (entry.seededSeconds ?? 0) * SECOND;
    const askedMs = holdings.askedSeedMs(downloader.name, entry);
    const isPaid = rule
      ? seededMs >= rule.seedMs || (entry.ratio ?? 0) >= rule.ratio
      : seededMs >= settings.privateSeedMs;
    if (isPaid && seededMs >= askedMs) return 'allow';
    if (entry.seededSeconds !== null || (await downloader.abilities()).seedTime) {
      if (entry.progress === 0 && !entry.downloadedBytes) return 'allow';
      if (!rule && (entry.private ?? (await downloader.probe.isPrivate?.(entry.id))) === false) return 'allow';
      return neverFinished(entry) && context.mayBeUnfinished(torrent) ? 'unfinished' : 'block';
    }
    // This client does not count seed time, so the rule above would block every torrent for ever. It blocks only when
    // time is certainly owed: the tracker asked for longer than the torrent has been there.
    if (holding && askedMs > 0 && clock.now() - holding.reservedAt < askedMs) return 'block';
    // Such a client also forgets a torrent's progress when it restarts, so only one with no tracker surely owes none.
    return entry.site === null ? 'allow' : 'seed_time_unknown';
  },
};
