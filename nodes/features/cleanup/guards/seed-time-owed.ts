import type { Entry } from '../../../connectors/downloaders/contract.ts';
import { seedRuleFor } from '../../../core/hub/seed-rules.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Guard } from './guard.ts';

const neverFinished = ({ complete, progress, seededSeconds, completedAt }: Entry): boolean =>
  !complete && progress < 1 && !seededSeconds && completedAt === null;

/**
 * Goes by time seeded, not time since adding. A torrent that is not known to be public counts as private, and so does
 * any whose tracker has a seeding rule. Every hub on the client has to be satisfied.
 */
export const seedTimeOwed: Guard = {
  reason: 'owes_seed_time',
  async check({ holdings, protections, clock }, torrent, context) {
    const { downloader, entry } = torrent;
    if (entry.unregistered) return 'allow';
    const holding = holdings.holdingOf(downloader.name, entry);
    const hubs = protections.of(downloader);
    const seededMs = (entry.seededSeconds ?? 0) * SECOND;
    const askedMs = Math.max(
      holdings.askedSeedMs(downloader.name, entry),
      ...hubs.map((hub) => hub.askedSeedMs?.(entry) ?? 0),
    );
    const debts = hubs.flatMap(({ seedRules, privateSeedMs }) => {
      const rule = seedRuleFor(seedRules, entry.site);
      const isPaid = rule ? seededMs >= rule.seedMs || (entry.ratio ?? 0) >= rule.ratio : seededMs >= privateSeedMs;
      return isPaid && seededMs >= askedMs ? [] : [{ rule }];
    });
    if (debts.length === 0) return 'allow';
    const hasRule = debts.some(({ rule }) => rule);
    if (entry.seededSeconds !== null || (await downloader.abilities()).seedTime) {
      if (entry.progress === 0 && !entry.downloadedBytes) return 'allow';
      if (!hasRule && (entry.private ?? (await downloader.probe.isPrivate?.(entry.id))) === false) return 'allow';
      return neverFinished(entry) && context.mayBeUnfinished(torrent) ? 'unfinished' : 'block';
    }
    // This client does not count seed time, so the rule above would block every torrent for ever. It blocks only when
    // time is certainly owed: the tracker asked for longer than the torrent has been there.
    if (holding && askedMs > 0 && clock.now() - holding.reservedAt < askedMs) return 'block';
    // Such a client also forgets a torrent's progress when it restarts, so only one with no tracker surely owes none.
    return entry.site === null ? 'allow' : 'seed_time_unknown';
  },
};
